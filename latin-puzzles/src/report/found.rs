//! The instances of one technique.

use latin_core::{Sentence, SolveError, Solver, Step, Technique};
use serde::Serialize;

use super::words;

/// What `latin find` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Found {
    /// Each instance of the technique. All of them stand in the same position.
    pub steps: Vec<Step>,
}

impl Found {
    /// Lists the instances of `technique` in the solver's position.
    ///
    /// # Errors
    /// As for [`Solver::find`].
    pub fn of(solver: &Solver<'_>, technique: &Technique) -> Result<Self, SolveError> {
        Ok(Self {
            steps: solver.find(technique)?,
        })
    }

    /// What to tell people if there are no instances.
    #[doc(hidden)]
    pub fn remark(&self) -> Option<Sentence> {
        self.steps.is_empty().then(|| words::none_found().into())
    }
}
