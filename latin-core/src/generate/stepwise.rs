//! Clue removal by whole solves, for when `halving` may have left a spare clue.
//!
//! That happens where its toolkit lacks a technique, or where a further clue can hinder a solve, so
//! that a clue which was needed turns spare once another has gone. Here each clue is tested by the
//! very solve that a grade counts, easiest step first, and passes repeat until one drops nothing.

use bitvec::vec::BitVec;

use super::clue::Orbit;
use super::draft::Draft;
use super::settings::Settings;
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Clues, Geometry, Grid};
use crate::solver::Stepper;
use crate::technique::{Focus, Stop};

/// Drops orbits of `givens` and of `relations` until none that may go is spare.
pub(super) fn drop_spare<const W: usize>(
    draft: &mut Draft<'_, W>,
    givens: &[Orbit],
    relations: &[Orbit],
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut stepwise = Stepwise {
        needed_for_uniqueness: BitVec::repeat(false, draft.clue_count()),
        draft,
        meter,
    };
    loop {
        let has_dropped_given = stepwise.pass(givens)?;
        let has_dropped_relation = stepwise.pass(relations)?;
        if !has_dropped_given && !has_dropped_relation {
            return Ok(());
        }
    }
}

/// Drops orbits that the answer stays unique without, just until the easier techniques no longer finish.
///
/// Going on to a minimal puzzle would take searches that are hopeless in a large grid.
pub(super) fn drop_until_hard<const W: usize>(
    draft: &mut Draft<'_, W>,
    orbits: impl Iterator<Item = Orbit>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for orbit in orbits {
        if !draft.is_kept(orbit) || !draft.may_discard(orbit, meter)? {
            continue;
        }
        draft.discard(orbit);
        if !has_one_answer(draft.settings, &draft.puzzle(), meter)? {
            draft.restore(orbit);
        } else if draft.is_hard_enough(meter)? {
            break;
        }
    }
    Ok(())
}

fn has_one_answer(settings: &Settings, puzzle: &Clues, meter: &mut Meter) -> Result<bool, Halt> {
    Ok(settings.solver(puzzle).count_solutions_on(2, meter)? == 1)
}

struct Stepwise<'a, 'full, const W: usize> {
    draft: &'a mut Draft<'full, W>,
    /// The orbits without which there are several answers, by their first clue. That stays so as
    /// others are dropped, so these are not tested again.
    needed_for_uniqueness: BitVec,
    meter: &'a mut Meter,
}

impl<const W: usize> Stepwise<'_, '_, W> {
    /// Tests each kept orbit once. True if any was dropped.
    fn pass(&mut self, orbits: &[Orbit]) -> Result<bool, Halt> {
        let mut has_dropped = false;
        for &orbit in orbits {
            let is_in_doubt = self.draft.is_kept(orbit) && !self.needed_for_uniqueness[orbit.clue];
            if !is_in_doubt || !self.draft.may_discard(orbit, self.meter)? {
                continue;
            }

            self.draft.discard(orbit);
            let puzzle = self.draft.puzzle();
            // Uniqueness is asked first, because some of the techniques may assume it.
            if !has_one_answer(self.draft.settings, &puzzle, self.meter)? {
                self.needed_for_uniqueness.set(orbit.clue, true);
                self.draft.restore(orbit);
            } else if self.finishes(&puzzle)? {
                has_dropped = true;
            } else {
                self.draft.restore(orbit);
            }
        }
        Ok(has_dropped)
    }

    fn finishes(&mut self, puzzle: &Clues) -> Result<bool, Halt> {
        let Draft {
            settings, geometry, ..
        } = *self.draft;
        let answer = solve(settings, puzzle, geometry, self.draft.focus(), self.meter)?;
        Ok(answer.is_some())
    }
}

/// The answer, if the solve that a grade counts gets there within any limits on its trials.
pub(super) fn solve<const W: usize>(
    settings: &Settings,
    puzzle: &Clues,
    geometry: &Geometry<W>,
    focus: Focus<'_>,
    meter: &mut Meter,
) -> Result<Option<Grid>, Halt> {
    let Some(board) = Board::new(Rules::of(puzzle, geometry), puzzle.givens()) else {
        return Ok(None);
    };
    let rungs = settings.rungs();
    let mut stepper = Stepper::new(board, rungs);
    stepper.tries_on_request = settings.is_target_on_request();
    stepper.focus = focus;

    let mut trials = 0;
    loop {
        let taken = match stepper.advance(meter, None) {
            Ok(Some(taken)) => taken,
            Ok(None) => return Ok(stepper.is_solved().then(|| stepper.board.to_grid())),
            Err(Stop::Conflict(_)) => return Ok(None),
            Err(Stop::Halt(halt)) => return Err(halt),
        };
        if rungs[taken.rank].technique.is_trial() {
            trials += 1;
        }
        if let Some(limits) = settings.trial_limits
            && (trials > limits.count || taken.trial_length > limits.length)
        {
            return Ok(None);
        }
    }
}
