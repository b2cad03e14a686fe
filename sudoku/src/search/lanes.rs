//! A vector with a lane for each box, and the moves between its lanes.
//!
//! The lanes are four rows of four, laid out as the boxes are, with a last row and column that copy
//! the first. A *band* is three boxes side by side, and a *stack* three above each other. Rotating
//! a vector brings each box the lane of a neighbour in its band or stack, and keeps the copies true:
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

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

/// Sixteen bits for each box.
pub(super) type Lanes<S> = u16x16<S>;

/// Gives each box the lane of the one `steps` to its right, going round.
#[inline(always)]
pub(super) fn rotate_band<S: Simd>(lanes: Lanes<S>, steps: usize) -> Lanes<S> {
    const ROW_AND_HALF: usize = 0b0_1001;
    const SOURCES: [[u8; 32]; 3] = rotations(1, ROW_AND_HALF);
    lanes.swizzle_dyn_within_blocks(u8x32::load_array(lanes.simd, SOURCES[steps]))
}

/// Gives each box the lane of the one `steps` below it, going round.
#[inline(always)]
pub(super) fn rotate_stack<S: Simd>(lanes: Lanes<S>, steps: usize) -> Lanes<S> {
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
pub(super) fn without_lowest<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes & (lanes - 1)
}
