//! Rows or columns, so that a fish is written once for both.

use super::cover::Tables;
use crate::board::Board;
use crate::grid::{Bits, Cell, House, HouseKind, MAX_SIZE, Value, ValueSet, ones};

/// The rows or the columns, as the base or the cover of a fish.
#[derive(Clone, Copy)]
pub(super) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// The places of each of `values` among `cells`, line by line.
    ///
    /// The first half of the lanes has a table of rows for each value, and the second half a table
    /// of columns.
    #[inline]
    pub(super) fn tables<const W: usize>(
        board: &Board<'_, W>,
        values: ValueSet,
        cells: Bits<W>,
    ) -> Tables {
        let mut tables = Tables::new(board.geometry());
        for value in values {
            let places = board.places(value) & cells;
            for row in 0..Bits::<W>::STRIDE {
                tables.rows[row][value.index()] = places.row(row) as u16;
            }
        }

        let mut by_column = tables;
        by_column.transpose();
        for (row, column) in tables.rows.iter_mut().zip(&by_column.rows) {
            row[MAX_SIZE..].copy_from_slice(&column[..MAX_SIZE]);
        }
        tables
    }

    /// The lines and the value that a lane of [`Self::tables`] is about.
    pub(super) const fn of_lane(lane: usize) -> (Self, Value) {
        let lines = if lane < MAX_SIZE {
            Self::Rows
        } else {
            Self::Columns
        };
        (lines, Value::at(lane % MAX_SIZE))
    }

    /// The lines that run the other way.
    pub(super) const fn crossing(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    /// The cell that is number `along` in `line`.
    pub(super) const fn cell(self, line: usize, along: usize) -> Cell {
        match self {
            Self::Rows => Cell::new(line, along),
            Self::Columns => Cell::new(along, line),
        }
    }

    /// The places of `value` in the lines whose bits are set in `lines`.
    pub(super) fn places<const W: usize>(
        self,
        board: &Board<'_, W>,
        lines: u32,
        value: Value,
    ) -> Bits<W> {
        let geometry = board.geometry();
        // Houses are numbered rows first, then columns.
        let first_house = match self {
            Self::Rows => 0,
            Self::Columns => geometry.size,
        };
        let mut cells = Bits::EMPTY;
        for line in ones(lines) {
            cells |= geometry.house(first_house + line);
        }
        cells & board.places(value)
    }

    /// The names of the lines whose bits are set in `lines`.
    pub(super) fn houses(self, lines: u32) -> impl Iterator<Item = House> + Clone {
        ones(lines).map(move |line| House::new(self.kind(), line))
    }

    const fn kind(self) -> HouseKind {
        match self {
            Self::Rows => HouseKind::Row,
            Self::Columns => HouseKind::Column,
        }
    }
}
