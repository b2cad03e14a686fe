//! The kernel of naked subsets, hidden subsets and fish.
//!
//! Each is one fact about a table in which every row must take a column of its own: if `k` rows have only `k`
//! columns between them, no other row can have any of those. In matching theory such rows are a Hall set; among
//! fish they are the base, and their columns the cover.
//!
//! ```text
//!                  rows              columns
//! naked subset     a house's cells   values
//! hidden subset    values            a house's cells
//! fish             lines             a value's places along them
//! ```
//!
//! Many tables are searched side by side, one in each lane of an array, which the compiler turns into vector code.
//!
//! ```text
//!              lane 0   lane 1   ...       a row's columns are bits
//! rows[0]       0011     0110
//! rows[1]       0011     1100              In lane 0, rows 0 and 1 have only two columns,
//! rows[2]       1110     1011              so row 2 loses its bit 0010.
//! ```
//!
//! The search picks sets of rows depth first, the same set in every lane. A further row can only add columns, so it
//! turns back as soon as every lane has too many.

use core::array;
use core::ops::ControlFlow::Continue;

use super::findings::Flow;
use crate::grid::{MAX_SIZE, ones};

/// Enough for a table for each value along rows, and another along columns.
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
    pub(super) fn each_cover(&self, size: usize, found: &mut dyn FnMut(Cover) -> Flow) -> Flow {
        let mut search = CoverSearch {
            tables: self,
            later: [[0; LANES]; MAX_SIZE],
            found,
        };
        for row in (1..self.size).rev() {
            search.later[row - 1] = zip(&search.later[row], &self.rows[row], |a, b| a | b);
        }
        match size {
            2 => search.extend::<2>(0, &[0; LANES], [0; LANES]),
            3 => search.extend::<3>(0, &[0; LANES], [0; LANES]),
            _ => search.extend::<4>(0, &[0; LANES], [0; LANES]),
        }
    }
}

struct CoverSearch<'a> {
    tables: &'a Tables,
    /// For each row, the columns of the rows after it.
    later: [Row; MAX_SIZE],
    found: &'a mut dyn FnMut(Cover) -> Flow,
}

impl CoverSearch<'_> {
    /// Adds each later row to `chosen`, whose columns are `used`. `passed` has those of the rows left out so far.
    fn extend<const SIZE: usize>(&mut self, chosen: u32, used: &Row, mut passed: Row) -> Flow {
        let missing = SIZE - chosen.count_ones() as usize;
        let start = chosen.checked_ilog2().map_or(0, |last| last as usize + 1);
        for row in start..(self.tables.size + 1).saturating_sub(missing) {
            let own = &self.tables.rows[row % MAX_SIZE];
            let rows = chosen | (1 << row);
            // A settled row is in no cover, so it spoils its lane with every column.
            let used = zip(used, own, |used, own| {
                used | own | all_if(has_at_most::<1>(own))
            });
            // The columns of the lanes that can still be a cover, and nothing in the other lanes.
            let fitting = zip(&used, &used, |used, _| {
                used & all_if(has_at_most::<SIZE>(used))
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
    fn report(&mut self, rows: u32, used: &Row, excluded: &Row) -> Flow {
        for lane in 0..LANES {
            // Fewer columns than rows is a contradiction, and no cover.
            if excluded[lane] != 0 && used[lane].count_ones() == rows.count_ones() {
                (self.found)(Cover {
                    lane,
                    rows,
                    columns: used[lane].into(),
                })?;
            }
        }
        Continue(())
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

/// Every bit or none, so that a condition needs no branch.
#[inline]
fn all_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

/// Whether at most `COUNT` bits are set. Unlike counting them, this has a vector form everywhere.
#[inline]
fn has_at_most<const COUNT: usize>(mut bits: u16) -> bool {
    for _ in 0..COUNT {
        bits &= bits.wrapping_sub(1);
    }
    bits == 0
}
