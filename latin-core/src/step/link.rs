//! The links of a chain, and their Eureka notation.

use alloc::string::String;
use core::fmt::Write;

use crate::grid::{Alphabet, Cell, CellSet, Value};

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
    pub(crate) const fn new(from: Node, to: Node, strong: bool) -> Self {
        Self { from, to, strong }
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

/// Writes links as `(1=2)r1c1-(2)r1c5=(2)r45c5`. Where one does not go on from the last, a new chain starts.
pub(super) fn eureka(links: &[Link], alphabet: Alphabet, size_needs_commas: bool) -> String {
    let mut text = String::new();
    for chain in links.chunk_by(|a, b| a.to == b.from) {
        text.push_str(if text.is_empty() { "(" } else { ", (" });
        let mut last = chain[0].from;
        text.push_str(alphabet.symbol(last.value));
        for link in chain {
            let sign = if link.strong { '=' } else { '-' };
            if link.to.cells == last.cells {
                text.push(sign);
            } else {
                let _ = write!(text, "){}{sign}(", cells(last.cells, size_needs_commas));
            }
            last = link.to;
            text.push_str(alphabet.symbol(last.value));
        }
        let _ = write!(text, "){}", cells(last.cells, size_needs_commas));
    }
    text
}

/// Writes cells of one row or column as `r4c789`, and any others one by one.
pub(super) fn cells(cells: CellSet, size_needs_commas: bool) -> String {
    let Some(first) = cells.first() else {
        return String::new();
    };
    let list = |number: fn(Cell) -> usize| -> String {
        cells
            .iter()
            .filter_map(|cell| char::from_digit(number(cell) as u32 + 1, 10))
            .collect()
    };
    if !size_needs_commas && cells.iter().all(|cell| cell.row() == first.row()) {
        alloc::format!("r{}c{}", first.row() + 1, list(Cell::column))
    } else if !size_needs_commas && cells.iter().all(|cell| cell.column() == first.column()) {
        alloc::format!("r{}c{}", list(Cell::row), first.column() + 1)
    } else {
        alloc::format!("{cells:#}").replace(' ', "")
    }
}
