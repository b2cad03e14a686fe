//! Why a puzzle could not be solved.

use crate::budget::Halt;
use crate::grid::{CellSet, GridError};
use crate::technique::Stop;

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
    /// The position has a wrong entry in these cells, or trusted marks that lack the right value.
    #[error("the entries or pencil marks are wrong in {0}")]
    Mistakes(CellSet),
}

impl From<Stop> for SolveError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Conflict(_) => Self::NoSolution,
            Stop::Halt(halt) => halt.into(),
        }
    }
}
