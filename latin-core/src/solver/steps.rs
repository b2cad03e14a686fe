//! Explained steps, one at a time or every instance of one technique.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::narrator::reword;
use super::{Narrator, Run, SolveError, Solver};
use crate::board::{Conflict, View};
use crate::budget::{Halt, Meter};
use crate::grid::with_geometry;
use crate::step::Step;
use crate::technique::{Findings, Focus, Stop, Technique, Want};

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
    run: Box<dyn Stepper + Send + Sync + 'a>,
    narrator: Option<&'a dyn Narrator>,
    pub(super) meter: Meter,
    found: Vec<Step>,
    ending: Option<Ending>,
}

/// A [`Run`] of any width.
trait Stepper {
    fn step(
        &mut self,
        narrator: Option<&dyn Narrator>,
        meter: &mut Meter,
        found: &mut Vec<Step>,
    ) -> Result<(), Stop>;
    fn is_solved(&self) -> bool;
}

impl<const W: usize> Stepper for Run<'_, W> {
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
        Self { run: Box::new(run), narrator, meter, found: Vec::new(), ending: None }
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
        self.ending = Some(match self.run.step(self.narrator, &mut self.meter, &mut self.found) {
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
    /// Every step of the solve. An improper puzzle ends stuck or in a contradiction.
    ///
    /// # Errors
    /// The clues clash, or a technique needs a unique answer and there is none.
    pub fn steps(&self) -> Result<Steps<'a>, SolveError> {
        with_geometry!(self.clues.layout(), |geometry| {
            Ok(Steps::new(self.run(geometry)?, self.narrator, self.budget.meter()))
        })
    }

    /// Every instance of `technique` in the starting position.
    ///
    /// Of chains, sets and trials it lists the shortest for each candidate that they can remove.
    ///
    /// # Errors
    /// The clues clash or leave a cell or value no room, the technique needs a unique answer and there is none,
    /// or the work was cut short.
    pub fn find(&self, technique: &Technique) -> Result<Vec<Step>, SolveError> {
        if technique.assumes_unique() {
            self.afresh().solve()?;
        }
        let (mut steps, mut meter) = (Vec::new(), self.budget.meter());
        with_geometry!(self.clues.layout(), |geometry| {
            let mut board = self.board(geometry)?;
            board.check().map_err(|_| SolveError::NoSolution)?;
            technique.find(
                &mut board,
                &mut Findings::new(Want::All, Focus::default(), &mut meter, Some(&mut steps)),
            )?;
            if let Some(narrator) = self.narrator {
                steps.iter_mut().for_each(|step| reword(narrator, step, &View::new(&board)));
            }
        });
        Ok(steps)
    }
}
