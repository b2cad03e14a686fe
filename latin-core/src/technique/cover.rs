//! The kernel of naked subsets, hidden subsets and fish.
//!
//! Each is one fact about a table in which every row must take a column of its own: if `k` rows have only `k`
//! columns between them, no other row can have any of those.
//!
//! ```text
//!                  rows              columns
//! naked subset     a house's cells   values
//! hidden subset    values            a house's cells
//! fish             lines             a value's places along them
//! ```
//!
//! Many tables are searched side by side, one in each lane of an array, which the compiler turns into vector code.

use core::array;
use core::ops::ControlFlow::Continue;

use super::findings::Search;
use crate::grid::{MAX_SIZE, ones};

pub(super) const LANES: usize = 2 * MAX_SIZE;

/// One row of each table, with its columns as bits. A row that is settled has none, or one of its own.
type Row = [u16; LANES];

#[derive(Clone, Copy)]
pub(super) struct Tables {
    pub(super) rows: [Row; MAX_SIZE],
    size: usize,
}

/// Rows of one table that use up as many columns, each as bits.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub(super) lane: usize,
    pub(super) rows: u32,
    pub(super) columns: u32,
}

impl Tables {
    /// Empty tables of `size` rows and columns.
    #[inline]
    pub(super) const fn new(size: usize) -> Self {
        Self {
            rows: [[0; LANES]; MAX_SIZE],
            size,
        }
    }

    /// Exchanges the rows and columns of each table.
    #[inline]
    pub(super) fn transpose(&mut self) {
        // Swaps the off-diagonal blocks of 8, 4, 2 and 1 rows.
        for (width, mask) in [(8, 0x00FF), (4, 0x0F0F), (2, 0x3333), (1, 0x5555)] {
            for block in self.rows.chunks_exact_mut(2 * width) {
                let (upper, lower) = block.split_at_mut(width);
                for (upper, lower) in upper
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(lower.as_flattened_mut())
                {
                    let swapped = (*upper >> width ^ *lower) & mask;
                    *upper ^= swapped << width;
                    *lower ^= swapped;
                }
            }
        }
    }

    /// The rows and columns that `cover` rules out.
    pub(super) fn excluded(&self, cover: Cover) -> impl Iterator<Item = (usize, usize)> {
        self.entries(cover.lane, !cover.rows, cover.columns)
    }

    /// The entries of one table in some of its rows and columns.
    pub(super) fn entries(
        &self,
        lane: usize,
        rows: u32,
        columns: u32,
    ) -> impl Iterator<Item = (usize, usize)> {
        let in_row = move |row: usize| {
            ones(u32::from(self.rows[row][lane]) & columns).map(move |column| (row, column))
        };
        ones(rows & ((1 << self.size) - 1)).flat_map(in_row)
    }

    /// Calls `found` with each cover of `size` unsettled rows, from 2 to 4, that rules something out.
    pub(super) fn each_cover(&self, size: usize, found: &mut dyn FnMut(Cover) -> Search) -> Search {
        let mut hunt = Hunt {
            tables: self,
            later: [[0; LANES]; MAX_SIZE],
            found,
        };
        for row in (1..self.size).rev() {
            hunt.later[row - 1] = zip(&hunt.later[row], &self.rows[row], |a, b| a | b);
        }
        match size {
            2 => hunt.extend::<2>(0, &[0; LANES], [0; LANES]),
            3 => hunt.extend::<3>(0, &[0; LANES], [0; LANES]),
            _ => hunt.extend::<4>(0, &[0; LANES], [0; LANES]),
        }
    }
}

struct Hunt<'a> {
    tables: &'a Tables,
    /// For each row, the columns of the rows after it.
    later: [Row; MAX_SIZE],
    found: &'a mut dyn FnMut(Cover) -> Search,
}

impl Hunt<'_> {
    /// Adds each later row to `chosen`, whose columns are `used`. `passed` has those of the rows left out so far.
    fn extend<const SIZE: usize>(&mut self, chosen: u32, used: &Row, mut passed: Row) -> Search {
        let missing = SIZE - chosen.count_ones() as usize;
        let start = chosen.checked_ilog2().map_or(0, |last| last as usize + 1);
        for row in start..(self.tables.size + 1).saturating_sub(missing) {
            let (own, rows) = (&self.tables.rows[row % MAX_SIZE], chosen | 1 << row);
            // A settled row spoils its lane with every column.
            let used = zip(used, own, |used, own| {
                used | own | all_if(without_lowest::<1>(own) == 0)
            });
            let fitting = zip(&used, &used, |used, _| {
                used & all_if(without_lowest::<SIZE>(used) == 0)
            });
            if missing > 1 {
                if is_any(&fitting) {
                    self.extend::<SIZE>(rows, &used, passed)?;
                }
            } else {
                let others = zip(&passed, &self.later[row % MAX_SIZE], |a, b| a | b);
                let excluded = zip(&fitting, &others, |a, b| a & b);
                if is_any(&excluded) {
                    self.report(rows, &used, &excluded)?;
                }
            }
            passed = zip(&passed, own, |a, b| a | b);
        }
        Continue(())
    }

    #[cold]
    fn report(&mut self, rows: u32, used: &Row, excluded: &Row) -> Search {
        let lanes = (0..LANES)
            .filter(|&lane| excluded[lane] != 0 && used[lane].count_ones() == rows.count_ones());
        lanes
            .map(|lane| Cover {
                lane,
                rows,
                columns: used[lane].into(),
            })
            .try_for_each(&mut self.found)
    }
}

#[inline]
fn zip(a: &Row, b: &Row, combine: impl Fn(u16, u16) -> u16) -> Row {
    array::from_fn(|lane| combine(a[lane], b[lane]))
}

#[inline]
fn is_any(row: &Row) -> bool {
    row.iter().fold(0, |any, lane| any | lane) != 0
}

#[inline]
fn all_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

#[inline]
fn without_lowest<const COUNT: usize>(bits: u16) -> u16 {
    (0..COUNT).fold(bits, |bits, _| bits & bits.wrapping_sub(1))
}
