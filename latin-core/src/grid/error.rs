//! What can be wrong with a grid, a layout or a position.

use super::{Cell, House, MAX_SIZE};

/// A grid, layout or position that can't be built as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// No grid of this kind has that many rows.
    #[error("size {size} is not supported; the sizes are {supported}")]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        size: usize,
        /// The sizes on offer, in words.
        supported: &'static str,
    },
    /// The cells can't be arranged in a square.
    #[error("{0} cells do not make a square grid")]
    CellCount(usize),
    /// Two things that must be of one size are not.
    #[error("the grid is {found}x{found}, but {expected}x{expected} is needed")]
    #[non_exhaustive]
    SizeMismatch {
        /// The size needed.
        expected: usize,
        /// The size given.
        found: usize,
    },
    /// The cell is outside the grid.
    #[error("{0} is off the grid")]
    OffGrid(Cell),
    /// The value is too large for the grid.
    #[error("{cell} can't hold {value}, since the values run from 1 to {size}")]
    #[non_exhaustive]
    Value {
        /// Where the value was to go.
        cell: Cell,
        /// The value.
        value: usize,
        /// The size of the grid.
        size: usize,
    },
    /// A character of bare cells is neither a value nor a blank.
    #[error("{0:?} is no cell: write 1-9 and A-G, and . for an empty cell")]
    Symbol(char),
    /// The two cells can't carry a relation.
    #[error("{0} and {1} can't be compared with each other")]
    Unrelated(Cell, Cell),
    /// Boxes of this many rows and columns don't tile the grid.
    #[error("boxes of {0} rows by {1} columns do not hold each value once")]
    Boxes(usize, usize),
    /// The house has more or fewer cells than there are values.
    #[error("{0} must have one cell for each value")]
    HouseSize(House),
    /// The layout has more houses than the solver can follow.
    #[error("a layout can have at most {0} houses")]
    TooManyHouses(usize),
    /// A constraint is about no cell.
    #[error("a constraint must have a cell")]
    EmptyConstraint,
}

impl GridError {
    /// Refuses `size` for a kind of puzzle whose sizes are `supported`, such as `"4 to 9"`.
    pub const fn size(size: usize, supported: &'static str) -> Self {
        Self::Size { size, supported }
    }

    pub(crate) fn check_size(size: usize) -> Result<(), Self> {
        if (2..=MAX_SIZE).contains(&size) {
            Ok(())
        } else {
            Err(Self::size(size, "2 to 16"))
        }
    }

    pub(crate) fn check_same_size(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found {
            Ok(())
        } else {
            Err(Self::SizeMismatch { expected, found })
        }
    }
}
