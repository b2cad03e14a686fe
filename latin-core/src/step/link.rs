//! The links of a chain.

use crate::grid::{CellSet, Value};

/// The claim that a value is in one of a few cells, most often just one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    cells: CellSet,
    value: Value,
}

impl Node {
    pub(crate) const fn new(cells: CellSet, value: Value) -> Self {
        Self { cells, value }
    }

    /// The cells.
    pub const fn cells(self) -> CellSet {
        self.cells
    }

    /// The value.
    pub const fn value(self) -> Value {
        self.value
    }
}

/// One inference of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Link {
    from: Node,
    to: Node,
    strong: bool,
}

impl Link {
    /// "If not `from`, then `to`."
    pub(crate) const fn strong(from: Node, to: Node) -> Self {
        Self {
            from,
            to,
            strong: true,
        }
    }

    /// "If `from`, then not `to`."
    pub(crate) const fn weak(from: Node, to: Node) -> Self {
        Self {
            from,
            to,
            strong: false,
        }
    }

    /// Where the inference starts.
    pub const fn from(self) -> Node {
        self.from
    }

    /// Where it ends.
    pub const fn to(self) -> Node {
        self.to
    }

    /// True for "if not the first, then the second"; false for "if the first, then not the second".
    pub const fn is_strong(self) -> bool {
        self.strong
    }
}
