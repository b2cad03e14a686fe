//! Whether a puzzle is proper.

use latin_core::{CellSet, Halt, SolveError, Solver, Verdict};
use serde::Serialize;

/// What `latin check` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// `unique`, `multiple`, `none` or `clash`.
    pub status: &'static str,
    /// The cells in which two answers differ, or the clues that clash.
    pub cells: CellSet,
    /// The name of a proper puzzle's level, once [`with_level`](Self::with_level) has found it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// What is wrong with an improper puzzle. It is not serialised.
    #[serde(skip)]
    pub error: Option<SolveError>,
}

impl Checked {
    /// Counts the puzzle's answers.
    ///
    /// # Errors
    /// The work was cut short.
    #[inline]
    pub fn of(solver: &Solver<'_>) -> Result<Self, Halt> {
        let verdict = solver.check()?;
        let (status, cells) = match verdict {
            Verdict::Unique(_) => ("unique", CellSet::EMPTY),
            Verdict::Multiple(cells) => ("multiple", cells),
            Verdict::NoSolution => ("none", CellSet::EMPTY),
            Verdict::Clash(cells) => ("clash", cells),
        };
        Ok(Self {
            status,
            cells,
            level: None,
            error: verdict.into_answer().err(),
        })
    }

    /// Adds the level, if the puzzle is proper and the budget suffices.
    #[must_use]
    pub fn with_level(mut self, solver: &Solver<'_>) -> Self {
        if self.error.is_none()
            && let Ok(level) = solver.level()
        {
            self.level = Some(level.to_string());
        }
        self
    }
}
