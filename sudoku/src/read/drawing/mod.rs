//! A grid drawn over several lines, by a person or by a program that we don't know.
//!
//! No grammar says what such text means, so this reader is tolerant, and works by trial:
//!
//! 1. `line` takes the lines up to the next prose, and drops the rules among them.
//! 2. `grid` tries each way to cut a line into cells, with and without a `margin`, until one gives as many rows as a
//!    row has cells, and every cell a meaning.
//! 3. `progress` adds a player's entries, where a second grid holds them.
//! 4. If no way works, `damage` picks the one that comes nearest, and names the fault in it.
//!
//! A wrong guess must never give a puzzle. So a row never borrows cells from the next, and a grid that leaves a row
//! over is refused.

mod damage;
mod grid;
mod line;
mod margin;
mod progress;
mod rows;

use latin_core::Lines;

use self::line::Line;
use super::blank::has_blank_and_value;
use super::found::Found;
use super::style::Style;

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let run = Line::gather(lines, lines.first());
    let (first, rest) = run.split_first()?;
    if let Some(grid) = grid::find(lines, &run) {
        let grid = progress::add(lines, grid);
        return Some(Found::Certain(
            lines.through(grid.last_line, Ok(grid.record)),
        ));
    }
    if is_heading(lines, first, rest) {
        return None;
    }
    damage::find(lines, &run).map(Found::Damaged)
}

/// Whether `first` is a date, a number or the like: a whole grid follows it, and it is not like a row of that.
fn is_heading(lines: &Lines<'_>, first: &Line<'_>, rest: &[Line<'_>]) -> bool {
    let Some(grid) = grid::find(lines, rest) else {
        return false;
    };
    let cells = Style::Characters.split(first.text);
    let is_like_row = cells.len() == grid.record.puzzle().size() && has_blank_and_value(&cells);
    !is_like_row
}
