//! A hint, with all its stages at once.

use latin_core::{Candidate, CellSet, SolveError, Solver, Step};
use serde::Serialize;

/// What `latin hint` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hinted {
    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    pub mistakes: CellSet,
    /// What to tell the player first.
    pub nudge: String,
    /// The steps up to the next filled cell, if there are no mistakes.
    pub steps: Vec<Step>,
    /// One cell of the answer.
    pub reveal: Option<Candidate>,
    /// False if the budget ran out before the steps filled a cell.
    pub complete: bool,
}

impl Hinted {
    /// Finds the hint for the solver's position.
    ///
    /// # Errors
    /// As for [`Solver::hint`].
    pub fn of(solver: &Solver<'_>) -> Result<Self, SolveError> {
        let hint = solver.hint()?;
        Ok(Self {
            mistakes: hint.mistakes(),
            nudge: hint.to_string(),
            steps: hint.steps().into(),
            reveal: hint.reveal(),
            complete: hint.is_complete(),
        })
    }
}
