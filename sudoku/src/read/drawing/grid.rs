//! Finding the way of cutting lines into cells that gives a whole grid.

use alloc::vec::Vec;

use latin_core::{Lines, Record};

use super::line::Line;
use super::margin::Margin;
use super::rows::{Guess, Rows};
use crate::puzzle::{Sudoku, box_shape};
use crate::read::row::{Row, are_4x4_puzzles, assemble};
use crate::read::style::Style;

pub(super) struct DrawnGrid<'a> {
    pub(super) record: Record<Sudoku>,
    pub(super) rows: Vec<Row<'a>>,
    /// A bit for each row after the first that has a blank line or a rule above it.
    pub(super) rows_after_gap: u32,
    pub(super) last_line: &'a str,
}

/// The whole grid that `run` starts with.
pub(super) fn find<'a>(lines: &Lines<'a>, run: &[Line<'a>]) -> Option<DrawnGrid<'a>> {
    let first = run.first()?;
    for style in Style::ALL {
        let width = style.split(first.text).len();
        for margin in Margin::ALL {
            let size = width.saturating_sub(margin.width());
            if box_shape(size).is_none() {
                continue;
            }
            for has_empty_rows in [true, false] {
                let guess = Guess {
                    size,
                    style,
                    margin,
                    has_empty_rows,
                };
                if let Some(grid) = read(lines, run, guess) {
                    return Some(grid);
                }
            }
        }
    }
    None
}

fn read<'a>(lines: &Lines<'a>, run: &[Line<'a>], guess: Guess) -> Option<DrawnGrid<'a>> {
    let size = guess.size;
    let found = Rows::new(run, guess)?;
    if !found.can_end_after(size) || are_4x4_puzzles(&found.rows) {
        return None;
    }
    let mut record = assemble(lines, &found.rows[..size], size).ok()?;
    if found.could_slide(size) {
        record = record
            .with_note("there are empty rows at both ends; this line was taken as the first row");
    }
    let after_gap = (1..size).filter(|&row| found.lines[row].is_after_gap);
    Some(DrawnGrid {
        record,
        rows_after_gap: after_gap.fold(0, |bits, row| bits | 1 << row),
        last_line: found.lines[size - 1].whole,
        rows: found.rows[..size].to_vec(),
    })
}
