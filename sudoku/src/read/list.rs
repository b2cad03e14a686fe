//! One list in brackets, in the source code of any language.

use alloc::vec;
use alloc::vec::Vec;

use latin_core::Lines;
use latin_core::backports::prefix;

use super::blank::{is_blank, is_blank_mark};
use super::row::{LONGEST_ROW, Row};
use super::style::bare_field;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// The characters that end a row or start a comment.
const BREAKS: [char; 4] = [';', '/', '#', '%'];

/// A list with more items than this is no grid, not even a damaged one.
const MOST_ITEMS: usize = 300;

/// Enough for a line and a comment for each item.
const MOST_STRETCHES: usize = 1000;

/// From the end of one row to the start of the next, or within one comment.
const MOST_LINES_BETWEEN: usize = 6;

/// The most text before a row's bracket, as in `new List<int> {` or `Row 12: [`.
const LONGEST_NAME: usize = 24;

/// A shorter list after a name is an index, as in `grid[3] = [`.
const FEWEST_ITEMS_IN_A_ROW: usize = 3;

const MOST_CELLS_IN_A_ROW: usize = 16;

/// A list that has only cells or rows in it.
pub(super) struct List<'a> {
    pub(super) row: Row<'a>,
    /// The same items, as semicolons part them.
    pub(super) parts: Vec<Row<'a>>,
    /// The rest of the line after its closing bracket.
    pub(super) after: &'a str,
}

impl<'a> List<'a> {
    /// The list whose opening bracket is at the front of `opened`.
    pub(super) fn read(lines: &Lines<'a>, opened: &'a str) -> Option<Self> {
        let new_row = |text| Row {
            text,
            cells: Vec::new(),
        };
        let mut list = Self {
            row: new_row(opened),
            parts: vec![new_row(opened)],
            after: "",
        };
        let mut rest = &opened[1..];
        for _ in 0..MOST_STRETCHES {
            let near = prefix(rest, 2 * LONGEST_ROW);
            let end = near
                .find(|it| OPENERS.contains(&it) || CLOSERS.contains(&it) || BREAKS.contains(&it));
            let (stretch, from_end) = rest.split_at(end.unwrap_or(near.len()));
            for item in items(stretch) {
                list.add(item)?;
            }

            if let Some(after) = from_end.strip_prefix(CLOSERS) {
                list.parts.retain(|part| !part.cells.is_empty());
                return Some(Self { after, ..list });
            }
            rest = if let Some(after) = from_end.strip_prefix(';') {
                list.parts.push(new_row(after));
                after
            } else {
                next_code(lines, from_end)?
            };
        }
        None
    }

    fn add(&mut self, item: &'a str) -> Option<()> {
        if !is_cell_or_row(item) || self.row.cells.len() > MOST_ITEMS {
            return None;
        }
        self.row.cells.push(item);
        self.parts.last_mut()?.cells.push(item);
        Some(())
    }

    /// The list after the text `after`, if only commas, comments and a name such as `new int[]` come before it.
    pub(super) fn next(lines: &Lines<'a>, after: &'a str) -> Option<Self> {
        let without_commas = |text: &'a str| text.trim_start_matches([' ', '\t', ',', ';']);
        let mut start = without_commas(after);
        for _ in 0..MOST_LINES_BETWEEN {
            match next_code(lines, start) {
                Some(code) => start = without_commas(code),
                None => break,
            }
        }
        if start.starts_with(OPENERS) {
            return Self::read(lines, start);
        }

        let name = prefix(start, LONGEST_NAME);
        // A closing bracket that follows no opening one ends the whole grid.
        if name[..name.find(OPENERS)?].contains(CLOSERS) {
            return None;
        }
        name.match_indices(OPENERS)
            .filter_map(|(offset, _)| Self::read(lines, &start[offset..]))
            .find(|list| list.row.cells.len() >= FEWEST_ITEMS_IN_A_ROW)
    }
}

/// The text after the comment or the end of a line that `text` starts with. None if it starts with neither.
fn next_code<'a>(lines: &Lines<'a>, text: &'a str) -> Option<&'a str> {
    if let Some(comment) = text.strip_prefix("/*") {
        let mut inside = lines.from(comment).take(MOST_LINES_BETWEEN);
        return inside.find_map(|line| Some(line.split_once("*/")?.1));
    }
    let ends_line = text.is_empty()
        || ["//", "#", "%", "-- "]
            .iter()
            .any(|mark| text.starts_with(mark));
    ends_line.then(|| lines.after(text).next())?
}

/// Commas part the items, or spaces if there are no commas or quotes.
fn items(stretch: &str) -> impl Iterator<Item = &str> {
    let is_spaced = !stretch.contains([',', '"', '\'']);
    stretch
        .split(if is_spaced { ' ' } else { ',' })
        .filter(|item| !item.trim().is_empty())
        .map(|item| without_bare_point(bare_field(item)))
}

/// `NumPy` writes a floating-point 5 as `5.`.
fn without_bare_point(item: &str) -> &str {
    match item.strip_suffix('.') {
        Some(digits) if digits.len() <= 2 && digits.parse::<i8>().is_ok() => digits,
        _ => item,
    }
}

fn is_cell_or_row(item: &str) -> bool {
    let is_row = item.len() <= MOST_CELLS_IN_A_ROW
        && item.chars().all(|it| is_blank_mark(it) || it.is_digit(17));
    is_blank(item) || item.len() == 1 || is_row
}
