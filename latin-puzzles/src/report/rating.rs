//! The Explainer's rating, for a puzzle that may be of another kind.

use latin_core::{Budget, SolveError};
use latin_sudoku::ExplainerRating;

use crate::kinds::AnyPuzzle;

/// Why a puzzle has no Explainer rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RatingError {
    /// It is of another kind, or a variant.
    #[error("the Explainer rates only classic 9x9 Sudoku")]
    OtherKind,
    /// It is of another size or does not have one answer, or the work was cut short.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// The rating of Sudoku Explainer 1.2.1.
///
/// # Errors
/// The puzzle is no proper 9x9 Sudoku, or the work was cut short.
pub fn explainer_rating(
    puzzle: &AnyPuzzle,
    budget: &Budget,
) -> Result<ExplainerRating, RatingError> {
    match puzzle {
        AnyPuzzle::Sudoku(sudoku) => Ok(ExplainerRating::of(sudoku, budget)?),
        _ => Err(RatingError::OtherKind),
    }
}
