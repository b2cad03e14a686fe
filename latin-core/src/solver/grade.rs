//! Grading: the solve, counted instead of explained.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use super::run::Taken;
use super::{Run, SolveError, Solver};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Clues, with_geometry};
use crate::scale::{Level, Rung};
use crate::technique::{Findings, Focus, Technique, Want, round};

/// A puzzle's level, and what its solve took.
///
/// The level is the same for every relabelling and reflection of a puzzle. The counts may differ, since they
/// depend on which of several equal steps is taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub(crate) level: Level,
    pub(crate) counts: Vec<(Cow<'static, str>, usize)>,
    pub(crate) score: f64,
    pub(crate) givens: usize,
    pub(crate) relations: usize,
    pub(crate) opening_moves: usize,
    pub(crate) longest_trial: usize,
    pub(crate) rounds: Option<usize>,
    pub(crate) is_complete: bool,
}

impl Grade {
    /// The grade of `clues` when their level is known, but no step could be counted.
    pub(crate) fn uncounted(level: Level, clues: &Clues) -> Self {
        Self {
            level,
            counts: Vec::new(),
            score: 0.0,
            givens: clues.givens().count_filled(),
            relations: clues.relations().len(),
            opening_moves: 0,
            longest_trial: 0,
            rounds: None,
            is_complete: false,
        }
    }

    /// False if the budget ran out after the level was known.
    ///
    /// The level is then right, but the counts, the hardest technique and the score cover only the start of the solve.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The hardest level on the path of easiest steps.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The id of the hardest technique used; none if no step was taken.
    pub fn hardest(&self) -> Option<&str> {
        self.counts.last().map(|(id, _)| id.as_ref())
    }

    /// Each technique that was used, easiest first, with its number of steps.
    ///
    /// For a puzzle beyond the levels they cover the solve as far as the scale's techniques go, if the grade
    /// [is complete](Self::is_complete).
    pub fn counts(&self) -> impl Iterator<Item = (&str, usize)> {
        self.counts.iter().map(|(id, count)| (id.as_ref(), *count))
    }

    /// The number of steps of technique `id`.
    pub fn count(&self, id: &str) -> usize {
        self.counts()
            .find(|&(used, _)| used == id)
            .map_or(0, |(_, count)| count)
    }

    /// The sum of the [weights](crate::ScaleBuilder::weight) of the steps that are [counted](Self::counts).
    pub const fn score(&self) -> f64 {
        self.score
    }

    /// The number of givens.
    pub const fn givens(&self) -> usize {
        self.givens
    }

    /// The number of relations, such as signs.
    pub const fn relations(&self) -> usize {
        self.relations
    }

    /// The number of cells that a single can fill at the start.
    pub const fn opening_moves(&self) -> usize {
        self.opening_moves
    }

    /// The most cells that one trial fills before a rule breaks.
    pub const fn longest_trial(&self) -> usize {
        self.longest_trial
    }

    /// The number of rounds, if the scale [counts them](crate::ScaleBuilder::count_rounds).
    ///
    /// A round is one sweep of the cheapest productive technique, with the singles as one. A trial, or a step
    /// that ranks after it, is a round by itself.
    pub const fn rounds(&self) -> Option<usize> {
        self.rounds
    }
}

