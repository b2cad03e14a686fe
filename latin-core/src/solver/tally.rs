//! Counting the steps and the rounds of a solve.

use smallvec::{SmallVec, smallvec};

use super::{SolveError, Stepper};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::scale::{Level, Rung, Scale};
use crate::technique::{Technique, place_easiest_single, round};

/// What a solve has taken so far.
pub(super) struct Tally<'a, const W: usize> {
    /// The number of steps of each rung.
    pub(super) counts: SmallVec<[usize; 48]>,
    pub(super) longest_trial: usize,
    /// Only if the scale counts them.
    rounds: Option<Rounds<'a, W>>,
}

impl<'a, const W: usize> Tally<'a, W> {
    /// An empty tally for `stepper`, which is at its start.
    #[inline]
    pub(super) fn new(stepper: &Stepper<'a, W>, scale: &Scale) -> Self {
        let mut tally = Self {
            counts: smallvec![0; stepper.rungs.len()],
            longest_trial: 0,
            rounds: None,
        };
        if scale.counts_rounds() {
            tally.rounds = Some(Rounds::new(stepper.board, stepper.rungs));
        }
        tally
    }

    /// Counts steps until there are no more.
    pub(super) fn follow(
        &mut self,
        stepper: &mut Stepper<'a, W>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let starts_with_singles = starts_with_singles(stepper.rungs);
        loop {
            while starts_with_singles
                && let Some(rank) = place_easiest_single(&mut stepper.board, meter)?
            {
                self.counts[rank] += 1;
            }
            let Some(taken) = stepper.advance(meter, None)? else {
                break;
            };
            self.counts[taken.rank] += 1;
            self.longest_trial = self.longest_trial.max(taken.trial_length);

            // The stepper takes such a step only where the swept rungs are stuck. So the rounds are
            // brought up to that point, and the step is one more.
            if let Some(rounds) = &mut self.rounds
                && taken.rank >= rounds.swept_rungs
            {
                rounds.sweep_until_stuck(meter)?;
                rounds.board = stepper.board;
                rounds.count += 1;
            }
        }
        if let Some(rounds) = &mut self.rounds {
            rounds.sweep_until_stuck(meter)?;
        }
        Ok(())
    }

    pub(super) fn techniques_used(&self) -> usize {
        self.counts.iter().filter(|&&count| count > 0).count()
    }

    pub(super) fn rounds(&self) -> Option<usize> {
        self.rounds.as_ref().map(|rounds| rounds.count)
    }
}

/// Whether the first three of `rungs` are the core's singles in their usual order, and are all tried.
fn starts_with_singles(rungs: &[Rung]) -> bool {
    let is_usual = |(rung, single): (&Rung, Technique)| {
        rung.technique.is_single() && rung.technique == single && !rung.on_request
    };
    rungs.len() >= 3 && rungs.iter().zip(Technique::singles()).all(is_usual)
}

/// A second board that makes the same progress in rounds.
struct Rounds<'a, const W: usize> {
    board: Board<'a, W>,
    /// How many rungs are applied in sweeps: those of the levels that come before any trial.
    swept_rungs: usize,
    /// The techniques of those rungs, other than singles.
    others: SmallVec<[Technique; 8]>,
    count: usize,
}

impl<'a, const W: usize> Rounds<'a, W> {
    fn new(board: Board<'a, W>, rungs: &[Rung]) -> Self {
        let mut rounds = Self {
            board,
            swept_rungs: 0,
            others: SmallVec::new(),
            count: 0,
        };
        for rung in rungs {
            if rung.level == Level::Beyond || rung.technique.is_trial() {
                break;
            }
            rounds.swept_rungs += 1;
            if !rung.technique.is_single() {
                rounds.others.push(rung.technique.clone());
            }
        }
        rounds
    }

    fn sweep_until_stuck(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        while !self.board.is_full() && round(&mut self.board, &self.others, meter, None)? {
            self.count += 1;
        }
        Ok(())
    }
}
