//! Cage candidates: a candidate that is in no filling of its cage.
//!
//! Where two cells add up to 9 and one can't be 2, the other can't be 7. Constraint programming calls this generalised
//! arc consistency.

use core::ops::ControlFlow;

use latin_core::extend::{Finder, Sink, View};
use latin_core::{Clause, Part, Step};

use super::open_cage::OpenCage;
use super::{candidates, words};

pub(super) struct CageCandidates;

impl Finder for CageCandidates {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        for cage in OpenCage::all(view) {
            let fillings = cage.fillings(view, sink)?;
            let losses = cage.losses(view, fillings.supported());

            // A trial keeps only the moves that it needs, so there each cell's loss is a move of its own.
            if sink.is_sweep() {
                for (cell, lost) in losses {
                    sink.remove(candidates(cell, lost), |reason| {
                        cage.rest_on(Part::Pattern, reason);
                        reason.tell(words::cage_move(cage.cage.cells, cage.cage.sum, cell, lost));
                    })?;
                }
                continue;
            }

            let removals = losses
                .clone()
                .flat_map(|(cell, lost)| candidates(cell, lost));
            sink.remove(removals, |reason| {
                cage.rest_on(Part::Pattern, reason);
                cage.tell_sum(reason);
                words::tell_losses(cage.open, losses, reason);
            })?;
        }
        ControlFlow::Continue(())
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        Some(words::prompt_candidates(step.removals().first()?.cell()))
    }
}
