//! A grid in brackets, as programs write it: one list of cells, a list for each row, or a list of rows as strings.

use alloc::format;
use alloc::vec::Vec;

use latin_core::Lines;

use super::Found;
use super::rows::{LONGEST_ROW, Row, are_4x4_puzzles, assemble, likeliest_size};
use super::split::{field, letters};
use super::symbols::{interpret, is_blank, size_of};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// Reads the lists that start with the opening bracket at the front of `rest`.
pub(super) fn read<'a>(lines: &Lines<'a>, rest: &'a str) -> Option<Found> {
    let (first, mut after) = list(lines, rest)?;
    let (mut rows, first_end) = (alloc::vec![first], after);
    let (text, items) = rows[0].clone();
    if items.len() > 16
        || items.len() >= 4
            && items
                .iter()
                .all(|item| letters(item).count() >= 4 && !is_blank(item))
    {
        let outcome = if let Some(size) = size_of(items.len()) {
            interpret(lines, &items, size)
        } else if items.len() > 16 {
            Err(lines.fault(
                text,
                format!("this list has {} cells, but a 9x9 needs 81", items.len()),
            ))
        } else {
            let rows: Vec<Row<'_>> = items
                .iter()
                .map(|&row| (row, letters(row).collect()))
                .collect();
            if are_4x4_puzzles(&rows) {
                return None;
            }
            assemble(lines, &rows, likeliest_size(&lengths(&rows)).0)
        };
        return Some(Found::Whole(lines.through(&after[..0], outcome)));
    }
    while rows.len() <= 16
        && let Some((next, rest)) = next_opener(lines, after).and_then(|rest| list(lines, rest))
    {
        rows.push(next);
        after = rest;
    }
    if items.len() == 16 && (rows.len() == 1 || are_4x4_puzzles(&rows)) {
        return Some(Found::Whole(
            lines.through(&first_end[..0], interpret(lines, &items, 4)),
        ));
    }
    let lengths = lengths(&rows);
    let is_meant = items.len() >= 2 && lengths.iter().sum::<usize>() >= 12;
    is_meant.then(|| {
        Found::Whole(lines.through(
            &after[..0],
            assemble(lines, &rows, likeliest_size(&lengths).0),
        ))
    })
}

fn lengths(rows: &[Row<'_>]) -> Vec<usize> {
    rows.iter().map(|(_, cells)| cells.len()).collect()
}

/// The items of a list that has only cells or rows in it, and the rest of the line after its closing bracket.
fn list<'a>(lines: &Lines<'a>, opened: &'a str) -> Option<(Row<'a>, &'a str)> {
    let mut items = Vec::new();
    for line in lines.from(&opened[1..]) {
        let near = &line[..line.floor_char_boundary(2 * LONGEST_ROW)];
        let inside = near.split(BRACKETS).next().unwrap_or(near);
        let separator =
            |letter: char| letter == ',' || letter == ' ' && !inside.contains([',', '"', '\'']);
        for item in inside
            .split(separator)
            .filter(|item| !item.trim().is_empty())
            .map(field)
        {
            let is_like_row = item.len() <= 16
                && letters(item)
                    .all(|it| is_blank(it) || it.starts_with(|it: char| it.is_digit(17)));
            if !(is_blank(item) || item.len() == 1 || is_like_row) || items.len() > 300 {
                return None;
            }
            items.push(item);
        }
        if inside.len() < line.len() {
            return Some((
                (opened, items),
                line[inside.len()..].strip_prefix([']', '}', ')'])?,
            ));
        }
    }
    None
}

/// The text from the next list's bracket, if only a comma and a line break come before it.
fn next_opener<'a>(lines: &Lines<'a>, after: &'a str) -> Option<&'a str> {
    let mut ahead = lines
        .from(after)
        .take(3)
        .map(|line| line.trim_start_matches([' ', '\t', ',']));
    ahead
        .find(|rest| !rest.is_empty())
        .filter(|rest| rest.starts_with(OPENERS))
}
