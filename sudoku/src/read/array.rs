//! A grid in brackets, as source code and programs write it: one list of cells, a list for each row, a list of rows as
//! strings, or rows between semicolons. Comments and the names of types are passed over.

use alloc::vec::Vec;
use alloc::{format, vec};

use latin_core::Lines;

use super::blank::{is_blank, is_blank_mark};
use super::cells::{self, size_of};
use super::found::{Found, Outcome};
use super::row::{LONGEST_ROW, Row, are_4x4_puzzles, assemble, likeliest_size};
use super::style::{bare_field, characters};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// The characters that end a row or start a comment.
const ENDS_OF_ITEMS: [char; 4] = [';', '/', '#', '%'];

/// From the end of one row to the start of the next: the rest of a line, a blank one and a comment.
const MOST_LINES_BETWEEN: usize = 4;

/// The most text before a row's bracket, as in `new List<int> {` or `Row 12: [`.
const LONGEST_NAME: usize = 24;

const SMALLEST: usize = 4;
const LARGEST: usize = 16;

/// A list with more items than this is no grid, not even a damaged one.
const MOST_ITEMS: usize = 300;

/// Lists with fewer items than this in all were not meant as a grid.
const FEWEST_CELLS: usize = 12;

/// A list that has only cells or rows in it.
struct List<'a> {
    row: Row<'a>,
    /// The stretches between its semicolons, if it has any.
    parts: Vec<Row<'a>>,
    /// The rest of the line after its closing bracket.
    after: &'a str,
}

/// Reads the lists that start with the opening bracket at the front of `opened`.
pub(super) fn read<'a>(lines: &Lines<'a>, opened: &'a str) -> Option<Found> {
    let first = List::read(lines, opened)?;
    let found = |after: &str, outcome| Some(Found::Certain(lines.through(&after[..0], outcome)));

    let items = &first.row.cells;
    if first.parts.len() > 1 && items.len() >= FEWEST_CELLS {
        return found(first.after, read_rows(lines, &first.parts));
    }
    if items.len() > LARGEST {
        return found(first.after, read_flat(lines, &first.row));
    }
    if items.len() >= SMALLEST && items.iter().all(|item| is_like_row_string(item)) {
        return found(first.after, read_row_strings(lines, &first.row)?);
    }

    let mut rows = vec![first.row.clone()];
    let mut after = first.after;
    while rows.len() <= LARGEST
        && let Some(next) = List::next(lines, after)
    {
        rows.push(next.row);
        after = next.after;
    }

    if items.len() == SMALLEST * SMALLEST && (rows.len() == 1 || are_4x4_puzzles(&rows)) {
        return found(first.after, read_flat(lines, &first.row));
    }
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    if items.len() < 2 || count < FEWEST_CELLS {
        return None;
    }
    let reading = lines.through(&after[..0], read_rows(lines, &rows));
    Some(Found::Certain(if rows.len() >= items.len() {
        reading.whole()
    } else {
        reading
    }))
}

fn is_like_row_string(item: &str) -> bool {
    item.chars().count() >= SMALLEST && !is_blank(item)
}

fn read_flat(lines: &Lines<'_>, list: &Row<'_>) -> Outcome {
    let count = list.cells.len();
    let Some(size) = size_of(count) else {
        let cause = format!("this list has {count} cells, but a 9x9 needs 81");
        return Err(lines.fault(list.text, cause));
    };
    cells::read(lines, &list.cells, size)
}

/// None if each string is a puzzle of its own.
fn read_row_strings(lines: &Lines<'_>, list: &Row<'_>) -> Option<Outcome> {
    if size_of(list.cells.len()).is_some() {
        return Some(read_flat(lines, list));
    }
    let to_row = |&text| Row {
        text,
        cells: characters(text).collect(),
    };
    let rows: Vec<Row<'_>> = list.cells.iter().map(to_row).collect();
    (!are_4x4_puzzles(&rows)).then(|| read_rows(lines, &rows))
}

fn read_rows(lines: &Lines<'_>, rows: &[Row<'_>]) -> Outcome {
    let lengths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    assemble(lines, rows, likeliest_size(&lengths))
}

