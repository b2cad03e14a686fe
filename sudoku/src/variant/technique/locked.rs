//! Locked in a cage: a value that every filling of a cage has.
//!
//! Three cells that add up to 8 are 1+2+5 or 1+3+4, so one of them is 1. A cell that sees every place of that value in
//! the cage can't hold it. It is pointing, with a cage for the box.

use core::ops::ControlFlow;

use latin_core::extend::{Finder, Sink, View};
use latin_core::{Candidate, CellSet, Clause, Part, Step, ValueSet};

use super::open_cage::{MOST_LISTED, OpenCage};
use super::words;

pub(super) struct CageLocked;

impl Finder for CageLocked {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        for cage in OpenCage::all(view) {
            let fillings = cage.fillings(view, sink)?;
            let sets = fillings.combinations();
            let needed = sets.iter().copied().reduce(|all, set| all & set);

            for value in needed.unwrap_or(ValueSet::EMPTY) {
                let places = view.places(value);
                let holders = places & cage.open;
                let see_all = |seeing: CellSet, holder| seeing & view.layout().peers(holder);
                let targets = holders.iter().fold(places, see_all);

                let removals = targets.iter().map(|cell| Candidate::new(cell, value));
                sink.remove(removals, |reason| {
                    cage.rest_on(Part::Pattern, reason);
                    cage.tell_sum(reason);
                    if sets.len() <= MOST_LISTED {
                        reason.tell(words::fitting(words::as_sums(sets.iter().copied())));
                        reason.tell(words::needs(value, holders));
                    } else {
                        reason.tell(words::always_needs(value, holders));
                    }
                    reason.conclude(words::sees_holders(targets, holders, value));
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        Some(words::prompt_locked(step.removals().first()?.value()))
    }
}
