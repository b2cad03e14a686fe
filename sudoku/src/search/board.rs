//! The candidates of a 9x9 grid, in nine vectors.
//!
//! A cell is known by its box and by its *position* in that box. The position picks one of the
//! nine vectors, and the box picks a lane of it. The lane holds the cell's values, with bit 0 for
//! the value 1.
//!
//! ```text
//!   positions in a box     the 16 lanes of a vector     the box in each lane
//!      0 1 2   a b c            0  1  2 |  3                 0 1 2 | 0
//!      3 4 5   d e f            4  5  6 |  7                 3 4 5 | 3
//!      6 7 8   g h i            8  9 10 | 11                 6 7 8 | 6
//!                              ---------+---                 ------+--
//!                              12 13 14 | 15                 0 1 2 | 0
//! ```
//!
//! The code calls the nine vectors `a` to `i` where it needs them all. Seven lanes are spare, so the
//! fourth row and column of lanes copy the first. Every operation treats a copy as it does the
//! original, so a test of "any lane" or "all lanes" needs no mask.
//!
//! For example, R5C7 is in the right box of the middle band, at the left of its middle row. That is position 3, so the cell is
//! lane 6 of vector `d`. If it can be 2 or 3, that lane holds `0b110`. And `d | e | f` gives, for
//! all nine boxes at once, the values that their middle rows can hold.

use fearless_simd::prelude::*;
use latin_core::{Grid, Value};

use super::lanes::Lanes;

/// The bits of all nine values.
pub(super) const ALL_VALUES: u16 = 0x1ff;

/// The lane of each box, leaving out the copies.
const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// A cell's values by its given, with 0 for none. A given above 9 leaves it no value.
const VALUES_BY_GIVEN: [u16; 17] = [
    ALL_VALUES, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0, 0,
];

/// The nine vectors, by position.
#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd>(pub(super) [Lanes<S>; 9]);

impl<S: Simd> Board<S> {
    /// The board on which each given has its value, and every other cell all nine.
    #[inline(always)]
    pub(super) fn new(simd: S, givens: &[Option<Value>; 81]) -> Self {
        let mut board = [Lanes::splat(simd, 0); 9];
        for (position, lanes) in board.iter_mut().enumerate() {
            let mut cells = [0; 16];
            for (lane, values) in cells.iter_mut().enumerate() {
                let given = givens[cell_index(position, lane)].map_or(0, Value::get);
                // The remainder only spares a bounds check.
                *values = VALUES_BY_GIVEN[given % VALUES_BY_GIVEN.len()];
            }
            *lanes = Lanes::load_array(simd, cells);
        }
        Self(board)
    }

    /// The grid, once every cell has one value.
    #[inline(always)]
    pub(super) fn to_grid(self) -> Option<Grid> {
        let mut numbers = [0; 81];
        for (position, lanes) in self.0.iter().enumerate() {
            for lane in BOX_LANES {
                let values = lanes.as_array()[lane];
                numbers[cell_index(position, lane)] = values.trailing_zeros() as u8 + 1;
            }
        }
        Grid::from_numbers(&numbers).ok()
    }
}

/// The number of a cell in reading order. A lane that is a copy gives the cell that it copies.
#[inline(always)]
pub(super) const fn cell_index(position: usize, lane: usize) -> usize {
    let (band, stack) = (lane / 4 % 3, lane % 4 % 3);
    let (row, column) = (3 * band + position / 3, 3 * stack + position % 3);
    9 * row + column
}
