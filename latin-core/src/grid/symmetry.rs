//! Patterns that a puzzle's clues can follow.

use core::fmt;
use core::str::FromStr;

use super::{Cell, NameError};

/// A way in which the pattern of clues matches itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues fall where they are needed.
    #[default]
    None,
    /// The pattern is the same after a half turn.
    Rotational,
    /// The left half mirrors the right.
    Mirror,
    /// The pattern is mirrored in the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// The cell that is paired with `cell` on a grid of `size` rows. That may be itself, and is if it is off the grid.
    #[doc(hidden)]
    #[must_use]
    pub const fn image(self, cell: Cell, size: usize) -> Cell {
        if cell.index(size).is_none() {
            return cell;
        }
        let (row, column) = (cell.row(), cell.column());
        let last = size - 1;
        match self {
            Self::None => cell,
            Self::Rotational => Cell::new(last - row, last - column),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        [Self::None, Self::Rotational, Self::Mirror, Self::Diagonal]
            .into_iter()
            .find(|symmetry| symmetry.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| NameError::new(text, "a symmetry: none, rotational, mirror or diagonal"))
    }
}
