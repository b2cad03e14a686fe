//! What can go wrong, and the exception that stands for it.

use std::fmt::Display;

use latin_puzzles::pack::PrintError;
use latin_puzzles::render_pdf::PackError;
use latin_puzzles::report::RatingError;
use latin_puzzles::{GenerateError, Halt, ParseError, SolveError};
use pyo3::PyErr;
use pyo3::exceptions::PyTypeError;

/// The exceptions are classes of the Python half.
mod raised {
    use pyo3::import_exception;

    import_exception!(latin_puzzles._errors, Error);
    import_exception!(latin_puzzles._errors, ParseError);
    import_exception!(latin_puzzles._errors, SolveError);
    import_exception!(latin_puzzles._errors, BudgetError);
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The text is no puzzle.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The puzzle, or the position in it, does not have exactly one answer.
    #[error("{0}")]
    Improper(String),
    #[error("out of budget; pass a larger `budget`")]
    OutOfBudget,
    #[error("a puzzle must be a str or a Puzzle, not {0}")]
    WrongType(String),
    /// The call asks for something that can't be.
    #[error("{0}")]
    Refused(String),
}

impl Failure {
    pub(crate) fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    /// The exception for the puzzle at `index` of several.
    pub(crate) fn at_index(&self, index: usize) -> PyErr {
        self.exception(format!("the puzzle at index {index}: {self}"))
    }

    fn exception(&self, message: String) -> PyErr {
        match self {
            Self::Parse(error) => {
                raised::ParseError::new_err((message, error.line(), error.column()))
            }
            Self::Improper(_) => raised::SolveError::new_err(message),
            Self::OutOfBudget => raised::BudgetError::new_err(message),
            Self::WrongType(_) => PyTypeError::new_err(message),
            Self::Refused(_) => raised::Error::new_err(message),
        }
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.exception(failure.to_string())
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::OutOfBudget => Self::OutOfBudget,
            other => Self::refused(other),
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Halted(halt) => halt.into(),
            SolveError::Grid(misfit) => Self::refused(misfit),
            other => Self::Improper(other.to_string()),
        }
    }
}

impl From<RatingError> for Failure {
    fn from(error: RatingError) -> Self {
        match error {
            RatingError::Solve(error) => error.into(),
            other => Self::refused(other),
        }
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Halted(Halt::OutOfBudget) => Self::refused(
                "out of budget; such puzzles are rare or impossible, so ask for others or pass a larger `budget`",
            ),
            other => Self::refused(other),
        }
    }
}

impl From<PrintError> for Failure {
    fn from(error: PrintError) -> Self {
        match error {
            PrintError::Pack(PackError::Puzzle { cause, .. }) => Self::Improper(cause.to_string()),
            other => Self::refused(other),
        }
    }
}