impl Solver<'_> {
    /// The level, the hardest technique and a count of each. It builds no step.
    ///
    /// If the budget runs out on a puzzle that is known to be beyond the levels, the grade is not
    /// [complete](Grade::is_complete).
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short before the level was known.
    pub fn grade(&self) -> Result<Grade, SolveError> {
        self.grade_on(&mut self.budget.meter())
    }

    pub(crate) fn grade_on(&self, meter: &mut Meter) -> Result<Grade, SolveError> {
        with_geometry!(self.clues.layout(), |geometry| self
            .grade_run(&mut self.run(geometry, meter)?, meter))
    }

    fn grade_run<const W: usize>(
        &self,
        run: &mut Run<'_, W>,
        meter: &mut Meter,
    ) -> Result<Grade, SolveError> {
        let rungs = run.rungs;
        let opening_moves = opening_moves(&mut run.board, meter)?;
        let rounds = self
            .scale
            .counts_rounds()
            .then(|| Rounds::new(run.board, rungs));
        let mut tally = Tally {
            counts: smallvec![0; rungs.len()],
            longest_trial: 0,
            rounds,
        };
        run.rungs = &rungs[..self.scale.levels_end()];
        tally.follow(run, meter)?;
        let is_beyond = !run.is_solved();
        let mut is_complete = true;
        if is_beyond {
            self.solve_on(meter)?;
            run.rungs = rungs;
            match tally.follow(run, meter) {
                Ok(()) => {}
                Err(SolveError::Halted(Halt::OutOfBudget)) => is_complete = false,
                Err(fault) => return Err(fault),
            }
        }
        let used = || {
            rungs
                .iter()
                .zip(&tally.counts)
                .filter(|&(_, &count)| count > 0)
        };
        let level = used()
            .next_back()
            .map(|(rung, _)| rung)
            .or(rungs.first())
            .map(|rung| rung.level);
        let mut counts = Vec::with_capacity(used().count());
        counts.extend(used().map(|(rung, &count)| (rung.technique.id().into(), count)));
        Ok(Grade {
            level: level.filter(|_| !is_beyond).unwrap_or(Level::Beyond),
            counts,
            score: used().fold(0.0, |score, (rung, &count)| {
                score + rung.weight * count as f64
            }),
            givens: self.clues.givens().count_filled(),
            relations: self.clues.relations().len(),
            opening_moves,
            longest_trial: tally.longest_trial,
            rounds: tally.rounds.map(|rounds| rounds.count),
            is_complete,
        })
    }
}

fn opening_moves<const W: usize>(
    board: &mut Board<'_, W>,
    meter: &mut Meter,
) -> Result<usize, Halt> {
    let mut findings = Findings::new(Want::Sweep, Focus::default(), meter, None);
    Technique::NAKED_SINGLE.find(board, &mut findings)?;
    Technique::HIDDEN_SINGLE.find(board, &mut findings)?;
    let cells = findings
        .placements()
        .iter()
        .map(|placement| Bits::<W>::index(placement.cell()));
    Ok(cells.collect::<Bits<W>>().len())
}

struct Tally<'a, const W: usize> {
    counts: SmallVec<[usize; 48]>,
    longest_trial: usize,
    rounds: Option<Rounds<'a, W>>,
}

impl<'a, const W: usize> Tally<'a, W> {
    /// Counts steps until there are no more.
    fn follow(&mut self, run: &mut Run<'a, W>, meter: &mut Meter) -> Result<(), SolveError> {
        while let Some(Taken { rank, trial_length }) = run.advance(meter, None)? {
            self.counts[rank] += 1;
            self.longest_trial = self.longest_trial.max(trial_length);
            if let Some(rounds) = self.rounds.as_mut().filter(|rounds| rank >= rounds.swept) {
                rounds.sweep(meter)?;
                (rounds.board, rounds.count) = (run.board, rounds.count + 1);
            }
        }
        Ok(self
            .rounds
            .iter_mut()
            .try_for_each(|rounds| rounds.sweep(meter))?)
    }
}

/// A second board that makes the same progress in sweeps.
struct Rounds<'a, const W: usize> {
    board: Board<'a, W>,
    /// How many rungs are applied in sweeps, and those of them that are not singles.
    swept: usize,
    others: SmallVec<[Technique; 8]>,
    count: usize,
}

impl<'a, const W: usize> Rounds<'a, W> {
    fn new(board: Board<'a, W>, rungs: &[Rung]) -> Self {
        let swept = rungs
            .iter()
            .take_while(|rung| rung.level != Level::Beyond && !rung.technique.is_trial())
            .count();
        let others = rungs[..swept]
            .iter()
            .map(|rung| &rung.technique)
            .filter(|technique| !technique.is_single());
        Self {
            board,
            swept,
            others: others.cloned().collect(),
            count: 0,
        }
    }

    fn sweep(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        while !self.board.open().is_empty() && round(&mut self.board, &self.others, meter, None)? {
            self.count += 1;
        }
        Ok(())
    }
}
