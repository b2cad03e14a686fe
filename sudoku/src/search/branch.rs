//! Where to guess: the cell with the fewest values, and among those the one with the most candidates in its houses.
//!
//! The field calls this minimum remaining values, with ties broken by degree. Any open cell would
//! give the same answers; this one gives a small tree. Each cell gets a 16-bit key, so that one
//! minimum over the vectors makes the whole choice:
//!
//! ```text
//!    15      12 11                    4 3        0
//!   | values-2 | 255 - spare in houses | position |
//! ```
//!
//! A cell's spare values are all but one. In a settled cell the top field wraps round to 15, so it
//! sorts after every open cell. A cell's box, row and column hold 21 cells with at most 8 spare
//! values each, so the middle field can't overflow. The lane of the least key gives the box.

use fearless_simd::prelude::*;

use super::lanes::{Board, Lanes, along_band, along_stack};

/// A cell to guess in.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    position: usize,
    lane: u16,
}

/// The box of each lane, as the lane that it copies. The parent module draws the lanes.
const OWNERS: [u16; 16] = [0, 1, 2, 0, 4, 5, 6, 4, 8, 9, 10, 8, 0, 1, 2, 0];

const VALUES_SHIFT: u32 = 12;
const HOUSES_SHIFT: u32 = 4;
const POSITION_MASK: u16 = (1 << HOUSES_SHIFT) - 1;

/// The cell with the least key. None if the grid is full.
#[inline(always)]
pub(super) fn choose<S: Simd>(board: &Board<S>) -> Option<Choice> {
    let mut spare = board.0;
    for cell in &mut spare {
        *cell = cell.count_ones() - 1;
    }
    let [a, b, c, d, e, f, g, h, i] = spare;
    let (mut rows, mut columns) = (
        [a + b + c, d + e + f, g + h + i],
        [a + d + g, b + e + h, c + f + i],
    );
    let boxes = rows[0] + rows[1] + rows[2];
    if boxes.simd_eq(0).all_true() {
        return None;
    }
    // A row's total takes in its own box, and a column's leaves it out, so each cell counts once.
    for line in 0..3 {
        rows[line] = along_band(rows[line], 1) + along_band(rows[line], 2) + boxes;
        columns[line] = along_stack(columns[line], 1) + along_stack(columns[line], 2);
    }
    let mut best = Lanes::splat(a.simd, u16::MAX);
    for (position, spare) in spare.into_iter().enumerate() {
        let houses = Lanes::splat(a.simd, 255) - rows[position / 3] - columns[position % 3];
        let key = ((spare - 1) << VALUES_SHIFT) + position as u16 + (houses << HOUSES_SHIFT);
        best = best.min(key);
    }
    let key = best.reduce_min();
    let lane = best.simd_eq(key).to_bitmask().trailing_zeros() as u16;
    Some(Choice {
        // The remainder only spares later bounds checks.
        position: usize::from(key & POSITION_MASK) % 9,
        lane,
    })
}

impl Choice {
    /// Gives the cell its lowest value, and returns the board on which it has the others.
    #[inline(always)]
    pub(super) fn split<S: Simd>(self, board: &mut Board<S>) -> Board<S> {
        let cells = board.0[self.position];
        let is_chosen = Lanes::load_array(cells.simd, OWNERS).simd_eq(self.lane);
        let mut other = *board;
        other.0[self.position] = is_chosen.select(cells & (cells - 1), cells);
        board.0[self.position] = is_chosen.select(cells & !(cells - 1), cells);
        other
    }
}
