//! What the Explainer makes of the core's unique rectangles, unique loops and graves (BUG).
//!
//! The core finds these deadly patterns, and sees a little more than the Explainer does. This file
//! drops what the Explainer would miss, rates the rest, and takes the easiest. It takes only one,
//! since a step can spoil a pattern that would have been of more use.
//!
//! It mirrors `UniqueLoops` and `BivalueUniversalGrave` in the original. The ratings are those of
//! `getDifficulty` in `UniqueLoopHint`, its two subclasses of type 3, and `Bug1Hint` to `Bug4Hint`.
//!
//! In the core's steps, [`Part::Pattern`] is the pattern's cells, and [`Part::Fin`] those of them
//! that have extra candidates. [`Part::Counterpart`] is the other cells of a subset of type 3.

use alloc::vec::Vec;

use latin_core::{Candidate, Meter, Part, Scratchpad, SolveError, Step, Technique, View};

use super::tenths::Tenths;

/// The rating of a plain unique rectangle. Every longer loop is rated higher.
const RECTANGLE: Tenths = 45;

/// Takes the easiest rectangle or loop, and gives its rating.
pub(super) fn take_loop(
    pad: &mut Scratchpad<'_>,
    meter: &mut Meter,
) -> Result<Option<Tenths>, SolveError> {
    let mut steps = pad.find(&Technique::UNIQUE_RECTANGLE, meter)?;
    let has_plain_rectangle = steps
        .iter()
        .any(|step| rate_loop(step, &pad.view()) == Some(RECTANGLE));
    if !has_plain_rectangle {
        steps.extend(pad.find(&Technique::UNIQUE_LOOP, meter)?);
    }
    Ok(take_easiest(pad, &steps, rate_loop))
}

/// Takes the easiest way out of a grave, and gives its rating.
pub(super) fn take_grave(
    pad: &mut Scratchpad<'_>,
    meter: &mut Meter,
) -> Result<Option<Tenths>, SolveError> {
    let steps = pad.find(&Technique::BUG, meter)?;
    Ok(take_easiest(pad, &steps, |step, _| Some(rate_grave(step))))
}

/// The field's four ways out of a deadly pattern. Between equal ratings, the lower type is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Type {
    /// Only one cell has extra candidates.
    One,
    /// The extra candidates are all of one value.
    Two,
    /// The extra candidates make a subset with other cells of a house.
    Three,
    /// In a house, one of the pattern's values is confined to the cells with extra candidates.
    Four,
}

impl Type {
    fn of(step: &Step) -> Self {
        if step.cells(Part::Fin).len() == 1 {
            Self::One
        } else if step.houses(Part::Cover).next().is_some() {
            Self::Three
        } else if step.houses(Part::Base).next().is_some() {
            Self::Four
        } else {
            Self::Two
        }
    }
}

/// A step as the Explainer would take it.
struct RatedStep<'a> {
    rating: Tenths,
    removals: Vec<Candidate>,
    step: &'a Step,
}

/// Takes the easiest of `steps`. `rate` gives None for one that the Explainer does not see.
fn take_easiest(
    pad: &mut Scratchpad<'_>,
    steps: &[Step],
    rate: impl Fn(&Step, &View<'_>) -> Option<Tenths>,
) -> Option<Tenths> {
    let view = pad.view();
    let mut easiest: Option<RatedStep<'_>> = None;
    for step in steps {
        let Some(rating) = rate(step, &view) else {
            continue;
        };
        if let Some(best) = &easiest
            && (best.rating, Type::of(best.step)) <= (rating, Type::of(step))
        {
            continue;
        }
        let removals = visible_removals(step, &view);
        if !removals.is_empty() || !step.placements().is_empty() {
            easiest = Some(RatedStep {
                rating,
                removals,
                step,
            });
        }
    }

    let easiest = easiest?;
    for removal in easiest.removals {
        pad.remove(removal);
    }
    for &placement in easiest.step.placements() {
        pad.place(placement);
    }
    Some(easiest.rating)
}

/// The removals that the Explainer makes. It keeps those of type 3 to the subset's house.
fn visible_removals(step: &Step, view: &View<'_>) -> Vec<Candidate> {
    let reach = match step.houses(Part::Cover).next() {
        Some(house) => view.layout().cells(house),
        None => view.open(),
    };
    step.removals()
        .iter()
        .copied()
        .filter(|removal| reach.contains(removal.cell()))
        .collect()
}

/// Type 1 is 5.6 and types 2 and 4 are 5.7. Type 3 adds a tenth for each other cell of its subset.
fn rate_grave(step: &Step) -> Tenths {
    match Type::of(step) {
        Type::One => 56,
        Type::Two | Type::Four => 57,
        Type::Three => 57 + step.cells(Part::Counterpart).len() as Tenths,
    }
}

/// None if a corner has lost one of the pair, since the Explainer then sees no loop.
fn rate_loop(step: &Step, view: &View<'_>) -> Option<Tenths> {
    let corners = step.cells(Part::Pattern);
    let bivalue_corner = (corners - step.cells(Part::Fin)).first()?;
    let pair = view.values(bivalue_corner);
    if corners.iter().any(|cell| view.values(cell) & pair != pair) {
        return None;
    }

    let base = match corners.len() {
        4 => RECTANGLE,
        6 => 46,
        8 => 47,
        _ => 50,
    };
    Some(base + subset_bonus(step, view))
}

/// What the subset of a loop of type 3 adds: 0.1 for a pair, 0.2 for a triple, and so on.
///
/// The core reports a naked subset. The other values of the house then make a hidden subset, which
/// the Explainer also finds if it has under half of them. It adds a tenth for each of its values
/// beyond the loop's own two, and the lower bonus counts.
fn subset_bonus(step: &Step, view: &View<'_>) -> Tenths {
    let Some(house) = step.houses(Part::Cover).next() else {
        return 0;
    };
    let open = (view.layout().cells(house) & view.open()).len();
    let naked_values = step.cells(Part::Counterpart).len() + 1;
    let hidden_values = open.saturating_sub(naked_values).max(2);

    let mut bonus = naked_values - 1;
    if 2 * hidden_values < open {
        bonus = bonus.min(hidden_values - 2);
    }
    bonus as Tenths
}
