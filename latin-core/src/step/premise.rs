//! The facts that a step rests on.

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
