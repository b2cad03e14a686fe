//! Sets of cells, as callers see them.

use core::fmt;

use super::list::write_list;
use super::set_operators::set_operators;
use super::{Bits, Cell, MAX_SIZE};

/// The widest form. Its stride is `MAX_SIZE`, so a cell's bit is its index on the largest grid.
type Wide = Bits<4>;

/// A set of cells, with `|` for union, `&` for intersection and `-` for difference.
///
/// A cell that is off even the largest grid is never a member.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet(Wide);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(Wide::EMPTY);

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.index(MAX_SIZE).is_some_and(|index| self.0.has(index))
    }

    /// How many cells there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> Cells {
        Cells(self.0)
    }
}

impl Default for CellSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell.index(MAX_SIZE).map_or(Wide::EMPTY, Wide::of))
    }
}

impl<const W: usize> From<Bits<W>> for CellSet {
    #[inline]
    fn from(cells: Bits<W>) -> Self {
        Self(cells.widen())
    }
}

impl<const W: usize> From<CellSet> for Bits<W> {
    /// The cells must be on a grid that fits the width.
    #[inline]
    fn from(cells: CellSet) -> Self {
        cells.iter().map(Self::index).collect()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set |= cell;
        }
        set
    }
}

set_operators!(CellSet);

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Display for CellSet {
    /// Lists the cells: `R1C1, R1C2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(*self, f)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The cells of a [`CellSet`] in reading order.
#[derive(Clone, Debug)]
pub struct Cells(Wide);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.0.next().map(Wide::cell)
    }
}
