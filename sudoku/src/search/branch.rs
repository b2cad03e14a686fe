//! Where to guess: the cell with the fewest values, and of those the one with the most choice around it.
//!
//! The field calls this minimum remaining values, with ties broken by a weighted degree. Any cell that has a
//! choice would give the same answers. Few values make few branches, and a guess among many other
//! candidates removes more of them, so this cell tends to give a small tree.
//!
//! A cell's *surplus* is its number of values less one, so a filled cell has none. Its *degree* is
//! the total surplus of the 21 cells in its box, row and column, itself included.
//!
//! # The key
//!
//! Comparing cells one by one would be slow. So each gets a 16-bit key, with the thing that matters
//! most in the highest bits, and the cell with the least key is the one to guess in:
//!
//! ```text
//!    15         12 11            4 3        0
//!   | surplus - 1 | 255 - degree  | position |
//! ```
//!
//! - **Surplus less one** is 0 to 7 for a cell with a choice. For a filled cell it wraps round to
//!   15, which puts that cell last without any test.
//! - **The degree** is taken from 255 so that a higher one gives a lower key. It is at most
//!   21 × 8 = 168, so it stays in its field.
//! - **The position** in the box says which of the [board](super::board)'s nine vectors the key came
//!   from, which would otherwise be lost when they are merged.
//!
//! The minimum of the nine vectors, lane by lane, is the best key of each box. The least of those
//! is the winner: its low bits give the position, and the lane that holds it gives the box.
//!
//! # An example
//!
//! Suppose that only four cells have a choice. R5C2 shares a column with R1C2 and a row with R5C7,
//! and R5C7 shares a box with R6C8. In hexadecimal, each field of the key has its own digits.
//!
//! | Cell | Values | Surplus | Degree | Position | Lane | Key |
//! |---|---|---|---|---|---|---|
//! | R1C2 | 1, 2 | 1 | 1 + 2 = 3 | 1 | 0 | `0 FC 1` |
//! | R5C2 | 1, 2, 3 | 2 | 2 + 1 + 1 = 4 | 4 | 4 | `1 FB 4` |
//! | R5C7 | 2, 3 | 1 | 1 + 2 + 1 = 4 | 3 | 6 | `0 FB 3` |
//! | R6C8 | 3, 4 | 1 | 1 + 1 = 2 | 7 | 6 | `0 FD 7` |
//! | R9C9, a filled cell | 9 | 0 | 0 | 8 | 10 | `F FF 8` |
//!
//! R5C2 loses by its three values. Of the cells with two, R5C7 has the highest degree, so `0FB3` is
//! the least key: position 3 of the box in lane 6. The search goes on with 2 there, and the board
//! with 3 there waits.

use fearless_simd::prelude::*;

use super::board::Board;
use latin_core::lanes::{Lanes, rotate_band, rotate_stack, without_lowest};

const SURPLUS_SHIFT: u32 = 12;
const DEGREE_SHIFT: u32 = 4;
const DEGREE_FIELD_MAX: u16 = 255;
const POSITION_MASK: u16 = (1 << DEGREE_SHIFT) - 1;

/// For each lane, the lane that it is a copy of, or else its own number.
const ORIGINAL_LANES: [u16; 16] = [0, 1, 2, 0, 4, 5, 6, 4, 8, 9, 10, 8, 0, 1, 2, 0];

/// A cell to guess in.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    position: usize,
    /// The lane of the cell's box. It is never one of the copies.
    lane: u16,
}

/// The cell with the least key. None if the grid is full. Every cell must have a value left.
#[inline(always)]
pub(super) fn choose<S: Simd>(board: &Board<S>) -> Option<Choice> {
    let mut surplus = board.0;
    for cell in &mut surplus {
        *cell = cell.count_ones() - 1;
    }

    // The surplus within each box: by row, by column, and in all.
    let [a, b, c, d, e, f, g, h, i] = surplus;
    let mut rows = [a + b + c, d + e + f, g + h + i];
    let mut columns = [a + d + g, b + e + h, c + f + i];
    let boxes = rows[0] + rows[1] + rows[2];
    if boxes.simd_eq(0).all_true() {
        return None;
    }

    // A degree has three parts that don't overlap: the box, the row in the other two boxes of the
    // band, and the column in the other two of the stack. The box is added to the rows here, which
    // takes three additions where adding it to each position would take nine.
    for line in 0..3 {
        rows[line] = rotate_band(rows[line], 1) + rotate_band(rows[line], 2) + boxes;
        columns[line] = rotate_stack(columns[line], 1) + rotate_stack(columns[line], 2);
    }

    let simd = boxes.simd;
    let mut best_in_box = Lanes::splat(simd, u16::MAX);
    for (position, surplus) in surplus.into_iter().enumerate() {
        let degree_field =
            Lanes::splat(simd, DEGREE_FIELD_MAX) - rows[position / 3] - columns[position % 3];
        let key =
            ((surplus - 1) << SURPLUS_SHIFT) + position as u16 + (degree_field << DEGREE_SHIFT);
        best_in_box = best_in_box.min(key);
    }

    // Of several lanes with the least key, the first is taken. A copy comes after its original.
    let best = best_in_box.reduce_min();
    let lane = best_in_box.simd_eq(best).to_bitmask().trailing_zeros() as u16;
    Some(Choice {
        // The remainder only spares later bounds checks.
        position: usize::from(best & POSITION_MASK) % 9,
        lane,
    })
}

impl Choice {
    /// Gives the cell its lowest value, and returns the board on which it has the others.
    #[inline(always)]
    pub(super) fn split<S: Simd>(self, board: &mut Board<S>) -> Board<S> {
        let cells = board.0[self.position];
        let lowest = cells & !(cells - 1);

        // The lane's copies must change with it.
        let is_chosen = Lanes::load_array(cells.simd, ORIGINAL_LANES).simd_eq(self.lane);

        let mut other = *board;
        other.0[self.position] = is_chosen.select(without_lowest(cells), cells);
        board.0[self.position] = is_chosen.select(lowest, cells);
        other
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level as InstructionSet, dispatch};

    use super::*;
    use latin_core::lanes::{READING_ORDER, load};

    /// The board of the example above. Its filled cells all hold 9, which no key depends on.
    fn example<S: Simd>(simd: S) -> Board<S> {
        let values = |cell: usize| match (cell / 9 + 1, cell % 9 + 1) {
            (1, 2) => 0b0011,
            (5, 2) => 0b0111,
            (5, 7) => 0b0110,
            (6, 8) => 0b1100,
            _ => 1 << 8,
        };
        Board(load(simd, &READING_ORDER, values))
    }

    fn assert_example<S: Simd>(simd: S) {
        let mut board = example(simd);
        let choice = choose(&board).unwrap();
        assert_eq!((choice.position, choice.lane), (3, 6));

        let waiting = choice.split(&mut board);
        assert_eq!(board.0[3].as_array()[6], 0b010);
        assert_eq!(waiting.0[3].as_array()[6], 0b100);
    }

    #[test]
    fn the_guess_is_in_the_cell_with_the_fewest_values_and_the_highest_degree() {
        dispatch!(InstructionSet::baseline(), simd => assert_example(simd));
    }
}
