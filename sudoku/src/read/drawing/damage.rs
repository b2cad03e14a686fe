//! Naming the fault in lines that were meant as a grid and aren't one.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Lines, Reading};

use super::line::Line;
use super::margin::Margin;
use super::rows::{Guess, Rows};
use crate::puzzle::Sudoku;
use crate::read::blank::{has_values_and_like_blanks, is_bare, is_blank_or_zero};
use crate::read::row::{Row, are_4x4_puzzles, assemble, likeliest_size, votes_for};
use crate::read::style::Style;

/// Several lines with fewer cells than this in all were not meant as a grid.
const FEWEST_CELLS: usize = 12;

/// What is wrong with `run`, unless it is too slight to have been meant as a grid.
pub(super) fn find(lines: &Lines<'_>, run: &[Line<'_>]) -> Option<Reading<Sudoku>> {
    if let Some(size) = size_without_boxes(run) {
        let cause = format!(
            "this grid is {size}x{size}, which no Sudoku is; if it is a Futoshiki, draw its signs between its cells"
        );
        return Some(
            lines
                .through(run[size - 1].whole, Err(lines.fault(run[0].whole, cause)))
                .whole(),
        );
    }
    let guess = nearest_guess(run)?;
    let found = Rows::new(run, guess)?;
    let height = height(&found.lines, guess.size);
    let rows = found.rows.get(..height)?;
    if !is_meant_as_grid(rows) || are_4x4_puzzles(&found.rows) {
        return None;
    }
    if has_lost_tabs(run) {
        let cause = "these rows have different numbers of tabs, as if those at the ends of lines were trimmed; \
                     write . or 0 for each empty cell";
        return Some(lines.through(run.last()?.whole, Err(lines.fault(run[0].whole, cause))));
    }
    let fault = assemble(lines, rows, guess.size).err()?;
    let reading = lines.through(found.lines[height - 1].whole, Err(fault));
    Some(if height >= guess.size {
        reading.whole()
    } else {
        reading
    })
}

/// The size of the square that `run` starts with, if only a Futoshiki can have it.
fn size_without_boxes(run: &[Line<'_>]) -> Option<usize> {
    let has_width = |line: &Line<'_>, size| Style::Characters.split(line.text).len() == size;
    [5, 7]
        .into_iter()
        .find(|&size| run.iter().take_while(|line| has_width(line, size)).count() == size)
}

/// Whether `run` is one grid from a spreadsheet, with empty cells in it but never at the end of a row.
fn has_lost_tabs(run: &[Line<'_>]) -> bool {
    const MOST_ROWS: usize = 16;
    let tabs = |line: &Line<'_>| line.text.matches('\t').count();
    run.len() <= MOST_ROWS
        && run.iter().any(|line| line.text.contains("\t\t"))
        && run.iter().any(|line| tabs(line) != tabs(&run[0]))
        && !run.iter().any(|line| line.text.ends_with('\t'))
}

/// The style and size under which most lines are rows.
fn nearest_guess(run: &[Line<'_>]) -> Option<Guess> {
    let mut nearest = None;
    for style in Style::ALL {
        let lengths: Vec<usize> = run
            .iter()
            .map(|line| style.split(line.text))
            .filter(|cells| !is_bare(cells))
            .map(|cells| cells.len())
            .collect();
        let size = likeliest_size(&lengths);
        // Any line can be cut into characters, so that style wins a tie.
        let rank = (votes_for(size, &lengths), style == Style::Characters);
        if nearest.is_none_or(|(best_rank, _)| rank >= best_rank) {
            let guess = Guess {
                size,
                style,
                margin: Margin::None,
                has_empty_rows: true,
            };
            nearest = Some((rank, guess));
        }
    }
    nearest.map(|(_, guess)| guess)
}

/// How many of `lines` belong to the damaged grid, so that the next grid is read from its own first row.
fn height(lines: &[Line<'_>], size: usize) -> usize {
    let is_end = |height: usize| lines.get(height).is_none_or(|next| next.is_after_gap);
    // A gap in the upper half is only the rule under a band.
    for height in (1..=size.min(lines.len())).rev() {
        if is_end(height) && (height == lines.len() || height > size / 2) {
            return height;
        }
    }
    (size..2 * size)
        .find(|&height| is_end(height))
        .unwrap_or(size)
}

fn is_meant_as_grid(rows: &[Row<'_>]) -> bool {
    if let [row] = rows {
        return is_like_lone_row(&row.cells);
    }
    let with_symbols = rows.iter().filter(|row| !is_bare(&row.cells));
    with_symbols.map(|row| row.cells.len()).sum::<usize>() >= FEWEST_CELLS
}

/// Whether a line by itself is a row of a 9x9, rather than a date or a number.
fn is_like_lone_row(cells: &[&str]) -> bool {
    let is_repeat =
        |place: usize| !is_blank_or_zero(cells[place]) && cells[..place].contains(&cells[place]);
    cells.len() == 9 && has_values_and_like_blanks(cells) && !(0..9).any(is_repeat)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    #[test]
    fn a_lone_row_has_nine_cells_and_one_way_to_write_a_blank() {
        assert_guess(
            |line| is_like_lone_row(&Style::Characters.split(line)),
            &["9..6..7..", "900600700"],
            &["9..6..7.", "123456789", "9..6..9..", "2.03.1978"],
        );
    }
}
