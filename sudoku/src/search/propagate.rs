//! What follows without a guess: naked singles, hidden singles, pointing and claiming.
//!
//! It works on *segments*: the three cells that a box shares with a row, or with a column. A pass
//! has three stages, each for all boxes and values at once.
//!
//! 1. A cell with one value takes it from the cells of its box that have several. If two cells have
//!    the same one, the box lacks another value, which ends the pass.
//! 2. A value stays in a segment only if the rest of its band or stack can still hold it.
//! 3. A value with one row and one column left in a box goes where they cross.
//!
//! Stage 2 is the only one that looks outside a box. In a band, a value takes one segment of each
//! box, all in different rows. So it can be in the top row of a box only if the other two boxes can
//! hold it in the middle and bottom rows, one way round or the other. Here are one value's segments:
//!
//! ```text
//!              box 0  box 1  box 2             box 0  box 1  box 2
//!   top          x      x      x                 x      .      .
//!   middle       .      x      x       ->        .      x      x
//!   bottom       .      x      x                 .      x      x
//! ```
//!
//! Box 1 can't have it on top, since box 0 has it in neither of the other rows. That is pointing.
//! A filled cell clears its row in the same way, as stage 1 leaves its box only that segment.
//! Claiming is the same picture with rows and boxes exchanged. And a hidden single in a row is
//! claimed by its box, after which stage 3 finds it.

use fearless_simd::prelude::*;

use super::board::Board;
use latin_core::lanes::{
    ALL_VALUES, Lanes, in_any, in_several, rotate_band, rotate_stack, without_lowest,
};

/// The values of each box's three segments in one direction: top to bottom, or left to right.
type Segments<S> = [Lanes<S>; 3];

/// Makes passes until nothing changes. False if a rule breaks, so that the board has no answer.
///
/// A full board that passes is an answer. Each box has all nine values in its nine cells, and
/// stage 2 would have emptied a cell if a row or column had a value twice. The test of the boxes
/// sees the segments from before stage 3, which is enough, since the last pass changes nothing.
#[inline(always)]
pub(super) fn to_fixpoint<S: Simd>(board: &mut Board<S>) -> bool {
    let mut cells = board.0;
    let mut last_sum = Lanes::splat(cells[0].simd, 0);
    loop {
        // Stage 1.
        clear_boxes(&mut cells);

        // Stage 2: the values that each box's row segments and column segments may keep.
        let rows = supported(row_segments(&cells), rotate_band);
        let columns = supported(column_segments(&cells), rotate_stack);

        // Stage 3. A cell that holds a hidden single of its box loses its other values. If it holds
        // two, the board is dead, which shows once a guess between them leaves the box without one.
        // The mask also has values that are placed or absent, which do no harm.
        let hidden_singles = !(in_several(rows) | in_several(columns));
        for (position, cell) in cells.iter_mut().enumerate() {
            *cell &= rows[position / 3] & columns[position % 3];
            let forced = *cell & hidden_singles;
            *cell = forced.simd_eq(0).select(*cell, forced);
        }

        let [a, b, c, d, e, f, g, h, i] = cells;
        // The least cell of a box is zero if any is.
        let least = a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i));
        let has_empty_cell = least.simd_eq(0);
        let lacks_value = (in_any(rows) & in_any(columns)).simd_ne(ALL_VALUES);
        if (has_empty_cell | lacks_value).any_true() {
            return false;
        }

        // Bits are only ever cleared, so any change in a box lowers the sum of its cells.
        let sum = (a + b + c) + (d + e + f) + (g + h + i);
        if sum.simd_eq(last_sum).all_true() {
            board.0 = cells;
            return true;
        }
        last_sum = sum;
    }
}

/// Takes the value of each cell that has only one from the cells of its box that have several.
#[inline(always)]
fn clear_boxes<S: Simd>(cells: &mut [Lanes<S>; 9]) {
    // A cell's value if it has only one, and otherwise nothing.
    let mut singles = *cells;
    for cell in &mut singles {
        let is_single = without_lowest(*cell).simd_eq(0);
        *cell &= is_single.to_vector().cast_unsigned();
    }

    let unused = !in_any(row_segments(&singles));
    for (cell, single) in cells.iter_mut().zip(singles) {
        *cell = (*cell & unused) | single;
    }
}

/// Keeps a value in a segment only if the other two boxes can hold it in the other two lines.
///
/// `rotate` brings each box the lanes of those boxes.
#[inline(always)]
fn supported<S: Simd>(
    segments: Segments<S>,
    rotate: impl Fn(Lanes<S>, usize) -> Lanes<S>,
) -> Segments<S> {
    let [first, second, third] = segments;
    let next = [rotate(first, 1), rotate(second, 1), rotate(third, 1)];
    let after_next = [rotate(first, 2), rotate(second, 2), rotate(third, 2)];
    [
        first & ((next[1] & after_next[2]) | (next[2] & after_next[1])),
        second & ((next[0] & after_next[2]) | (next[2] & after_next[0])),
        third & ((next[0] & after_next[1]) | (next[1] & after_next[0])),
    ]
}

#[inline(always)]
fn row_segments<S: Simd>(cells: &[Lanes<S>; 9]) -> Segments<S> {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    [a | b | c, d | e | f, g | h | i]
}

#[inline(always)]
fn column_segments<S: Simd>(cells: &[Lanes<S>; 9]) -> Segments<S> {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    [a | d | g, b | e | h, c | f | i]
}
