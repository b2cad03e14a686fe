//! How many answers a puzzle has.

use super::{SolveError, words};
use crate::grid::{CellSet, Grid};
use crate::message::Sentence;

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

impl Verdict {
    /// The verdict in words. It does not give the answer away.
    pub fn sentence(&self) -> Sentence {
        Sentence::from(match *self {
            Self::Unique(_) => words::unique(),
            Self::Multiple(cells) => words::multiple(cells),
            Self::NoSolution => words::no_solution(),
            Self::Clash(cells) => words::clash(cells),
        })
    }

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
