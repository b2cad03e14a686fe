//! A sign beside a filled cell: where A < B and B is 3, A loses every candidate from 3 up, and likewise the other way.
//!
//! Constraint programming calls this forward checking. It is right because each candidate that it removes would break
//! the sign against a number that is already there, so the filled cell is the step's only premise.
//!
//! A run of signs finds all of these removals too. This technique stands apart because a person needs no pencil marks
//! for it, and that is the difference between Easy and Medium.

use core::ops::ControlFlow;

use latin_core::{Clause, Finder, Part, Sink, Step, Term, View};

use super::direction::{Arc, Direction, candidates};
use crate::sign::signs;
use crate::words;

pub(super) struct SignNeighbour;

impl Finder for SignNeighbour {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        for sign in signs(view.relations()) {
            let direction = match (view.is_open(sign.smaller()), view.is_open(sign.larger())) {
                (false, true) => Direction::Up,
                (true, false) => Direction::Down,
                _ => continue,
            };
            let Arc {
                from: filled,
                to: open,
            } = direction.arc(sign);
            let lost = view.values(open) & direction.rules_out(view.values(filled));
            if lost.is_empty() {
                continue;
            }

            sink.remove(candidates(open, lost), |reason| {
                reason
                    .because(filled)
                    .cells(Part::Pivot, [filled])
                    .cells(Part::Pattern, [open]);
                let run = Term::from_iter([sign.smaller(), sign.larger()]);
                let bound = view.values(filled);
                reason.conclude(words::beside_filled(run, filled, bound, open, lost));
            })?;
        }
        ControlFlow::Continue(())
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        let cells = step.cells(Part::Pivot) | step.cells(Part::Pattern);
        Some(words::prompt_sign(cells))
    }
}

#[cfg(test)]
mod tests {
    use crate::technique::sign_neighbour;
    use crate::technique::testing::assert_steps;

    #[test]
    fn a_number_bounds_the_cell_across_its_sign() {
        assert_steps(&sign_neighbour(), "r1c1<r1c2 r1c2=3", &["r1c1-45"]);
        assert_steps(&sign_neighbour(), "r1c1<r1c2 r1c1=3", &["r1c2-12"]);
    }

    #[test]
    fn the_bound_goes_no_further_than_one_sign() {
        assert_steps(&sign_neighbour(), "r1c1<r1c2<r1c3 r1c1=2", &["r1c2-1"]);
    }

    #[test]
    fn one_of_the_signs_own_cells_must_be_filled() {
        assert_steps(&sign_neighbour(), "r1c1<r1c2", &[]);
        assert_steps(&sign_neighbour(), "r1c1<r1c2 r1c3=3", &[]);
    }

    #[test]
    fn a_bound_that_removes_nothing_is_no_step() {
        assert_steps(&sign_neighbour(), "r1c1<r1c2 r1c2=5", &[]);
        assert_steps(&sign_neighbour(), "r1c1<r1c2 r1c1=2 r5c2=1", &[]);
        assert_steps(&sign_neighbour(), "r1c1<r1c2 r1c1=2 r1c2=4", &[]);
    }
}
