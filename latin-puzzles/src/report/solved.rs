//! A puzzle's answer.

use latin_core::{Grid, SolveError, Solver};
use serde::Serialize;

/// What `latin solve` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The one answer.
    pub solution: Grid,
}

impl Solved {
    /// Solves the puzzle.
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    #[inline]
    pub fn of(solver: &Solver<'_>) -> Result<Self, SolveError> {
        Ok(Self {
            solution: solver.solve()?,
        })
    }
}
