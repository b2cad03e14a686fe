//! The board as code outside the core sees it.

use alloc::sync::Arc;
use core::fmt;

use super::Board;
use crate::grid::{
    Bits, Candidate, Cell, CellSet, Constraint, House, Layout, Relation, Value, ValueSet,
};

/// A look at the candidates of a solve in progress. A cell that is off the grid has none.
#[derive(Clone, Copy)]
pub struct View<'a> {
    layout: &'a Layout,
    relations: &'a [Relation],
    constraints: &'a [Arc<dyn Constraint>],
    size: usize,
    // A finder asks about single cells in its inner loop, so those questions are answered from the
    // board's own tables, with no dynamic call. A cell's index is `row * stride + column`.
    stride: usize,
    values: &'a [ValueSet],
    open: &'a [u64],
    board: &'a (dyn Places + Sync),
}

/// The questions whose answers depend on the board's width.
trait Places {
    fn open(&self) -> CellSet;
    fn places(&self, value: Value) -> CellSet;
}

impl<const W: usize> Places for Board<'_, W> {
    fn open(&self) -> CellSet {
        Board::open(self).into()
    }

    fn places(&self, value: Value) -> CellSet {
        if self.all_values().contains(value) {
            Board::places(self, value).into()
        } else {
            CellSet::EMPTY
        }
    }
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new<const W: usize>(board: &'a Board<'a, W>) -> Self {
        Self {
            layout: board.rules.layout,
            relations: board.rules.relations,
            constraints: board.rules.constraints,
            size: board.geometry().size,
            stride: Bits::<W>::STRIDE,
            values: board.values_by_cell(),
            open: board.open_words(),
            board,
        }
    }

    /// The layout. Its [peers](Layout::peers) include the cells that share an all-different constraint.
    #[inline]
    pub const fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// The relations between cells.
    #[inline]
    pub const fn relations(&self) -> &'a [Relation] {
        self.relations
    }

    /// The constraints.
    #[inline]
    pub const fn constraints(&self) -> &'a [Arc<dyn Constraint>] {
        self.constraints
    }

    /// What `cell` can hold. For a filled cell that is its value alone.
    #[inline]
    pub fn values(&self, cell: Cell) -> ValueSet {
        match self.index(cell) {
            Some(index) => self.values.get(index).copied().unwrap_or_default(),
            None => ValueSet::EMPTY,
        }
    }

    /// The value of `cell`, if it is filled.
    #[inline]
    pub fn entry(&self, cell: Cell) -> Option<Value> {
        if self.is_open(cell) {
            None
        } else {
            self.values(cell).first()
        }
    }

    /// Whether `cell` is yet to be filled.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        match self.index(cell) {
            Some(index) => self.open[index / 64] & (1 << (index % 64)) != 0,
            None => false,
        }
    }

    /// The cells that are yet to be filled.
    pub fn open(&self) -> CellSet {
        self.board.open()
    }

    /// The open cells that can hold `value`.
    pub fn places(&self, value: Value) -> CellSet {
        self.board.places(value)
    }

    /// The open cells of `house` that can hold `value`.
    pub fn places_in(&self, house: House, value: Value) -> CellSet {
        self.places(value) & self.layout.cells(house)
    }

    /// Whether `candidate` is still possible in a cell that is not yet filled.
    #[inline]
    pub(crate) fn offers(&self, candidate: Candidate) -> bool {
        self.values(candidate.cell()).contains(candidate.value()) && self.is_open(candidate.cell())
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        if cell.row().max(cell.column()) < self.size {
            Some(cell.row() * self.stride + cell.column())
        } else {
            None
        }
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map()
            .entries(Cell::all(self.size).map(|cell| (cell, self.values(cell))))
            .finish()
    }
}