impl<'a> List<'a> {
    fn read(lines: &Lines<'a>, opened: &'a str) -> Option<Self> {
        let new_row = |text| Row {
            text,
            cells: Vec::new(),
        };
        let mut list = Self {
            row: new_row(opened),
            parts: vec![new_row(opened)],
            after: "",
        };
        for line in lines.from(&opened[1..]) {
            let mut rest = line;
            while !rest.is_empty() {
                let near = &rest[..rest.floor_char_boundary(2 * LONGEST_ROW)];
                let end = near.find(|it| {
                    OPENERS.contains(&it) || CLOSERS.contains(&it) || ENDS_OF_ITEMS.contains(&it)
                });
                let (inside, from_end) = rest.split_at(end.unwrap_or(near.len()));
                for item in items(inside) {
                    list.add(item)?;
                }

                if let Some(after) = from_end.strip_prefix(CLOSERS) {
                    list.parts.retain(|part| !part.cells.is_empty());
                    return Some(Self { after, ..list });
                } else if let Some(after) = from_end.strip_prefix(';') {
                    list.parts.push(new_row(after));
                    rest = after;
                } else if from_end.is_empty() {
                    break;
                } else {
                    rest = after_comment(from_end)?;
                }
            }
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
    fn next(lines: &Lines<'a>, after: &'a str) -> Option<Self> {
        let start = lines
            .from(after)
            .take(MOST_LINES_BETWEEN)
            .map(without_glue)
            .find(|rest| !rest.is_empty())?;
        let name = &start[..start.floor_char_boundary(LONGEST_NAME)];
        for (offset, character) in name.char_indices() {
            // A closing bracket that follows no opening one ends the whole grid.
            if CLOSERS.contains(&character) && !name[..offset].contains(OPENERS) {
                break;
            }
            if OPENERS.contains(&character)
                && let Some(list) = Self::read(lines, &start[offset..])
                && (offset == 0 || list.row.cells.len() >= SMALLEST - 1)
            {
                return Some(list);
            }
            if OPENERS.contains(&character) && offset == 0 {
                break;
            }
        }
        None
    }
}

/// The text after the comment that `text` starts with. None if it starts with none.
fn after_comment(text: &str) -> Option<&str> {
    if text.starts_with("/*") {
        return text.split_once("*/").map(|(_, after)| after);
    }
    (text.starts_with("//") || text.starts_with(['#', '%'])).then(|| &text[text.len()..])
}

/// `text` without the commas and comments at its start.
fn without_glue(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', ',', ';']);
        match after_comment(text) {
            Some(after) => text = after,
            None => return text,
        }
    }
}

/// Commas part the items, or spaces if there are no commas or quotes.
fn items(inside: &str) -> impl Iterator<Item = &str> {
    let is_spaced = !inside.contains([',', '"', '\'']);
    inside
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
    let is_row =
        item.len() <= LARGEST && item.chars().all(|it| is_blank_mark(it) || it.is_digit(17));
    is_blank(item) || item.len() == 1 || is_row
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;
    use crate::read::testing::{NINE, assert_read, assert_refused, rows};

    fn listed(before: &str, after: &str) -> String {
        rows("0", |_, cells| {
            format!("{before}{}{after}", cells.join(", "))
        })
    }

    #[test]
    fn arrays_of_many_languages_are_read() {
        assert_read(
            NINE,
            &[
                &format!("int g[9][9] = {{\n{}\n}};", listed("  {", "}, // row [3]")),
                &format!("grid = [\n{}\n]", listed("    [", "],  # 2 left")),
                &format!(
                    "int[] g = {{ /* givens */\n{}\n}};",
                    listed("", ", // (row)")
                ),
                &format!(
                    "new int[][] {{\n{}\n}}",
                    listed("/* a */ new int[] {", "},")
                ),
                &format!("vec![\n{}\n]", listed("vec![", "],")),
                &format!("listOf(\n{}\n)", listed("listOf(", "),")),
                &format!("M = [{}\n];", listed("", "; % row")),
                &rows("0", |row, cells| {
                    format!("grid[{row}] = [{}]", cells.join(","))
                }),
                &rows("0", |row, cells| {
                    format!("Row {}: [{}]", row + 1, cells.join(", "))
                }),
            ],
        );
    }

    #[test]
    fn what_numpy_prints_is_read() {
        let printed = rows("0", |_, cells| format!(" [{}.]", cells.join(". ")));
        let shown = rows("nan", |_, cells| format!("       [{}],", cells.join(", ")));
        assert_read(
            NINE,
            &[
                &format!("[{}]", printed.trim()),
                &format!("array([{}])", shown.trim()),
            ],
        );
    }

    #[test]
    fn a_row_between_semicolons_does_not_borrow_from_the_next() {
        let moved = listed("", ";").replacen(", 0;\n", ";\n0, ", 1);
        assert_refused(&[(&format!("[{moved}]"), "8 cells")]);
    }
}
