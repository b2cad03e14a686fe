//! Why a puzzle was not made.

use alloc::string::String;

use crate::budget::Halt;
use crate::grid::GridError;
use crate::scale::ScaleError;

/// A request that can't be met, or a search for a puzzle that ended without one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// There is no such grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The scale has no such level or technique.
    #[error(transparent)]
    Scale(#[from] ScaleError),
    /// No puzzle can meet the request, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// The work was cut short.
    #[error(transparent)]
    Halted(#[from] Halt),
    /// Only repeats turn up.
    #[error("there are too few different puzzles of this size and level")]
    Exhausted,
}
