//! A player's progress, which some programs write after the givens: under `[State]`, or as a grid of pencil marks,
//! perhaps after a grid of entries.

use latin_core::{Grid, Lines, Position};

use super::grid::{self, DrawnGrid};
use super::line::Line;

/// A later grid that has every given of the puzzle.
struct Stage<'a> {
    grid: DrawnGrid<'a>,
    /// Whether a heading or pencil marks show it to be progress. Otherwise it may be a puzzle of its own.
    is_progress: bool,
}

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
    }
}

fn find<'a>(lines: &Lines<'a>, puzzle: &DrawnGrid<'a>) -> Option<DrawnGrid<'a>> {
    let givens = puzzle.record.puzzle().givens();
    let mut stage = Stage::after(lines, puzzle.last_line, givens)?;
    if !stage.is_progress {
        stage = Stage::after(lines, stage.grid.last_line, givens)?;
    }
    stage.is_progress.then_some(stage.grid)
}

impl<'a> Stage<'a> {
    fn after(lines: &Lines<'a>, line: &'a str, givens: &Grid) -> Option<Self> {
        let mut first = lines.after(line).find(|line| has_content(line))?;
        let has_heading = first.trim().eq_ignore_ascii_case("[state]");
        if has_heading {
            first = lines.after(first).next()?;
        }
        let grid = grid::find(lines, &Line::gather(lines, first))?;

        let filled = grid.record.puzzle().givens();
        let keeps_givens = filled.size() == givens.size()
            && givens
                .filled()
                .all(|given| filled.get(given.cell()) == Some(given.value()));
        if !keeps_givens {
            return None;
        }
        let is_progress = has_heading || grid.record.position().is_some();
        Some(Self { grid, is_progress })
    }
}

/// Whether `line` has a word, a value or empty cells, and so is more than a border.
fn has_content(line: &str) -> bool {
    line.contains(char::is_alphanumeric) || line.contains("..") || line.contains(". .")
}
