//! The candidates of a 9x9 grid in nine vectors, and the moves between their lanes.
//!
//! Sudoku's search and the board's singles both use this layout. It holds no reasoning, so each of
//! those is still a check on the other.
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
//!
//! A *band* is three boxes side by side, and a *stack* three above each other. Rotating a vector
//! brings each box the lane of a neighbour in its band or stack, and keeps the copies true:
//!
//! ```text
//!   the box in each lane     rotate_band by 1     rotate_stack by 1
//!        0 1 2 0                 1 2 0 1              3 4 5 3
//!        3 4 5 3                 4 5 3 4              6 7 8 6
//!        6 7 8 6                 7 8 6 7              0 1 2 0
//!        0 1 2 0                 1 2 0 1              3 4 5 3
//! ```
//!
//! The processor shuffles bytes, so a rotation is a table of the byte that each byte comes from.
//! The tables fold to constants once these functions are inlined. A byte's number has three fields:
//!
//! ```text
//!      4   3   2   1     0
//!    |  row  | column | half of the lane |
//! ```

#![expect(
    clippy::inline_always,
    reason = "a function gets the chosen instruction set only by being inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{Level as InstructionSet, u8x32, u16x16};

use crate::grid::Value;

/// Sixteen bits for each box.
pub type Lanes<S> = u16x16<S>;

/// The bits of all nine values.
pub const ALL_VALUES: u16 = 0x1ff;

/// The lane of each box, leaving out the copies.
pub const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// The [indices](cell_indices) of cells that are listed row by row.
pub const READING_ORDER: [[u8; 9]; 9] = cell_indices(9);

/// The best instruction set that this processor is known to have.
#[inline]
pub fn best_instruction_set() -> InstructionSet {
    InstructionSet::try_detect().unwrap_or(InstructionSet::baseline())
}

/// The index, `row * stride + column`, of the cell at each position of each box.
///
/// It is meant for a constant, since the divisions would cost more than all that is done with the cells.
pub const fn cell_indices(stride: usize) -> [[u8; 9]; 9] {
    let mut indices = [[0; 9]; 9];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        indices[3 * (row % 3) + column % 3][3 * (row / 3) + column / 3] =
            (row * stride + column) as u8;
        cell += 1;
    }
    indices
}

/// The nine vectors in which each cell has the values that `values_of` gives for its index.
#[inline(always)]
pub fn load<S: Simd>(
    simd: S,
    indices: &[[u8; 9]; 9],
    values_of: impl Fn(usize) -> u16,
) -> [Lanes<S>; 9] {
    let mut boxes = [[0; 16]; 9];
    for (lanes, indices) in boxes.iter_mut().zip(indices) {
        for (lane, &index) in BOX_LANES.into_iter().zip(indices) {
            lanes[lane] = values_of(index.into());
        }
    }
    let mut cells = [Lanes::splat(simd, 0); 9];
    for (cell, lanes) in cells.iter_mut().zip(boxes) {
        // To rotate by no steps fills in the copies.
        *cell = rotate_stack(rotate_band(Lanes::load_array(simd, lanes), 0), 0);
    }
    cells
}

/// Calls `store` with the index and the values of each cell.
#[inline(always)]
pub fn unload<S: Simd>(
    cells: &[Lanes<S>; 9],
    indices: &[[u8; 9]; 9],
    mut store: impl FnMut(usize, u16),
) {
    for (lanes, indices) in cells.iter().zip(indices) {
        for (lane, &index) in BOX_LANES.into_iter().zip(indices) {
            store(index.into(), lanes.as_array()[lane]);
        }
    }
}

/// The vectors of `givens`, in which every other cell has all nine values. A given above 9 leaves its cell none.
#[inline(always)]
pub fn of_givens<S: Simd>(simd: S, givens: &[Option<Value>; 81]) -> [Lanes<S>; 9] {
    // Turning numbers into bits in reading order takes a few vector instructions for all the cells.
    let mut values = [0; 128];
    for (values, given) in values.iter_mut().zip(givens) {
        let number = given.map_or(0, Value::get) as u32;
        let bit = ((1_u32 << (number % 32)) >> 1) as u16;
        *values = if number == 0 {
            ALL_VALUES
        } else {
            bit & ALL_VALUES
        };
    }
    load(simd, &READING_ORDER, |index| values[index % 128])
}

/// Gives each box the lane of the one `steps` to its right, going round.
#[inline(always)]
pub fn rotate_band<S: Simd>(lanes: Lanes<S>, steps: usize) -> Lanes<S> {
    const ROW_AND_HALF: usize = 0b0_1001;
    const SOURCES: [[u8; 32]; 3] = rotations(1, ROW_AND_HALF);
    lanes.swizzle_dyn_within_blocks(u8x32::load_array(lanes.simd, SOURCES[steps]))
}

/// Gives each box the lane of the one `steps` below it, going round.
#[inline(always)]
pub fn rotate_stack<S: Simd>(lanes: Lanes<S>, steps: usize) -> Lanes<S> {
    const COLUMN_AND_HALF: usize = 0b0_0111;
    const SOURCES: [[u8; 32]; 3] = rotations(3, COLUMN_AND_HALF);
    lanes.swizzle_dyn(u8x32::load_array(lanes.simd, SOURCES[steps]))
}

/// For 0, 1 and 2 steps, the byte that each byte comes from. The two bits of its number at `shift` count on, and those of
/// `kept` stay.
///
/// These must be constants. The optimiser does not always fold them, and the search then takes four times the instructions.
const fn rotations(shift: usize, kept: usize) -> [[u8; 32]; 3] {
    let mut sources = [[0; 32]; 3];
    let mut place = 0;
    while place < 3 * 32 {
        let (steps, byte) = (place / 32, place % 32);
        let line = ((byte >> shift) % 4 + steps) % 3;
        sources[steps][byte] = ((byte & kept) | (line << shift)) as u8;
        place += 1;
    }
    sources
}

/// Each lane without its lowest set bit.
#[inline(always)]
pub fn without_lowest<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes & (lanes - 1)
}

/// The values that are in at least one of three vectors.
#[inline(always)]
pub fn in_any<S: Simd>([first, second, third]: [Lanes<S>; 3]) -> Lanes<S> {
    first | second | third
}

/// The values that are in at least two of three vectors.
#[inline(always)]
pub fn in_several<S: Simd>([first, second, third]: [Lanes<S>; 3]) -> Lanes<S> {
    (first & second) | ((first | second) & third)
}
