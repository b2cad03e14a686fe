//! From rows of cells to a grid, or to the row that is wrong.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use latin_core::Lines;

use super::cells::{self, is_like_4x4};
use super::found::Outcome;
use crate::puzzle::Sudoku;

/// The longest row, in bytes: a 16x16 with every pencil mark is well inside it.
pub(super) const LONGEST_ROW: usize = 2000;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
}

/// Reads `rows` as a grid of `size`.
pub(super) fn assemble(lines: &Lines<'_>, rows: &[Row<'_>], size: usize) -> Outcome {
    let mut all_cells = Vec::with_capacity(size * size);
    for row in rows {
        if row.cells.len() != size {
            let (place, remedy) = match row.cells.get(size) {
                Some(&first_extra) if row.cells.len().is_multiple_of(size) => (
                    first_extra,
                    "if grids stand side by side, put them one below the other",
                ),
                Some(&first_extra) => (first_extra, "look for a cell typed twice"),
                None => (row.text, "write . or 0 for each empty cell"),
            };
            let count = counted(row.cells.len(), "cell");
            let cause = format!("this row has {count}, but {size} are needed; {remedy}");
            return Err(lines.fault(place, cause));
        }
        all_cells.extend(&row.cells);
    }
    if rows.len() != size {
        let count = counted(rows.len(), "row");
        let cause = format!("the grid that starts here has {count}, but {size} are needed");
        return Err(lines.fault(lines.first(), cause));
    }
    cells::read(lines, &all_cells, size)
}

fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The size that rows of these lengths were most likely meant to have. A tie goes to 9x9.
pub(super) fn likeliest_size(lengths: &[usize]) -> usize {
    Sudoku::sizes()
        .max_by_key(|&size| (votes_for(size, lengths), size == 9))
        .unwrap_or(9)
}

/// How well rows of these lengths fit `size`. A row of that length gives two votes, and each row gives one more if
/// there are that many.
pub(super) fn votes_for(size: usize, lengths: &[usize]) -> usize {
    let full_rows = lengths.iter().filter(|&&length| length == size).count();
    let for_height = if lengths.len() == size { size } else { 0 };
    2 * full_rows + for_height
}

/// Whether these are 4x4 puzzles, one to a row, rather than the rows of a 16x16.
pub(super) fn are_4x4_puzzles(rows: &[Row<'_>]) -> bool {
    let rows = &rows[..rows.len().min(16)];
    let like_puzzles = rows.iter().filter(|row| is_like_4x4(&row.cells)).count();
    2 * like_puzzles >= rows.len()
}
