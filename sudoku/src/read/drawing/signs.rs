//! Signs between the rows of a drawing, which a Sudoku doesn't have.

use latin_core::{Lines, ParseError};

use super::grid::DrawnGrid;

const SIGNS: [char; 12] = ['<', '>', '^', '∧', '∨', '⋀', '⋁', '˄', '˅', '︿', '﹀', '«'];

/// Refuses a grid with signs. Carets under a row of a grid whose rows otherwise touch only point at its cells.
pub(super) fn check<'a>(
    lines: &Lines<'a>,
    mut grid: DrawnGrid<'a>,
) -> Result<DrawnGrid<'a>, ParseError> {
    let is_before_last_row = |line: &&str| line.as_ptr() < grid.last_line.as_ptr();
    let between_rows = lines.after(lines.first()).take_while(is_before_last_row);
    // A mail program puts `>` before each line that it quotes.
    let quotes = if lines.first().starts_with('>') {
        &['>', ' '][..]
    } else {
        &[]
    };
    let mut with_signs = between_rows
        .map(|line| line.trim_start_matches(quotes))
        .filter(|line| line.contains(SIGNS) && !line.contains(char::is_alphanumeric));

    let Some(first) = with_signs.clone().next() else {
        return Ok(grid);
    };
    let has_touching_rows = grid.rows_after_gap.count_ones() as usize + 1 < grid.rows.len();
    if has_touching_rows && with_signs.all(|line| line.matches(SIGNS).all(|sign| sign == "^")) {
        grid.record = grid.record.with_note(
            "the carets under a row were taken to point at cells, not to be a Futoshiki's signs",
        );
        return Ok(grid);
    }
    Err(lines.fault(
        first,
        "this grid has signs, which a Sudoku doesn't; read it as a Futoshiki",
    ))
}
