//! The lines of a drawing, cut into cells in one way.

use alloc::vec::Vec;

use super::line::Line;
use super::margin::Margin;
use crate::read::blank::{is_bare, is_blank_mark, is_blank_or_zero};
use crate::read::row::Row;
use crate::read::style::Style;

/// One guess at how a grid is drawn.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) size: usize,
    pub(super) style: Style,
    pub(super) margin: Margin,
    /// Whether a line of nothing but the grid's own blanks is an empty row, rather than a rule.
    pub(super) has_empty_rows: bool,
}

impl Guess {
    /// Whether each row must have its label. Else a date would pass for a first row, with its 0 or 1 as the label.
    /// A word of its own may be the number of the puzzle in a list.
    fn needs_every_label(self) -> bool {
        self.margin == Margin::Indices
            || (self.margin == Margin::Labels && self.style != Style::Words)
    }
}

/// The lines that are rows by a guess, and the cells of each.
#[derive(Default)]
pub(super) struct Rows<'a> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) rows: Vec<Row<'a>>,
}

impl<'a> Rows<'a> {
    /// None if the first line of `run` is no row by this guess.
    pub(super) fn new(run: &[Line<'a>], guess: Guess) -> Option<Self> {
        let split: Vec<Vec<&str>> = run
            .iter()
            .map(|line| guess.style.split(line.text))
            .collect();
        let blanks = blanks_in_use(&split);

        let mut found = Self::default();
        let mut is_after_rule = false;
        for (line, cells) in run.iter().zip(&split) {
            let has_margin = |inside: &[&str]| inside.len() < cells.len();
            let inside = guess.margin.strip(cells, found.rows.len() % guess.size);
            if found.rows.len() < guess.size
                && has_symbol(line.text)
                && !has_margin(inside)
                && guess.needs_every_label()
            {
                return None;
            }
            let cells = inside;
            let is_empty_row = guess.has_empty_rows
                && cells.len() == guess.size
                && cells.iter().all(|cell| blanks.contains(cell));

            if has_symbol(line.text) || is_empty_row {
                found.lines.push(Line {
                    is_after_gap: line.is_after_gap || is_after_rule,
                    ..*line
                });
                found.rows.push(Row {
                    text: line.text,
                    cells: cells.to_vec(),
                });
                is_after_rule = false;
            } else if found.rows.is_empty() {
                return None;
            } else {
                is_after_rule = true;
            }
        }
        Some(found)
    }

    /// Whether a grid can end after `size` rows without having borrowed one, or leaving one over.
    pub(super) fn can_end_after(&self, size: usize) -> bool {
        if self.rows.len() < size {
            return false;
        }
        let joined = self.lines[size..]
            .iter()
            .take_while(|line| !line.is_after_gap)
            .count();
        let is_like_row =
            |row: &Row<'_>| !is_bare(&row.cells) && row.cells.len().abs_diff(size) <= 1;
        if !self.rows[size..size + joined].iter().any(is_like_row) {
            return true;
        }
        // Grids may follow each other with nothing between them. The next one may be a row short.
        let has_no_gap = self.lines[1..size].iter().all(|line| !line.is_after_gap);
        has_no_gap && joined + 1 >= size
    }

    /// Whether the grid could as well start a line later, since an empty row is at each end.
    pub(super) fn could_slide(&self, size: usize) -> bool {
        let is_joined_to_next = self.lines.get(size).is_some_and(|next| !next.is_after_gap);
        is_joined_to_next && is_bare(&self.rows[0].cells) && is_bare(&self.rows[size].cells)
    }
}

fn has_symbol(text: &str) -> bool {
    text.contains(|it: char| it.is_alphanumeric() && !is_blank_mark(it))
}

/// How the lines with symbols write their empty cells. A dot if they have none.
fn blanks_in_use<'a>(split: &[Vec<&'a str>]) -> Vec<&'a str> {
    let mut blanks = Vec::new();
    for cells in split.iter().filter(|cells| !is_bare(cells)) {
        blanks.extend(cells.iter().filter(|cell| is_blank_or_zero(cell)));
    }
    if blanks.is_empty() {
        blanks.push(".");
    }
    blanks
}
