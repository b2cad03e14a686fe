//! Several of a puzzle's solutions.

use latin_core::{Grid, Halt, SolveError, Solver};
use serde::Serialize;

/// What `latin solve --all` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// The solutions that were found, in ascending order.
    pub solutions: Vec<Grid>,
    /// Whether the puzzle is known to have no others.
    pub complete: bool,
    /// What ended the search before the limit, if anything did. It is not serialised.
    #[serde(skip)]
    pub halt: Option<Halt>,
}

impl Listed {
    /// Finds the puzzle's solutions, up to `limit` of them.
    ///
    /// # Errors
    /// The clues clash or have no answer, or the work was cut short before one was found.
    pub fn of(solver: &Solver<'_>, limit: usize) -> Result<Self, SolveError> {
        let mut all = solver.solutions();
        let mut solutions = Vec::new();
        let mut halt = None;
        for found in all.by_ref().take(limit) {
            match found {
                Ok(solution) => solutions.push(solution),
                Err(cause) => halt = Some(cause),
            }
        }
        if solutions.is_empty() && limit > 0 {
            if let Some(halt) = halt {
                return Err(halt.into());
            }
            // The solver says why there is none.
            solutions.push(solver.solve()?);
        }
        solutions.sort_unstable();
        Ok(Self {
            solutions,
            complete: halt.is_none() && all.next().is_none(),
            halt,
        })
    }
}
