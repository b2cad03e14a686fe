//! The facts that a step rests on, and the roles of what it points at.

use crate::grid::{Cell, House, Value};

/// A fact that follows from the rules alone. A step's premises are all that its proof may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Premise {
    /// This cell holds one of its candidates.
    Cell(Cell),
    /// This value has a place in this house.
    Place(House, Value),
}

impl From<Cell> for Premise {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<(House, Value)> for Premise {
    fn from((house, value): (House, Value)) -> Self {
        Self::Place(house, value)
    }
}

/// The role that a cell or house plays in a step, for a front end to highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Part {
    /// A cell of the pattern.
    Pattern,
    /// The cell on which the pattern turns: the middle of a wing, or where a trial starts.
    Pivot,
    /// A cell of the pattern's other side: a second colour or set.
    Counterpart,
    /// A cell that spoils a pattern, so that only cells that see it lose anything.
    Fin,
    /// A house that the reasoning starts from.
    Base,
    /// A house that loses candidates.
    Cover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Cell(Cell),
    House(House),
}
