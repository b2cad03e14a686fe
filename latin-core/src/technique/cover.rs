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

use core::ops::ControlFlow::Continue;

use super::findings::Search;
use crate::grid::{MAX_SIZE, ones};

/// For each row, its columns as bits. A row that is settled has none, or one of its own.
pub(super) type Table = [u32; MAX_SIZE];

/// Rows that use up as many columns, each as bits.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub(super) rows: u32,
    pub(super) columns: u32,
}

impl Cover {
    /// The rows and columns that the cover rules out.
    pub(super) fn excluded(self, table: &Table) -> impl Iterator<Item = (usize, usize)> {
        let others = table.iter().enumerate().filter(move |(row, _)| self.rows >> row & 1 == 0);
        others.flat_map(move |(row, columns)| ones(columns & self.columns).map(move |column| (row, column)))
    }
}

/// Calls `found` with each cover of `size` rows, among those with at least two columns.
#[inline]
pub(super) fn each_cover(table: &Table, size: usize, mut found: impl FnMut(Cover) -> Search) -> Search {
    let (mut eligible, mut unsettled) = (0, 0);
    for (row, &columns) in table.iter().enumerate() {
        eligible |= u32::from(exceeds(columns, 1) & !exceeds(columns, size)) << row;
        unsettled |= u32::from(columns != 0) << row;
    }
    if exceeds(eligible, size - 1) && exceeds(unsettled, size) {
        extend(table, size, eligible, size, Cover { rows: 0, columns: 0 }, &mut found)?;
    }
    Continue(())
}

fn extend(
    table: &Table,
    size: usize,
    mut eligible: u32,
    missing: usize,
    so_far: Cover,
    found: &mut impl FnMut(Cover) -> Search,
) -> Search {
    while let Some(row) = ones(eligible).next() {
        eligible &= eligible - 1;
        let cover = Cover { rows: so_far.rows | 1 << row, columns: so_far.columns | table[row % MAX_SIZE] };
        if exceeds(cover.columns, size) {
            continue;
        }
        if missing > 1 {
            extend(table, size, eligible, missing - 1, cover, found)?;
        } else if exceeds(cover.columns, size - 1) {
            found(cover)?;
        }
    }
    Continue(())
}

/// Whether more than `count` bits are set. For small counts this beats counting where `popcnt` can't be assumed.
#[inline]
fn exceeds(bits: u32, count: usize) -> bool {
    (0..count).fold(bits, |bits, _| bits & bits.wrapping_sub(1)) != 0
}

/// The table with its rows and columns exchanged.
#[inline]
pub(super) fn transposed(table: &Table) -> Table {
    // Swaps the off-diagonal blocks of 8, 4, 2 and 1 rows.
    let mut table = *table;
    for (width, mask) in [(8, 0x00FF), (4, 0x0F0F), (2, 0x3333), (1, 0x5555)] {
        for row in (0..MAX_SIZE).filter(|row| row & width == 0) {
            let swapped = (table[row] >> width ^ table[row + width]) & mask;
            table[row] ^= swapped << width;
            table[row + width] ^= swapped;
        }
    }
    table
}
