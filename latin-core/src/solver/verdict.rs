//! How many answers a puzzle has, by exhaustive search.

use super::Solver;
use crate::budget::{Halt, Meter};
use crate::grid::{CellSet, Grid, GridError};
use crate::search;
use crate::technique::Stop;

/// Whether a puzzle is proper, and if not, where it goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This is the one answer.
    Unique(Grid),
    /// There are several answers. Two of them differ in these cells.
    Multiple(CellSet),
    /// No two clues clash, yet there is no answer.
    NoSolution,
    /// These cells break a rule as they stand.
    Clash(CellSet),
}

/// Why a puzzle could not be solved, graded or explained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// These cells break a rule as they stand.
    #[error("these cells clash: {0}")]
    Clash(CellSet),
    /// No two clues clash, yet there is no answer.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// There are several answers. Two of them differ in these cells.
    #[error("the puzzle has several solutions; two of them differ in {0}")]
    Multiple(CellSet),
    /// The work was cut short.
    #[error(transparent)]
    Halted(#[from] Halt),
    /// The position does not fit the puzzle.
    #[error(transparent)]
    Grid(#[from] GridError),
}

impl From<Stop> for SolveError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Conflict(_) => Self::NoSolution,
            Stop::Halt(halt) => halt.into(),
        }
    }
}

impl Verdict {
    /// The answer of a proper puzzle.
    ///
    /// # Errors
    /// What is wrong with any other.
    #[inline]
    pub fn into_answer(self) -> Result<Grid, SolveError> {
        match self {
            Self::Unique(answer) => Ok(answer),
            Self::Multiple(cells) => Err(SolveError::Multiple(cells)),
            Self::NoSolution => Err(SolveError::NoSolution),
            Self::Clash(cells) => Err(SolveError::Clash(cells)),
        }
    }
}

impl Solver<'_> {
    /// Tells whether there is one answer, several or none.
    ///
    /// # Errors
    /// The work was cut short.
    pub fn check(&self) -> Result<Verdict, Halt> {
        self.verdict(&mut self.budget.meter())
    }

    /// The one answer.
    ///
    /// # Errors
    /// The clues clash, there is no answer or there are several, or the work was cut short.
    pub fn solve(&self) -> Result<Grid, SolveError> {
        self.solve_on(&mut self.meter())
    }

    #[inline]
    pub(crate) fn solve_on(&self, meter: &mut Meter) -> Result<Grid, SolveError> {
        self.verdict(meter)?.into_answer()
    }

    /// The number of answers, or `limit` if there are more.
    ///
    /// # Errors
    /// The work was cut short.
    #[inline]
    pub fn count_solutions(&self, limit: u64) -> Result<u64, Halt> {
        self.count(limit, &mut [], &mut self.budget.meter())
    }

    pub(super) fn verdict(&self, meter: &mut Meter) -> Result<Verdict, Halt> {
        let mut answers = [None, None];
        self.count(2, &mut answers, meter)?;
        Ok(match answers {
            [Some(first), Some(second)] => Verdict::Multiple(first.differences(&second)),
            [Some(answer), None] => Verdict::Unique(answer),
            _ => match self.entries().map(|entries| self.clues.clashes(&entries)) {
                Ok(cells) | Err(SolveError::Clash(cells)) if !cells.is_empty() => {
                    Verdict::Clash(cells)
                }
                _ => Verdict::NoSolution,
            },
        })
    }

    #[inline]
    pub(crate) fn count(
        &self,
        limit: u64,
        answers: &mut [Option<Grid>],
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        match self.search {
            Some(search) if self.position.is_none() => {
                search.count(self.clues.givens(), limit, answers, meter)
            }
            // An entry over a given is a clash, which the candidates don't show since they keep the given.
            _ if self.entries().is_err() => Ok(0),
            _ => {
                let candidates = self.candidates();
                search::count(
                    self.clues,
                    |cell| candidates.values(cell),
                    limit,
                    answers,
                    meter,
                )
            }
        }
    }
}
