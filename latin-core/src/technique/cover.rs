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

/// Enough for a table for each value along the grid's rows, and another along its columns.
pub(super) const LANES: usize = 2 * MAX_SIZE;

/// A set of columns for each table, as bits: those of one row, or of several rows together.
///
/// A row is decided if it has one column or none. It stands for a cell or a value that is filled in or is a single,
/// or the lane has no table.
type Row = [u16; LANES];

/// Up to [`LANES`] square tables of bits, row by row.
#[derive(Clone, Copy)]
pub(super) struct Tables {
    pub(super) rows: [Row; MAX_SIZE],
    size: usize,
}

/// Rows of one table (the base) and the columns that they use up (the cover), each as bits.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub(super) lane: usize,
    pub(super) rows: u32,
    pub(super) columns: u32,
}

/// One set bit of a table.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) row: usize,
    pub(super) column: usize,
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

    /// Exchanges the rows and columns of each table, which turns a naked subset's into a hidden subset's.
    ///
    /// A table is transposed by swapping its top right quarter with its bottom left one, and then
    /// transposing each quarter. So each pass swaps all the quarters of one width at once.
    #[inline]
    pub(super) fn transpose(&mut self) {
        const { assert!(MAX_SIZE == 16) };
        // The mask has the columns of the left quarters. Column 0 is on the left, and is the lowest bit.
        for (width, mask) in [(8, 0x00FF), (4, 0x0F0F), (2, 0x3333), (1, 0x5555)] {
            for block in self.rows.chunks_exact_mut(2 * width) {
                let (top, bottom) = block.split_at_mut(width);
                let (top, bottom) = (top.as_flattened_mut(), bottom.as_flattened_mut());
                for (top, bottom) in top.iter_mut().zip(bottom) {
                    let differences = ((*top >> width) ^ *bottom) & mask;
                    *top ^= differences << width;
                    *bottom ^= differences;
                }
            }
        }
    }

    /// The entries that `cover` rules out: those in its columns and in other rows.
    pub(super) fn excluded(&self, cover: Cover) -> impl Iterator<Item = Entry> {
        self.entries(Cover {
            rows: !cover.rows,
            ..cover
        })
    }

    /// The entries in the rows and columns of `cover`.
    pub(super) fn entries(&self, cover: Cover) -> impl Iterator<Item = Entry> {
        let all_rows = (1 << self.size) - 1;
        ones(cover.rows & all_rows).flat_map(move |row| {
            let columns = u32::from(self.rows[row][cover.lane]) & cover.columns;
            ones(columns).map(move |column| Entry { row, column })
        })
    }

    /// Calls `found` with each cover of `row_count` undecided rows, from 2 to 4, that rules something out, until it
    /// breaks off.
    pub(super) fn each_cover(
        &self,
        row_count: usize,
        found: &mut dyn FnMut(Cover) -> Flow,
    ) -> Flow {
        debug_assert!((2..=4).contains(&row_count));
        let mut search = CoverSearch {
            tables: self,
            later: [[0; LANES]; MAX_SIZE],
            found,
        };
        for row in (1..self.size).rev() {
            search.later[row - 1] = union(&search.later[row], &self.rows[row]);
        }
        match row_count {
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
    /// Tries each later row as the next of the rows `chosen`, until there are `SIZE` of them.
    ///
    /// `used` has the columns of the chosen rows, and `skipped` those of the rows left out so far.
    fn extend<const SIZE: usize>(&mut self, chosen: u32, used: &Row, mut skipped: Row) -> Flow {
        let missing = SIZE - chosen.count_ones() as usize;
        let start = chosen.checked_ilog2().map_or(0, |last| last as usize + 1);
        let end = (self.tables.size + 1).saturating_sub(missing);
        for row in start..end {
            // `% MAX_SIZE` changes nothing, but spares a bounds check.
            let own = &self.tables.rows[row % MAX_SIZE];
            let rows = chosen | (1 << row);
            // A decided row is in no cover, so it spoils its lane with every column.
            let used =
                each_lane(|lane| used[lane] | own[lane] | all_if(has_at_most::<1>(own[lane])));
            // The columns of the lanes that can still be a cover, and nothing in the other lanes.
            let fitting = each_lane(|lane| used[lane] & all_if(has_at_most::<SIZE>(used[lane])));

            if missing > 1 {
                if is_any(&fitting) {
                    self.extend::<SIZE>(rows, &used, skipped)?;
                }
            } else {
                let in_other_rows = union(&skipped, &self.later[row % MAX_SIZE]);
                let excluded = each_lane(|lane| fitting[lane] & in_other_rows[lane]);
                if is_any(&excluded) {
                    self.report(rows, &used, &excluded)?;
                }
            }
            skipped = union(&skipped, own);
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
fn each_lane(columns: impl Fn(usize) -> u16) -> Row {
    array::from_fn(columns)
}

#[inline]
fn union(first: &Row, second: &Row) -> Row {
    each_lane(|lane| first[lane] | second[lane])
}

/// Whether any lane has a column. Unlike `any`, a fold has no early exit to stop vector code.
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
