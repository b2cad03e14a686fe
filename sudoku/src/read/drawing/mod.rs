//! A grid drawn over several lines, by a person or by a program that we don't know.
//!
//! No grammar says what such text means, so this reader is tolerant, and works by trial:
//!
//! 1. `line` takes the lines up to the next prose, and drops the rules among them.
//! 2. `grid` tries each way to cut a line into cells, with and without a `margin`, until one gives as many rows as a
//!    row has cells, and every cell a meaning.
//! 3. `heading` passes over a first line that only numbers the columns, or is a date or the like.
//! 4. `walls` tells which way the boxes lie, and with `signs` refuses a grid that is drawn with regions or signs.
//! 5. `sadman` and `progress` add a player's work, where later grids hold it.
//! 6. If no way works, `damage` picks the one that comes nearest, and names the fault in it.
//!
//! A wrong guess must never give a puzzle. So a row never borrows cells from the next, and a grid that leaves a row
//! over is refused.

mod damage;
mod grid;
mod heading;
mod line;
mod margin;
mod progress;
mod rows;
mod sadman;
mod signs;
#[cfg(test)]
mod tests;
mod walls;

use latin_core::{Lines, Reading};

use self::grid::DrawnGrid;
use self::line::Line;
use super::found::Found;
use crate::puzzle::Sudoku;
use crate::variant::VariantSudoku;

pub(super) use self::heading::counts_columns;

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let run = Line::gather(lines, lines.first());
    let grid = grid::find(lines, &run);
    if run.is_empty() || heading::starts_with_heading(lines, &run, grid.as_ref()) {
        return None;
    }
    match grid {
        Some(grid) => Some(with_its_boxes(lines, grid)),
        None => damage::find(lines, &run).map(Found::Damaged),
    }
}

fn with_its_boxes<'a>(lines: &Lines<'a>, grid: DrawnGrid<'a>) -> Found {
    match walls::tall_boxes(lines, &grid) {
        Ok(None) => Found::Certain(finish(lines, grid)),
        Ok(Some((rows, columns))) => Found::Variant(finish(lines, grid).try_map(|wide| {
            let empty = VariantSudoku::builder(wide.size())
                .boxes(rows, columns)
                .build();
            let empty = empty.map_err(|fault| lines.fault(lines.first(), fault))?;
            Ok(empty.with_entries(wide.givens()))
        })),
        Err(fault) => Found::Certain(lines.through(grid.last_line, Err(fault)).whole()),
    }
}

fn finish<'a>(lines: &Lines<'a>, grid: DrawnGrid<'a>) -> Reading<Sudoku> {
    let last_row = grid.last_line;
    match signs::check(lines, grid) {
        Ok(grid) if sadman::has_section_after(lines, last_row) => sadman::add_sections(lines, grid),
        Ok(grid) => {
            let grid = progress::add(lines, grid);
            lines.through(grid.last_line, Ok(grid.record))
        }
        Err(fault) => lines.through(last_row, Err(fault)).whole(),
    }
}
