//! The grid as vectors, and the moves between their lanes.

use core::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};
use latin_core::{Grid, Value};

/// Every value.
pub(super) const ALL: u16 = 0x1ff;

/// One position of each box.
pub(super) type Lanes<S> = u16x16<S>;

#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd>(pub(super) [Lanes<S>; 9]);

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, givens: &[Option<Value>; 81]) -> Self {
        const VALUES: [u16; 17] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0, 0];
        let mut board = [Lanes::splat(simd, 0); 9];
        for (position, lanes) in board.iter_mut().enumerate() {
            let mut cells = [0; 16];
            for (lane, values) in cells.iter_mut().enumerate() {
                *values = VALUES[givens[cell(position, lane)].map_or(0, Value::get) % VALUES.len()];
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
            for lane in [0, 1, 2, 4, 5, 6, 8, 9, 10] {
                numbers[cell(position, lane)] = lanes.as_array()[lane].trailing_zeros() as u8 + 1;
            }
        }
        Grid::from_numbers(&numbers).ok()
    }
}

/// The number of a cell in reading order.
#[inline(always)]
const fn cell(position: usize, lane: usize) -> usize {
    let (band, stack) = (lane / 4 % 3, lane % 4 % 3);
    (3 * band + position / 3) * 9 + 3 * stack + position % 3
}

/// Gives each box the lane of the one `steps` to its right, going round.
#[inline(always)]
pub(super) fn along_band<S: Simd>(lanes: Lanes<S>, steps: usize) -> Lanes<S> {
    let source = |byte: usize| (byte & 9 | ((byte / 2 % 4 + steps) % 3 * 2)) as u8;
    lanes.swizzle_dyn_within_blocks(u8x32::load_array(lanes.simd, array::from_fn(source)))
}

/// Gives each box the lane of the one `steps` below it, going round.
#[inline(always)]
pub(super) fn along_stack<S: Simd>(lanes: Lanes<S>, steps: usize) -> Lanes<S> {
    let source = |byte: usize| (byte & 7 | ((byte / 8 + steps) % 3 * 8)) as u8;
    lanes.swizzle_dyn(u8x32::load_array(lanes.simd, array::from_fn(source)))
}

/// `lanes` without the lowest value of each.
#[inline(always)]
pub(super) fn rest<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes & (lanes - 1)
}

/// The values that are in at least two of the three.
#[inline(always)]
pub(super) fn twice<S: Simd>([a, b, c]: [Lanes<S>; 3]) -> Lanes<S> {
    a & b | (a | b) & c
}

/// The values of each row of a box, and of each column.
#[inline(always)]
pub(super) fn lines<S: Simd>(cells: &[Lanes<S>; 9]) -> [[Lanes<S>; 3]; 2] {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    [
        [a | b | c, d | e | f, g | h | i],
        [a | d | g, b | e | h, c | f | i],
    ]
}
