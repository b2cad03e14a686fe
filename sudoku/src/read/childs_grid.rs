//! Refusing the one-line form of a children's grid, such as `k2:12.4.41221.34.21`.
//!
//! Its cells could pass for a Sudoku's, but it may have no boxes.

use latin_core::Lines;

use super::found::Found;

/// As far as a list number or a label may push the form along the line.
const LATEST_START: usize = 120;

/// The squares of the grids for children. Before the cells of a larger grid, the same letters are just a label.
const CELL_COUNTS: [usize; 3] = [16, 25, 36];

pub(super) fn refuse(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = &line[..line.floor_char_boundary(LATEST_START)];
    let (colon, _) = start
        .match_indices(':')
        .find(|&(colon, _)| ends_in_childs_level(&line[..colon]))?;

    let ends_cells = |it: char| !it.is_alphanumeric() && it != '.';
    let cells = line[colon + 1..].split(ends_cells).next()?;
    if !CELL_COUNTS.contains(&cells.len()) {
        return None;
    }
    let form = &line[colon - "k1".len()..];
    let cause = "this is a children's grid, not a Sudoku; read it as that kind";
    let fault = lines.fault(form, cause);
    Some(Found::Certain(lines.through(line, Err(fault))))
}

/// Whether the last word of `text` is one of `k1` to `k5`.
fn ends_in_childs_level(text: &str) -> bool {
    let word = text.rsplit(|it: char| !it.is_alphanumeric()).next();
    matches!(word.unwrap_or(text).as_bytes(), [b'k' | b'K', b'1'..=b'5'])
}
