//! A value pencilled into a cell.

use core::fmt;

use super::{Cell, Value};

/// A value in a cell: one that is still possible, or one that a step places or removes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    cell: Cell,
    value: Value,
}

impl Candidate {
    /// `value` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, value: Value) -> Self {
        Self { cell, value }
    }

    /// The cell.
    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The value.
    #[inline]
    pub const fn value(self) -> Value {
        self.value
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.value)
    }
}
