//! Explained steps, one at a time.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::narrator::reword;
use super::{Narrator, Run, SolveError, Solver};
use crate::board::{Conflict, View};
use crate::budget::{Halt, Meter};
use crate::grid::{Alphabet, with_geometry};
use crate::scale::Rung;
use crate::step::Step;
use crate::technique::Stop;

/// How a solve by techniques ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// No technique helps.
    Stuck,
    /// The position breaks a rule.
    Contradiction(Conflict),
    /// The work was cut short.
    Halted(Halt),
}

impl Ending {
    /// The ending in words, with any value written in `alphabet`.
    pub fn in_alphabet(self, alphabet: Alphabet) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Solved => f.write_str("solved"),
            Self::Stuck => f.write_str("stuck"),
            Self::Contradiction(Conflict::NoPlace(house, value)) => {
                write!(
                    f,
                    "contradiction: {house} has no place for {}",
                    alphabet.symbol(value)
                )
            }
            Self::Contradiction(conflict) => write!(f, "contradiction: {conflict}"),
            Self::Halted(halt) => write!(f, "{halt}"),
        })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_alphabet(Alphabet::Standard).fmt(f)
    }
}

/// The steps of a solve, easiest first, each found when it is asked for.
#[must_use]
pub struct Steps<'a> {
    solve: ExplainedRun<'a>,
    meter: Meter,
}

/// A solve that writes out its steps. It borrows a meter for each, so that several solves can share one.
pub(super) struct ExplainedRun<'a> {
    run: Box<dyn Stepper<'a> + Send + Sync + 'a>,
    solver: Solver<'a>,
    /// Whether the scale's techniques beyond the levels are waiting for the others to get stuck.
    holds_back_beyond: bool,
    found: Vec<Step>,
    ending: Option<Ending>,
}

/// A [`Run`] of any width.
trait Stepper<'a> {
    fn use_rungs(&mut self, rungs: &'a [Rung]);

    fn step(
        &mut self,
        narrator: Option<&dyn Narrator>,
        meter: &mut Meter,
        found: &mut Vec<Step>,
    ) -> Result<(), Stop>;
    fn is_solved(&self) -> bool;
}

impl<'a, const W: usize> Stepper<'a> for Run<'a, W> {
    fn use_rungs(&mut self, rungs: &'a [Rung]) {
        self.rungs = rungs;
    }

    fn step(
        &mut self,
        narrator: Option<&dyn Narrator>,
        meter: &mut Meter,
        found: &mut Vec<Step>,
    ) -> Result<(), Stop> {
        self.board.check_cells()?;
        let before = narrator.map(|narrator| (narrator, self.board));
        self.advance(meter, Some(found))?;
        if let (Some((narrator, before)), Some(step)) = (&before, found.last_mut()) {
            reword(*narrator, step, &View::new(before));
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        Run::is_solved(self)
    }
}

impl<'a> ExplainedRun<'a> {
    /// Explains `run` in the words that `solver` is set to.
    pub(super) fn new<const W: usize>(run: Run<'a, W>, solver: &Solver<'a>) -> Self {
        Self {
            run: Box::new(run),
            solver: solver.clone(),
            holds_back_beyond: false,
            found: Vec::new(),
            ending: None,
        }
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Option<Step> {
        if self.ending.is_some() {
            return None;
        }
        let outcome = self.step(meter);
        if let (Ok(()), Some(mut step)) = (outcome, self.found.pop()) {
            step.set_alphabet(self.solver.alphabet);
            return Some(step);
        }
        self.ending = Some(match outcome {
            Ok(()) if self.run.is_solved() => Ending::Solved,
            Ok(()) => Ending::Stuck,
            Err(Stop::Conflict(conflict)) => Ending::Contradiction(conflict),
            Err(Stop::Halt(halt)) => Ending::Halted(halt),
        });
        None
    }

    pub(super) const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn step(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        self.run
            .step(self.solver.narrator, meter, &mut self.found)?;
        let is_stuck = self.found.is_empty() && !self.run.is_solved();
        if is_stuck && self.holds_back_beyond {
            self.holds_back_beyond = false;
            // With several answers, the deepest techniques would search long and in vain.
            if self.solver.count(2, &mut [], meter)? < 2 {
                self.run.use_rungs(self.solver.scale.rungs());
                return self.step(meter);
            }
        }
        Ok(())
    }
}

impl Steps<'_> {
    /// How the solve ended, once the iterator has.
    pub const fn ending(&self) -> Option<Ending> {
        self.solve.ending()
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.solve.next(&mut self.meter)
    }
}

impl FusedIterator for Steps<'_> {}

impl fmt::Debug for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps")
            .field("ending", &self.ending())
            .finish_non_exhaustive()
    }
}

impl<'a> Solver<'a> {
    /// Every step of the solve. A puzzle with no answer ends in a contradiction, and one with several is stuck
    /// where the levels' techniques end.
    ///
    /// # Errors
    /// The clues clash, or a technique needs a unique answer and there is none.
    pub fn steps(&self) -> Result<Steps<'a>, SolveError> {
        let mut meter = self.meter();
        Ok(Steps {
            solve: self.explained_run(&mut meter)?,
            meter,
        })
    }

    pub(super) fn explained_run(&self, meter: &mut Meter) -> Result<ExplainedRun<'a>, SolveError> {
        with_geometry!(self.clues.layout(), |geometry| {
            let mut run = self.run(geometry, meter)?;
            let holds_back_beyond = run.rungs.len() > self.scale.levels_end();
            run.rungs = &run.rungs[..self.scale.levels_end()];
            Ok(ExplainedRun {
                holds_back_beyond,
                ..ExplainedRun::new(run, self)
            })
        })
    }
}
