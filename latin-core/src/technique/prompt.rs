//! The second stage of a hint: what to look for in this grid, short of what it leads to.
//!
//! Each function words the steps of one family of techniques. `sought` is a phrase such as "an X-Wing".

use super::words;
use crate::grid::{Candidate, House, HouseKind, Value};
use crate::message::Clause;
use crate::step::{Part, Premise, Step};

pub(super) fn hidden_single(step: &Step) -> Option<Clause> {
    Some(words::prompt_hidden_single(value_of(step)?))
}

pub(super) fn locked(sought: Clause, step: &Step) -> Option<Clause> {
    let cover = step.houses(Part::Cover).next()?;
    Some(words::prompt_locked(sought, value_of(step)?, cover))
}

pub(super) fn subset(sought: Clause, step: &Step) -> Option<Clause> {
    // A hidden subset rests on its values' places. A naked one rests on cells, but removes only its own values.
    let value = match *step.premises().first()? {
        Premise::Place(_, value) => value,
        Premise::Cell(_) => value_of(step)?,
    };
    Some(words::prompt_subset(sought, value))
}

pub(super) fn fish(sought: Clause, step: &Step) -> Option<Clause> {
    let base = step.houses(Part::Base).next()?;
    Some(words::prompt_fish(sought, value_of(step)?, base))
}

pub(super) fn one_value(sought: Clause, step: &Step) -> Option<Clause> {
    Some(words::prompt_one_value(sought, value_of(step)?))
}

pub(super) fn trial(step: &Step) -> Option<Clause> {
    Some(words::prompt_trial(value_of(step)?))
}

/// For a pattern that has many values, and is best found from where it has an effect.
pub(super) fn by_effect(sought: Clause, step: &Step) -> Option<Clause> {
    let row_of = |candidate: &Candidate| House::new(HouseKind::Row, candidate.cell().row());
    if let Some(removal) = step.removals().first() {
        return Some(words::prompt_removal(
            sought,
            removal.value(),
            row_of(removal),
        ));
    }
    let placement = step.placements().first()?;
    Some(words::prompt_placement(sought, row_of(placement)))
}

/// The first value that `step` removes or places.
fn value_of(step: &Step) -> Option<Value> {
    step.changes().next().map(Candidate::value)
}
