//! Why a puzzle can't be transformed.

use crate::grid::{CellSet, GridError};

/// A transform that can't be built or applied, or a puzzle that has no canonical form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TransformError {
    /// There is no such size, or the transform is for another.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// A row, column, band, stack or value that was to be swapped is not on the grid.
    #[error("the grid has no such {what} to swap")]
    #[non_exhaustive]
    OutOfRange {
        /// Which of those it is, in English.
        what: &'static str,
    },
    /// The new labels repeat a value or leave one out.
    #[error("a relabelling must list each of the grid's values once")]
    NotEachValueOnce,
    /// The boxes would not stay boxes of the same shape.
    #[error(
        "the transform does not keep the boxes: lines move within their band or stack or together with it, and only square boxes can be turned"
    )]
    BreaksBoxes,
    /// Lines are swapped, but the puzzle has clues that depend on which cells are neighbours.
    #[error(
        "a puzzle with signs, cages, regions, diagonals or windows can't have its lines swapped, since that would part neighbours"
    )]
    SwapsLines,
    /// Values are relabelled, but the puzzle has clues that depend on their order.
    #[error(
        "a puzzle with signs or sums can have its values reversed, but not relabelled otherwise"
    )]
    Relabels,
    /// The search for a canonical form would take too long at this size.
    #[error(
        "a {0}x{0} Sudoku has too many equivalents to find the least; canonical forms go up to 9x9"
    )]
    TooLarge(usize),
    /// A row or a column has a value twice, in these cells.
    #[error("these cells clash, so there is no canonical form: {0}")]
    Clash(CellSet),
}
