//! Why a game refuses something.

use latin_core::{Cell, GridError, ScaleError, SolveError};

/// A game that can't be started, or a move that can't be made. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The cell is one of the puzzle's givens.
    #[error("{0} is given, so it can't be changed")]
    Given(Cell),
    /// The cell, the value or the position does not fit the grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The puzzle does not have exactly one answer, or the work was cut short.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// There is no such technique.
    #[error(transparent)]
    Technique(#[from] ScaleError),
    /// The technique with this id was to be practised, but the puzzle is solved without it.
    #[error("this puzzle is solved without {0}; generate one for that technique")]
    NotUsed(&'static str),
}
