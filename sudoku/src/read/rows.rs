//! From rows of cells to a grid, or to the row that is wrong.

use alloc::format;
use alloc::vec::Vec;

use latin_core::Lines;

use super::symbols::{Outcome, interpret, is_like_4x4};
use crate::puzzle::Sudoku;

/// The longest row, in bytes: a 16x16 with every pencil mark is well inside it.
pub(super) const LONGEST_ROW: usize = 2000;

/// A row's text and its cells.
pub(super) type Row<'a> = (&'a str, Vec<&'a str>);

/// Reads `rows` as a grid of `size`.
pub(super) fn assemble(lines: &Lines<'_>, rows: &[Row<'_>], size: usize) -> Outcome {
    if let Some((text, cells)) = rows.iter().find(|(_, cells)| cells.len() != size) {
        let (count, plural) = (cells.len(), if cells.len() == 1 { "" } else { "s" });
        let remedy = if count < size {
            "write . or 0 for each empty cell"
        } else {
            "look for a cell typed twice"
        };
        let place = cells.get(size).unwrap_or(text);
        return Err(lines.fault(
            place,
            format!("this row has {count} cell{plural}, but {size} are needed; {remedy}"),
        ));
    }
    if rows.len() != size {
        let (count, plural) = (rows.len(), if rows.len() == 1 { "" } else { "s" });
        let cause =
            format!("the grid that starts here has {count} row{plural}, but {size} are needed");
        return Err(lines.fault(lines.first(), cause));
    }
    interpret(
        lines,
        &rows
            .iter()
            .flat_map(|(_, cells)| cells)
            .copied()
            .collect::<Vec<_>>(),
        size,
    )
}

/// The size that rows of these lengths were most likely meant to have, and how well they fit it.
pub(super) fn likeliest_size(lengths: &[usize]) -> (usize, usize) {
    let fit = |size: usize| {
        2 * lengths.iter().filter(|&&length| length == size).count()
            + if lengths.len() == size { size } else { 0 }
    };
    let size = Sudoku::sizes()
        .max_by_key(|&size| (fit(size), size == 9))
        .unwrap_or(9);
    (size, fit(size))
}

/// Whether these are 4x4 puzzles, one to a row, rather than the rows of a 16x16.
pub(super) fn are_4x4_puzzles(rows: &[Row<'_>]) -> bool {
    let rows = &rows[..rows.len().min(16)];
    2 * rows.iter().filter(|(_, cells)| is_like_4x4(cells)).count() >= rows.len()
}
