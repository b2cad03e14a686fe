//! A run of signs: each cell must leave room for the cells above and below it.
//!
//! ```text
//! before   12345 < 12345 < 12345
//! after    123   <  234  <   345
//! ```
//!
//! Players call this a chain of inequalities, and constraint programming calls it bounds propagation. It is right by
//! induction along the run: the first cell is at least its least candidate, so the second must exceed that and is at
//! least the least candidate that it has left, and so on. The same holds downwards from the last cell. Since it uses
//! candidates and not just the run's length, a value that is missing on the way pushes the bound further.
//!
//! Runs are not listed and tried one by one. [`Bounds`] propagates over all the signs at once and notes where each
//! bound came from, and a run is the way back from a cell that lost something.

use core::cmp::Reverse;
use core::ops::ControlFlow;

use latin_core::{Cell, Clause, Finder, Part, Sink, Step, View};
use smallvec::SmallVec;

use super::bounds::{Bounds, propagate, tight_signs};
use super::direction::{Direction, candidates};
use super::run::{Run, narrowings};
use super::wording;
use crate::size::LARGEST;
use crate::words;

/// How many runs can be held without allocating.
const RUNS_ON_STACK: usize = 64;

pub(super) struct SignRun;

impl Finder for SignRun {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        // A scale can be lent to any layout, but the tables of `Bounds` hold only a Futoshiki's cells.
        if view.layout().size() > LARGEST {
            return ControlFlow::Continue(());
        }
        let mut tight = tight_signs(view).peekable();
        if tight.peek().is_none() {
            return ControlFlow::Continue(());
        }

        let mut both = [Bounds::new(Direction::Down), Bounds::new(Direction::Up)];
        propagate(view, tight, &mut both);
        if sink.is_sweep() {
            report_cells(view, &both, sink)
        } else {
            report_runs(view, &both, sink)
        }
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        let run = step.cells(Part::Pattern);
        Some(match run.len() {
            2 => words::prompt_sign(run),
            length => words::prompt_run(length),
        })
    }
}

/// Reports what each cell loses by itself, so that a trial can drop the cells that it does not need.
fn report_cells(view: &View<'_>, both: &[Bounds; 2], sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
    for bounds in both {
        for cell in bounds.narrowed() {
            sink.remove(candidates(cell, bounds.lost(cell)), |reason| {
                wording::explain_end(reason, view, bounds.direction, &bounds.run_to(cell));
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// Reports whole runs, longest first, each read from both ends. A run that is part of an earlier one is left out.
fn report_runs(view: &View<'_>, both: &[Bounds; 2], sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
    let mut runs = SmallVec::<[Run; RUNS_ON_STACK]>::new();
    for bounds in both {
        runs.extend(bounds.narrowed().map(|cell| bounds.run_to(cell)));
    }

    for next in 0..runs.len() {
        // The sink most often wants only the first run, so this is a selection sort that stops when the sink does.
        move_longest_to_front(&mut runs[next..]);
        let run = &runs[next];
        if runs[..next].iter().any(|longer| is_part_of(run, longer)) {
            continue;
        }

        let removals = Direction::BOTH
            .into_iter()
            .flat_map(|direction| narrowings(view, direction, run))
            .flat_map(|narrowing| candidates(narrowing.cell, narrowing.lost));
        sink.remove(removals, |reason| wording::explain_whole(reason, view, run))?;
    }
    ControlFlow::Continue(())
}

/// Swaps the first of the longest runs with the one at the front.
#[inline]
fn move_longest_to_front(runs: &mut [Run]) {
    if let Some(longest) = (0..runs.len()).min_by_key(|&index| Reverse(runs[index].len())) {
        runs.swap(0, longest);
    }
}

#[inline]
fn is_part_of(run: &[Cell], longer: &[Cell]) -> bool {
    longer.windows(run.len()).any(|part| part == run)
}

#[cfg(test)]
mod tests {
    use crate::technique::sign_run;
    use crate::technique::testing::assert_steps;

    #[test]
    fn one_sign_takes_an_extreme_from_each_of_its_cells() {
        assert_steps(&sign_run(), "r1c1<r1c2", &["r1c1-5 r1c2-1"]);
    }

    #[test]
    fn a_run_is_one_step_even_round_a_corner() {
        assert_steps(&sign_run(), "r1c1<r1c2<r2c2", &["r1c1-45 r1c2-15 r2c2-12"]);
    }

    #[test]
    fn a_missing_value_pushes_the_bound_further() {
        let clues = "r1c1<r1c2<r1c3 r5c2=2";
        assert_steps(&sign_run(), clues, &["r1c1-45 r1c2-15 r1c3-123"]);
    }

    #[test]
    fn a_number_starts_a_run() {
        assert_steps(&sign_run(), "r1c1<r1c2<r2c2 r1c1=2", &["r1c2-15 r2c2-123"]);
    }

    #[test]
    fn signs_that_point_opposite_ways_are_no_run() {
        let clues = "r1c1<r1c2 r1c3<r1c2";
        assert_steps(&sign_run(), clues, &["r1c1-5 r1c2-1", "r1c2-1 r1c3-5"]);
    }

    #[test]
    fn cells_that_already_leave_room_lose_nothing() {
        assert_steps(&sign_run(), "r1c1<r1c2 r5c1=5", &["r1c2-1"]);
        assert_steps(&sign_run(), "r1c1<r1c2 r5c1=5 r4c2=1", &[]);
    }
}
