//! Ways in which a position can be impossible.

use crate::grid::{Cell, House, Value};

/// A rule that a position can't keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    /// Nothing fits the cell.
    #[error("nothing fits {0}")]
    NoValue(Cell),
    /// The value fits nowhere in the house.
    #[error("{0} has no place for {1}")]
    NoPlace(House, Value),
    /// Two filled cells break the relation between them.
    #[error("{0} and {1} break the rule between them")]
    Broken(Cell, Cell),
    /// A constraint that starts in this cell can't be met.
    #[error("the clue at {0} can't be met")]
    Unmet(Cell),
}

/// A rule is broken, and it does not matter which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Broken;

impl From<Conflict> for Broken {
    fn from(_: Conflict) -> Self {
        Self
    }
}
