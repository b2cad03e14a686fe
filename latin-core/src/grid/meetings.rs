//! The houses that a set of cells meets once or twice, counted for several rows at a time.
//!
//! That takes no branch, which makes it faster than going through the cells one by one. As many whole rows as fit are
//! taken as one word, in which each row is a field. Arithmetic on the word then works on every row, as long as nothing
//! carries from one field into the next. With rows of four bits:
//!
//! ```text
//!   three rows                     0110 0000 1000
//!   without their top bits         0110 0000 0000
//!   plus 0111 in each field        1101 0111 0111     a top bit is set if a lower bit was
//!   or the rows, top bits alone    1000 0000 1000     the rows that have a cell
//! ```
//!
//! The same is done once each row has lost its lowest cell, which leaves those that have two.

use super::{Bits, HouseMask};

/// The lines of a grid of `size` that hold at least one of `cells`, and those that hold at least two.
#[inline]
pub(super) fn line_meetings<const W: usize>(cells: Bits<W>, size: usize) -> [HouseMask; 2] {
    let (mut rows_once, mut rows_twice) = (0, 0);
    let (mut columns_once, mut columns_twice) = (0, 0);
    // The bound is a constant so that the loop can be unrolled.
    for first in (0..Bits::<W>::STRIDE).step_by(Rows::<W>::COUNT) {
        if first >= size {
            break;
        }
        let rows = Rows::of(cells, first);
        rows_once |= rows.not_empty() << first;
        rows_twice |= rows.without_lowest_cells().not_empty() << first;
        columns_twice |= columns_once & rows.0;
        columns_once |= rows.0;
    }

    // The fields are folded onto each other by halves, until the first has all the columns.
    let mut fields = Rows::<W>::COUNT;
    while fields > 1 {
        fields = fields.div_ceil(2);
        let width = fields * Bits::<W>::STRIDE;
        let (upper_once, upper_twice) = (columns_once >> width, columns_twice >> width);
        let lower = (1 << width) - 1;
        columns_twice = (columns_twice | upper_twice | (columns_once & upper_once)) & lower;
        columns_once = (columns_once | upper_once) & lower;
    }
    [
        rows_once | (columns_once << size),
        rows_twice | (columns_twice << size),
    ]
}

/// The same for the boxes of a classic 9x9, numbered from 0.
#[inline]
pub(super) fn box_meetings<const W: usize>(cells: Bits<W>) -> [HouseMask; 2] {
    let (mut once, mut twice) = (0, 0);
    for first in [0, 3, 6] {
        let [top, middle, bottom] = [0, 1, 2].map(|row| cells.row(first + row) as usize % 512);
        let columns_once = top | middle | bottom;
        let columns_twice = (top & middle) | ((top | middle) & bottom);
        // A box has two cells if it has two columns, or one column twice.
        let [with_a_column, with_two_columns] = BOXES_BY_COLUMNS[columns_once];
        let [with_a_column_twice, _] = BOXES_BY_COLUMNS[columns_twice];
        once |= HouseMask::from(with_a_column) << first;
        twice |= HouseMask::from(with_two_columns | with_a_column_twice) << first;
    }
    [once, twice]
}

/// For each set of columns, the boxes of a band that have at least one of them, and those that have at least two.
static BOXES_BY_COLUMNS: [[u8; 2]; 512] = {
    let mut table = [[0; 2]; 512];
    let mut entry = 0_usize;
    while entry < 3 * 512 {
        let (columns, stack) = (entry / 3, entry % 3);
        let count = ((columns >> (3 * stack)) & 0b111).count_ones();
        table[columns][0] |= ((count >= 1) as u8) << stack;
        table[columns][1] |= ((count >= 2) as u8) << stack;
        entry += 1;
    }
    table
};

/// Rows side by side in one word.
#[derive(Clone, Copy)]
struct Rows<const W: usize>(u64);

impl<const W: usize> Rows<W> {
    const WIDTH: usize = Bits::<W>::STRIDE;
    const COUNT: usize = 64 / Self::WIDTH;
    /// The lowest and the top bit of each field, and all the bits below the top ones.
    const LOWEST: u64 = bits_apart(Self::WIDTH, Self::COUNT);
    const TOP: u64 = Self::LOWEST << (Self::WIDTH - 1);
    const BELOW_TOP: u64 = Self::TOP - Self::LOWEST;

    /// Those of `cells` from the row `first` on.
    #[inline]
    fn of(cells: Bits<W>, first: usize) -> Self {
        let count = Self::COUNT.min(Self::WIDTH - first);
        Self(cells.word_at_row(first) & (u64::MAX >> (64 - count * Self::WIDTH)))
    }

    /// With its top bit set, a field has something to borrow from, even if its row is empty.
    #[inline]
    const fn without_lowest_cells(self) -> Self {
        Self(self.0 & ((self.0 | Self::TOP) - Self::LOWEST))
    }

    /// A bit for each row that has a cell.
    #[inline]
    const fn not_empty(self) -> u64 {
        let top_bits = (((self.0 & Self::BELOW_TOP) + Self::BELOW_TOP) | self.0) & Self::TOP;
        // The bits are WIDTH apart, and the factor's are one less. So the product has copies of the bits, each copy
        // moved one place further than the last, and at one place a bit of each stands side by side.
        let factor = const { bits_apart(Self::WIDTH - 1, Self::COUNT) };
        let side_by_side = Self::COUNT * (Self::WIDTH - 1);
        (top_bits.wrapping_mul(factor) >> side_by_side) & ((1 << Self::COUNT) - 1)
    }
}

/// `count` bits from bit 0 on, that are `distance` apart.
const fn bits_apart(distance: usize, count: usize) -> u64 {
    let mut bits = 0;
    let mut placed = 0;
    while placed < count {
        bits |= 1 << (placed * distance);
        placed += 1;
    }
    bits
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::grid::Cell;

    fn assert_agrees_with_counting<const W: usize>() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for size in 2..=Bits::<W>::STRIDE {
            for percent in 0..=100 {
                let mut cells = Bits::<W>::EMPTY;
                let (mut once, mut twice) = (0, 0);
                for cell in Cell::all(size).filter(|_| rng.random_ratio(percent, 100)) {
                    cells |= Bits::of(Bits::<W>::index(cell));
                    let lines = (1 << cell.row()) | (1 << (size + cell.column()));
                    twice |= once & lines;
                    once |= lines;
                }
                assert_eq!(
                    line_meetings(cells, size),
                    [once, twice],
                    "{size} {cells:?}"
                );
            }
        }
    }

    #[test]
    fn a_box_is_met_twice_in_one_column_or_in_two() {
        let cells =
            [(0, 0), (2, 0), (3, 4), (4, 5), (8, 8)].map(|(row, column)| Cell::new(row, column));
        let cells: Bits<2> = cells.into_iter().map(Bits::<2>::index).collect();
        assert_eq!(box_meetings(cells), [0b100_010_001, 0b000_010_001]);
    }

    #[test]
    fn every_width_and_size_agrees_with_counting_cell_by_cell() {
        assert_agrees_with_counting::<1>();
        assert_agrees_with_counting::<2>();
        assert_agrees_with_counting::<4>();
    }
}
