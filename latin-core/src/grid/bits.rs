//! Sets of cells as machine words, in three widths.
//!
//! A cell's bit is `row * STRIDE + column`, where the stride is fixed by the number of words:
//!
//! ```text
//! words   stride   largest grid
//!   1        8        8x8
//!   2       11       11x11
//!   4       16       16x16
//! ```
//!
//! A smaller grid leaves the end of each row unused. The stride is a constant so that turning a bit
//! into a cell takes no division at run time. With two words, a row may straddle them.
//!
//! Indices are always in range. Where one is taken modulo the width, that only shows the compiler
//! as much, and spares a bounds check.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::{Candidate, Cell, Value};

/// The positions of the set bits of `word`, lowest first.
#[inline]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    Bits([word.into()])
}

/// A set of cell indices. It is its own iterator, lowest index first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);
    /// The bits from one row to the next, which is also the most rows that fit.
    pub(crate) const STRIDE: usize = (64 * W).isqrt();

    /// The index of a cell that is on the grid.
    #[inline]
    pub(crate) const fn index(cell: Cell) -> usize {
        cell.row() * Self::STRIDE + cell.column()
    }

    /// The cell with this index.
    #[inline]
    pub(crate) const fn cell(index: usize) -> Cell {
        let index = index % (64 * W);
        Cell::new(index / Self::STRIDE, index % Self::STRIDE)
    }

    /// The set of `index` alone.
    #[inline]
    pub(crate) fn of(index: usize) -> Self {
        Self::of_if(index, true)
    }

    /// The set of `index` alone if `present`, else the empty set, without a branch.
    #[inline]
    pub(crate) fn of_if(index: usize, present: bool) -> Self {
        let bit = u64::from(present) << (index % 64);
        Self(core::array::from_fn(|word| {
            if word == index / 64 % W { bit } else { 0 }
        }))
    }

    #[inline]
    pub(crate) fn has(self, index: usize) -> bool {
        (self.0[index / 64 % W] >> (index % 64)) & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        // Joining the words first leaves one comparison, and no branch for each word.
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(mut self) -> Option<usize> {
        self.next()
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.0
    }

    /// The set in which word `n` is `word(n)`.
    #[inline]
    pub(crate) fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Self(core::array::from_fn(word))
    }

    /// Each index with `places` added, from 1 to 63. Those that pass the end are lost.
    #[inline]
    pub(crate) fn moved_up(self, places: usize) -> Self {
        Self::from_words(|word| {
            let carried = if word > 0 { self.0[word - 1] } else { 0 };
            (self.0[word] << places) | (carried >> (64 - places))
        })
    }

    /// Each index with `places` taken off, likewise.
    #[inline]
    pub(crate) fn moved_down(self, places: usize) -> Self {
        Self::from_words(|word| {
            let carried = if word + 1 < W { self.0[word + 1] } else { 0 };
            (self.0[word] >> places) | (carried << (64 - places))
        })
    }

    /// Whether every member of `other` is here too.
    #[inline]
    pub(crate) fn includes(self, other: Self) -> bool {
        (other & !self).is_empty()
    }

    /// `value` in each cell of the set.
    pub(crate) fn holding(self, value: Value) -> impl Iterator<Item = Candidate> + Clone {
        self.cells().map(move |cell| Candidate::new(cell, value))
    }

    /// The cells of the set, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.map(Self::cell)
    }

    /// The columns of the set's cells in `row`, one bit each.
    #[inline]
    pub(crate) fn row(self, row: usize) -> u32 {
        self.word_at_row(row) as u32 & ((1 << Self::STRIDE) - 1)
    }

    /// The 64 bits from the start of `row`. Those that lie past the end of the set mean nothing.
    #[inline]
    pub(super) fn word_at_row(self, row: usize) -> u64 {
        let start = row * Self::STRIDE;
        let (low, high) = (self.0[start / 64 % W], self.0[(start / 64 + 1) % W]);
        (join(low, high) >> (start % 64)) as u64
    }

    /// The same cells in the widest form.
    #[inline]
    pub(crate) fn widen(self) -> Bits<4> {
        let mut words = [0; 4];
        for row in 0..Self::STRIDE {
            let start = row * Bits::<4>::STRIDE;
            words[start / 64] |= u64::from(self.row(row)) << (start % 64);
        }
        Bits(words)
    }
}

/// Two words as one wide integer.
#[inline]
fn join(low: u64, high: u64) -> u128 {
    u128::from(low) | (u128::from(high) << 64)
}

#[expect(
    clippy::copy_iterator,
    reason = "a loop over a set is meant to leave the set as it is"
)]
impl<const W: usize> Iterator for Bits<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if let [low, high] = self.0.as_mut_slice() {
            // Two words are taken as one integer, so that crossing between them costs no branch.
            let both = join(*low, *high);
            // This clears the lowest bit, and ends the iteration if there is none.
            let rest = both & both.checked_sub(1)?;
            (*low, *high) = (rest as u64, (rest >> 64) as u64);
            return Some(both.trailing_zeros() as usize);
        }
        for (at, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(at * 64 + bit);
            }
        }
        None
    }

    /// A loop for each word is faster than `next`, which must find the first word that is not empty each time.
    #[inline]
    fn fold<T, F: FnMut(T, usize) -> T>(self, mut folded: T, mut add: F) -> T {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                folded = add(folded, at * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        folded
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        for index in indices {
            set |= Self::of(index);
        }
        set
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitXor for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(core::array::from_fn(|word| !self.0[word]))
    }
}

impl<const W: usize> BitAndAssign for Bits<W> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    /// Round-trips an irregular pattern of cells, on the largest grid of this width.
    fn assert_keeps_its_cells<const W: usize>() {
        let cells: Vec<_> = Cell::all(Bits::<W>::STRIDE)
            .filter(|cell| (cell.row() * 5 + cell.column()) % 3 != 1)
            .collect();
        let set: Bits<W> = cells.iter().map(|&cell| Bits::<W>::index(cell)).collect();
        assert_eq!(set.cells().collect::<Vec<_>>(), cells);
        assert_eq!(set.widen().cells().collect::<Vec<_>>(), cells);
        assert_eq!(set.len(), cells.len());
    }

    #[test]
    fn every_width_keeps_its_cells() {
        assert_keeps_its_cells::<1>();
        assert_keeps_its_cells::<2>();
        assert_keeps_its_cells::<4>();
    }
}
