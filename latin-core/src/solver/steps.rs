//! Explained steps, one at a time.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::narrator::reword;
use super::{Narrator, Run, SolveError, Solver};
use crate::board::{Conflict, View};
use crate::budget::{Halt, Meter};
use crate::grid::with_geometry;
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

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("solved"),
            Self::Stuck => f.write_str("stuck"),
            Self::Contradiction(conflict) => write!(f, "contradiction: {conflict}"),
            Self::Halted(halt) => halt.fmt(f),
        }
    }
}

/// The steps of a solve, easiest first, each found when it is asked for.
#[must_use]
pub struct Steps<'a> {
    run: Box<dyn Stepper<'a> + Send + Sync + 'a>,
    narrator: Option<&'a dyn Narrator>,
    meter: Meter,
    /// The solver, while its techniques beyond the levels are held back.
    beyond: Option<Solver<'a>>,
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

impl<'a> Steps<'a> {
    pub(super) fn new<const W: usize>(
        run: Run<'a, W>,
        narrator: Option<&'a dyn Narrator>,
        meter: Meter,
    ) -> Self {
        Self { run: Box::new(run), narrator, meter, beyond: None, found: Vec::new(), ending: None }
    }

    fn step(&mut self) -> Result<(), Stop> {
        self.run.step(self.narrator, &mut self.meter, &mut self.found)?;
        // With several answers, the deepest techniques would search long and in vain.
        if let Some(solver) = self.beyond.take_if(|_| self.found.is_empty() && !self.run.is_solved())
            && solver.count(2, &mut [], &mut self.meter)? < 2
        {
            self.run.use_rungs(solver.scale.rungs());
            return self.step();
        }
        Ok(())
    }

    /// How the solve ended, once the iterator has.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.ending.is_some() {
            return None;
        }
        self.ending = Some(match self.step() {
            Ok(()) if !self.found.is_empty() => return self.found.pop(),
            Ok(()) if self.run.is_solved() => Ending::Solved,
            Ok(()) => Ending::Stuck,
            Err(Stop::Conflict(conflict)) => Ending::Contradiction(conflict),
            Err(Stop::Halt(halt)) => Ending::Halted(halt),
        });
        None
    }
}

impl FusedIterator for Steps<'_> {}

impl fmt::Debug for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps").field("ending", &self.ending).finish_non_exhaustive()
    }
}

impl<'a> Solver<'a> {
    /// Every step of the solve. A puzzle with no answer ends in a contradiction, and one with several is stuck
    /// where the levels' techniques end.
    ///
    /// # Errors
    /// The clues clash, or a technique needs a unique answer and there is none.
    pub fn steps(&self) -> Result<Steps<'a>, SolveError> {
        with_geometry!(self.clues.layout(), |geometry| {
            let mut run = self.run(geometry)?;
            let beyond = (run.rungs.len() > self.scale.levels_end()).then(|| self.clone());
            run.rungs = &run.rungs[..self.scale.levels_end()];
            Ok(Steps { beyond, ..Steps::new(run, self.narrator, self.budget.meter()) })
        })
    }
}
