//! The results that are lists of steps.

use latin_core::{Candidate, CellSet, Ending, SolveError, Solver, Step, Technique, Walkthrough};
use serde::Serialize;

/// What `latin steps` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explained {
    /// The steps in order.
    pub steps: Vec<Step>,
    /// Whether they fill the grid.
    pub solved: bool,
    /// How the solve ended. It is not serialised.
    #[serde(skip)]
    pub ending: Ending,
}

impl From<Walkthrough> for Explained {
    fn from(walkthrough: Walkthrough) -> Self {
        let ending = walkthrough.ending();
        Self {
            steps: walkthrough.steps().into(),
            solved: ending == Ending::Solved,
            ending,
        }
    }
}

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
}
