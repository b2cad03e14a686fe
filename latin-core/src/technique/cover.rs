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
//! Many tables are searched side by side, one in each lane of an array, in the best vector instructions that the
//! processor has.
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

#![expect(
    clippy::inline_always,
    reason = "a function gets the chosen instruction set only by being inlined"
)]

use core::ops::ControlFlow::Continue;

use fearless_simd::prelude::*;
use fearless_simd::{Level as InstructionSet, dispatch, u16x32};

use super::findings::Flow;
use crate::grid::{Geometry, MAX_SIZE, ones};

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
    instruction_set: InstructionSet,
}

/// Rows of one table (the base) and the columns that they use up (the cover), each as bits.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub(super) lane: usize,
    pub(super) rows: u32,
    pub(super) columns: u32,
}

/// Which covers to look for.
///
/// In a table with `n` undecided rows, a cover of `k` rows has a complement: the other `n - k` columns are found in the
/// other `n - k` rows alone. That is a cover of the transposed table, and rules out the same entries. So once the small
/// covers are used up, a large one is news only in a table with many undecided rows.
#[derive(Clone, Copy)]
pub(super) struct CoverSize {
    /// From 2 to 4.
    pub(super) rows: usize,
    /// The complements of up to this many rows are known to rule out nothing.
    pub(super) complements_used_up: usize,
}

impl CoverSize {
    pub(super) const fn of(rows: usize) -> Self {
        Self {
            rows,
            complements_used_up: 0,
        }
    }

    /// A table is worth searching only if it has more undecided rows than this.
    pub(super) const fn most_rows_to_skip(self) -> usize {
        self.rows + self.complements_used_up
    }
}

/// One set bit of a table.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Tables {
    /// Empty tables with as many rows and columns as the grid has.
    #[inline]
    pub(super) const fn new<const W: usize>(geometry: &Geometry<W>) -> Self {
        Self {
            rows: [[0; LANES]; MAX_SIZE],
            size: geometry.size,
            instruction_set: geometry.instruction_set,
        }
    }

    /// Exchanges the rows and columns of each table, which turns a naked subset's into a hidden subset's.
    ///
    /// A table is transposed by swapping its top right quarter with its bottom left one, and then
    /// transposing each quarter. So each pass swaps all the quarters of one width at once.
    pub(super) fn transpose(&mut self) {
        const { assert!(MAX_SIZE == 16) };
        // The mask has the columns of the left quarters. Column 0 is on the left, and is the lowest bit.
        dispatch!(self.instruction_set, simd => {
            self.swap_quarters(simd, 8, 0x00FF);
            self.swap_quarters(simd, 4, 0x0F0F);
            self.swap_quarters(simd, 2, 0x3333);
            self.swap_quarters(simd, 1, 0x5555);
        });
    }

    #[inline(always)]
    fn swap_quarters<S: Simd>(&mut self, simd: S, width: usize, mask: u16) {
        for block in self.rows.chunks_exact_mut(2 * width) {
            let (top_rows, bottom_rows) = block.split_at_mut(width);
            for (top_row, bottom_row) in top_rows.iter_mut().zip(bottom_rows) {
                let top = u16x32::load_array(simd, *top_row);
                let bottom = u16x32::load_array(simd, *bottom_row);
                let differences = ((top >> width as u32) ^ bottom) & mask;
                *top_row = (top ^ (differences << width as u32)).into();
                *bottom_row = (bottom ^ differences).into();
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
        dispatch!(self.instruction_set, simd => {
            let search = CoverSearch::new(simd, self);
            let none = Base::empty(simd);
            match row_count {
                2 => search.extend::<2>(&none, 2, #[inline(always)] |one| search.complete::<2>(one, found)),
                3 => search.extend::<3>(&none, 3, #[inline(always)] |one| {
                    search.extend::<3>(one, 2, #[inline(always)] |two| search.complete::<3>(two, found))
                }),
                _ => search.extend::<4>(&none, 4, #[inline(always)] |one| {
                    search.extend::<4>(one, 3, #[inline(always)] |two| {
                        search.extend::<4>(two, 2, #[inline(always)] |three| search.complete::<4>(three, found))
                    })
                }),
            }
        })
    }
}

/// The rows that have been chosen so far.
struct Base<S: Simd> {
    rows: u32,
    /// The row after the last of them.
    next: usize,
    /// Their columns. A lane in which one of them is decided has every column.
    used: u16x32<S>,
    /// The columns of the rows that were left out before `next`.
    skipped: u16x32<S>,
}

impl<S: Simd> Base<S> {
    #[inline(always)]
    fn empty(simd: S) -> Self {
        Self {
            rows: 0,
            next: 0,
            used: u16x32::splat(simd, 0),
            skipped: u16x32::splat(simd, 0),
        }
    }
}

struct CoverSearch<'a, S: Simd> {
    simd: S,
    tables: &'a Tables,
    /// Each row, but with every column where it is decided. Such a row is in no cover, so it spoils its lane.
    undecided: [u16x32<S>; MAX_SIZE],
    /// For each row, the columns of the rows after it.
    later: [u16x32<S>; MAX_SIZE],
}

