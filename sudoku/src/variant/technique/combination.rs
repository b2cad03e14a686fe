//! Cage combination: the values that can make a cage's sum at all.
//!
//! Two cells that add up to 4 are 1 and 3, whatever their candidates are. A player needs no pencil marks for that, only
//! the sum and the values that the cage has already, so those are all that the step rests on. A cage's last cell has just
//! one combination, and is filled.

use core::iter;
use core::ops::ControlFlow;

use latin_core::extend::{Finder, Reason, Sink, View};
use latin_core::{Candidate, Clause, Part, Step, ValueSet};

use super::open_cage::{MOST_LISTED, OpenCage};
use super::{candidates, words};
use crate::variant::combinations::combinations;

pub(super) struct CageCombination;

impl Finder for CageCombination {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        sink.spend(view.constraints().len() * 4)?;
        for cage in OpenCage::all(view) {
            let unused = view.layout().values() - cage.used;
            let sets = combinations(cage.open_count, cage.rest, unused);
            let allowed = sets.clone().fold(ValueSet::EMPTY, |all, set| all | set);

            if let Some(placement) = last_cell(&cage, allowed, view) {
                sink.place(placement, |reason| {
                    explain_last_cell(&cage, placement, view, reason);
                })?;
                continue;
            }
            let losses = cage.losses(view, iter::repeat(allowed));
            let removals = losses
                .clone()
                .flat_map(|(cell, lost)| candidates(cell, lost));
            sink.remove(removals, |reason| {
                rest_on_entries(&cage, view, reason);
                cage.tell_sum(reason);
                reason.tell(if (1..=MOST_LISTED).contains(&sets.clone().count()) {
                    words::combinations(words::as_sums(sets))
                } else {
                    words::in_no_combination(
                        losses.flat_map(|(_, lost)| lost).collect::<ValueSet>(),
                    )
                });
            })?;
        }
        ControlFlow::Continue(())
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        Some(if step.placements().is_empty() {
            words::prompt_combination()
        } else {
            words::prompt_last_cell()
        })
    }
}

/// What goes in the cage's only open cell, if that has the value as a candidate.
fn last_cell(cage: &OpenCage, allowed: ValueSet, view: &View<'_>) -> Option<Candidate> {
    if cage.open_count != 1 {
        return None;
    }
    let cell = cage.open.first()?;
    Some(Candidate::new(cell, (allowed & view.values(cell)).first()?))
}

fn explain_last_cell(
    cage: &OpenCage,
    placement: Candidate,
    view: &View<'_>,
    reason: &mut Reason<'_>,
) {
    let (cell, value) = (placement.cell(), placement.value());
    rest_on_entries(cage, view, reason);
    reason.tell(if cage.used.is_empty() {
        words::cage_of_one(cell, value)
    } else {
        words::last_cell(cage.cage.sum, cage.cage.sum - cage.rest, cell, value)
    });
}

/// Rests on the cage's filled cells, and on no removal from its open ones.
fn rest_on_entries(cage: &OpenCage, view: &View<'_>, reason: &mut Reason<'_>) {
    for cell in cage.open {
        reason.within(cell, view.layout().values());
    }
    cage.rest_on(Part::Pattern, reason);
}
