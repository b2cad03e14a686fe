//! A player's progress, which some programs write after the givens as a grid of pencil marks, perhaps after a grid of
//! entries.

use latin_core::{Grid, Lines, Position};

use super::grid::{self, DrawnGrid};
use super::line::Line;

pub(super) fn add<'a>(lines: &Lines<'a>, puzzle: DrawnGrid<'a>) -> DrawnGrid<'a> {
    if puzzle.record.position().is_some() {
        return puzzle;
    }
    let Some(progress) = find(lines, &puzzle) else {
        return puzzle;
    };

    let filled = progress.record.puzzle().givens();
    let mut position = Position::from(filled.clone());
    if let Some(marked) = progress.record.position() {
        position = marked.clone();
        for entry in filled.filled() {
            // The grids are of one size, so this can't fail.
            let _ = position.set(entry.cell(), Some(entry.value()));
        }
    }
    DrawnGrid {
        record: puzzle.record.with_position(position),
        last_line: progress.last_line,
        ..puzzle
    }
}

/// The grid of pencil marks. Without one, a grid that has the givens may be a puzzle of its own.
fn find<'a>(lines: &Lines<'a>, puzzle: &DrawnGrid<'a>) -> Option<DrawnGrid<'a>> {
    let givens = puzzle.record.puzzle().givens();
    let has_marks = |grid: &DrawnGrid<'_>| grid.record.position().is_some();
    let next = grid_with_givens(lines, puzzle.last_line, givens)?;
    if has_marks(&next) {
        return Some(next);
    }
    grid_with_givens(lines, next.last_line, givens).filter(has_marks)
}

/// The grid that comes next after `line`, if it has all of `givens`.
fn grid_with_givens<'a>(lines: &Lines<'a>, line: &'a str, givens: &Grid) -> Option<DrawnGrid<'a>> {
    let first = lines.after(line).find(|line| has_content(line))?;
    let grid = grid::find(lines, &Line::gather(lines, first))?;
    let filled = grid.record.puzzle().givens();
    let keeps_givens = filled.size() == givens.size()
        && givens
            .filled()
            .all(|given| filled.get(given.cell()) == Some(given.value()));
    keeps_givens.then_some(grid)
}

/// Whether `line` has a word, a value or empty cells, and so is more than a border.
fn has_content(line: &str) -> bool {
    line.contains(char::is_alphanumeric) || line.contains("..") || line.contains(". .")
}
