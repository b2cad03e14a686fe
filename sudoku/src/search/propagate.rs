//! What follows without a guess.

use fearless_simd::prelude::*;

use super::lanes::{ALL, Board, Lanes, along_band, along_stack, lines, rest, twice};

/// Applies the rules until nothing changes. False if one breaks.
#[inline(always)]
pub(super) fn settle<S: Simd>(board: &mut Board<S>) -> bool {
    let mut cells = board.0;
    let mut before = Lanes::splat(cells[0].simd, 0);
    loop {
        clear_boxes(&mut cells);
        let [rows, columns] = lines(&cells);
        let rows = narrowed(rows, along_band);
        let columns = narrowed(columns, along_stack);
        // A value with one row and one column left in a box must go where they cross.
        let lone = !(twice(rows) | twice(columns));
        for (position, cell) in cells.iter_mut().enumerate() {
            *cell &= rows[position / 3] & columns[position % 3];
            let forced = *cell & lone;
            *cell = forced.simd_eq(0).select(*cell, forced);
        }
        let [a, b, c, d, e, f, g, h, i] = cells;
        let least = a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i));
        let present = (rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2]);
        if (least.simd_eq(0) | present.simd_ne(ALL)).any_true() {
            return false;
        }
        // Values only ever go, so any change lowers the sum.
        let sum = (a + b + c) + (d + e + f) + (g + h + i);
        if sum.simd_eq(before).all_true() {
            board.0 = cells;
            return true;
        }
        before = sum;
    }
}

/// Takes the value of each settled cell from the rest of its box.
#[inline(always)]
fn clear_boxes<S: Simd>(cells: &mut [Lanes<S>; 9]) {
    let mut settled = *cells;
    for cell in &mut settled {
        *cell &= rest(*cell).simd_eq(0).to_vector().cast_unsigned();
    }
    let [rows, _] = lines(&settled);
    let free = !(rows[0] | rows[1] | rows[2]);
    for (cell, settled) in cells.iter_mut().zip(settled) {
        *cell = *cell & free | settled;
    }
}

/// Keeps a value in a line of a box only if the other two boxes can hold it in the other two lines.
///
/// That covers the rule of rows or of columns, pointing and claiming.
#[inline(always)]
fn narrowed<S: Simd>(
    lines: [Lanes<S>; 3],
    turn: impl Fn(Lanes<S>, usize) -> Lanes<S>,
) -> [Lanes<S>; 3] {
    let [a, b, c] = lines;
    let (near, far) = (
        [turn(a, 1), turn(b, 1), turn(c, 1)],
        [turn(a, 2), turn(b, 2), turn(c, 2)],
    );
    [
        a & (near[1] & far[2] | near[2] & far[1]),
        b & (near[0] & far[2] | near[2] & far[0]),
        c & (near[0] & far[1] | near[1] & far[0]),
    ]
}