impl<'a, S: Simd> CoverSearch<'a, S> {
    #[inline(always)]
    fn new(simd: S, tables: &'a Tables) -> Self {
        let mut later = u16x32::splat(simd, 0);
        let mut search = Self {
            simd,
            tables,
            undecided: [later; MAX_SIZE],
            later: [later; MAX_SIZE],
        };
        for row in (0..tables.size.min(MAX_SIZE)).rev() {
            let columns = search.row(row);
            let is_decided = beyond::<S, 1>(columns).simd_eq(0);
            search.undecided[row] = columns | is_decided.to_vector().cast_unsigned();
            search.later[row] = later;
            later |= columns;
        }
        search
    }

    /// Calls `next` with `base` and each later row that can still be part of a cover of `SIZE`, which lacks `missing`.
    #[inline(always)]
    fn extend<const SIZE: usize>(
        &self,
        base: &Base<S>,
        missing: usize,
        mut next: impl FnMut(&Base<S>) -> Flow,
    ) -> Flow {
        let mut skipped = base.skipped;
        for row in base.next..(self.tables.size + 1).saturating_sub(missing) {
            let used = base.used | self.undecided[row % MAX_SIZE];
            if beyond::<S, SIZE>(used).simd_eq(0).any_true() {
                next(&Base {
                    rows: base.rows | (1 << row),
                    next: row + 1,
                    used,
                    skipped,
                })?;
            }
            skipped |= self.row(row);
        }
        Continue(())
    }

    /// Tries each later row as the last of a cover of `SIZE`.
    #[inline(always)]
    fn complete<const SIZE: usize>(
        &self,
        base: &Base<S>,
        found: &mut dyn FnMut(Cover) -> Flow,
    ) -> Flow {
        let mut skipped = base.skipped;
        for row in base.next..self.tables.size {
            let used = base.used | self.undecided[row % MAX_SIZE];
            // `% MAX_SIZE` changes nothing, but spares a bounds check.
            let in_other_rows = skipped | self.later[row % MAX_SIZE];
            let is_useful = beyond::<S, SIZE>(used).simd_eq(0) & (used & in_other_rows).simd_ne(0);
            if is_useful.any_true() {
                report(
                    base.rows | (1 << row),
                    &used.into(),
                    is_useful.to_bitmask(),
                    found,
                )?;
            }
            skipped |= self.row(row);
        }
        Continue(())
    }

    #[inline(always)]
    fn row(&self, row: usize) -> u16x32<S> {
        u16x32::load_array(self.simd, self.tables.rows[row % MAX_SIZE])
    }
}

/// Reports the cover of `rows` in each of `lanes`, where it has the columns `used`.
#[cold]
fn report(rows: u32, used: &Row, lanes: u64, found: &mut dyn FnMut(Cover) -> Flow) -> Flow {
    for lane in ones(lanes) {
        // Fewer columns than rows is a contradiction, and no cover.
        if used[lane].count_ones() == rows.count_ones() {
            let columns = used[lane].into();
            found(Cover {
                lane,
                rows,
                columns,
            })?;
        }
    }
    Continue(())
}

/// The columns of each lane beyond its first `COUNT`. Unlike counting bits, this has a vector form everywhere.
#[inline(always)]
fn beyond<S: Simd, const COUNT: usize>(mut columns: u16x32<S>) -> u16x32<S> {
    for _ in 0..COUNT {
        columns &= columns - 1;
    }
    columns
}
