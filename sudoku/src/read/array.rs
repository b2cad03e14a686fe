//! A grid in brackets, as programs write it: one list of cells, a list for each row, or a list of rows as strings.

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

const SMALLEST: usize = 4;
const LARGEST: usize = 16;

/// A list with more items than this is no grid, not even a damaged one.
const MOST_ITEMS: usize = 300;

/// Lists with fewer items than this in all were not meant as a grid.
const FEWEST_CELLS: usize = 12;

/// A list that has only cells or rows in it.
struct List<'a> {
    row: Row<'a>,
    /// The rest of the line after its closing bracket.
    after: &'a str,
}

/// Reads the lists that start with the opening bracket at the front of `opened`.
pub(super) fn read<'a>(lines: &Lines<'a>, opened: &'a str) -> Option<Found> {
    let first = List::read(lines, opened)?;
    let found = |after: &str, outcome| Some(Found::Certain(lines.through(&after[..0], outcome)));

    let items = &first.row.cells;
    if items.len() > LARGEST {
        return found(first.after, read_flat(lines, &first.row));
    }
    if items.len() >= SMALLEST && items.iter().all(|item| is_like_row_string(item)) {
        return found(first.after, read_row_strings(lines, &first.row)?);
    }

    let mut rows = vec![first.row.clone()];
    let mut after = first.after;
    while rows.len() <= LARGEST
        && let Some(opened) = next_opener(lines, after)
        && let Some(next) = List::read(lines, opened)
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
    found(after, read_rows(lines, &rows))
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
        let mut cells = Vec::new();
        for line in lines.from(&opened[1..]) {
            let near = &line[..line.floor_char_boundary(2 * LONGEST_ROW)];
            let bracket = near.find(|it| OPENERS.contains(&it) || CLOSERS.contains(&it));
            let (inside, rest) = line.split_at(bracket.unwrap_or(near.len()));

            for item in items(inside) {
                if !is_cell_or_row(item) || cells.len() > MOST_ITEMS {
                    return None;
                }
                cells.push(item);
            }
            if !rest.is_empty() {
                return Some(Self {
                    row: Row {
                        text: opened,
                        cells,
                    },
                    after: rest.strip_prefix(CLOSERS)?,
                });
            }
        }
        None
    }
}

/// Commas part the items, or spaces if there are no commas or quotes.
fn items(inside: &str) -> impl Iterator<Item = &str> {
    let is_spaced = !inside.contains([',', '"', '\'']);
    inside
        .split(if is_spaced { ' ' } else { ',' })
        .filter(|item| !item.trim().is_empty())
        .map(bare_field)
}

fn is_cell_or_row(item: &str) -> bool {
    let is_row =
        item.len() <= LARGEST && item.chars().all(|it| is_blank_mark(it) || it.is_digit(17));
    is_blank(item) || item.len() == 1 || is_row
}

/// The text from the next list's bracket, if only a comma and a line break come before it.
fn next_opener<'a>(lines: &Lines<'a>, after: &'a str) -> Option<&'a str> {
    let next = lines
        .from(after)
        .take(3)
        .map(|line| line.trim_start_matches([' ', '\t', ',']))
        .find(|rest| !rest.is_empty())?;
    next.starts_with(OPENERS).then_some(next)
}
