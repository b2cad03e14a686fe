//! An address of puzz.link or pzv.jp, such as `https://puzz.link/p?sudoku/4/4/h212h41h334h`.
//!
//! The query has the kind, the width, the height and the cells. A cell is a hexadecimal digit, or `-` and two of
//! them. `g` to `z` are 1 to 20 empty cells, and so is one `.`.

use alloc::format;
use alloc::vec::Vec;

use latin_core::Lines;
use latin_core::backports::prefix;

use super::found::{Found, Outcome};
use super::{cells, number};
use crate::puzzle::box_shape;

/// How far into a line the query may start.
const LATEST_START: usize = 200;

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = prefix(line, LATEST_START).find('?')?;
    if !line[..start].ends_with("/p") && !line[..start].ends_with("/p.html") {
        return None;
    }
    let ends_query = |it: char| !it.is_ascii_alphanumeric() && !matches!(it, '/' | '-' | '.' | '_');
    let query = line[start + 1..].split(ends_query).next()?;
    let &[kind, width, height, body, ..] = &query.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let shape = (width.parse().ok()?, height.parse().ok()?);
    Some(Found::Certain(
        lines.through(query, to_record(lines, kind, shape, body)),
    ))
}

fn to_record(lines: &Lines<'_>, kind: &str, (size, height): (usize, usize), body: &str) -> Outcome {
    if kind.trim_end_matches("_edit") != "sudoku" {
        return Err(lines.fault(
            kind,
            format!("this address is for {kind:.20?}, not for a Sudoku"),
        ));
    }
    if size != height || box_shape(size).is_none() {
        return Err(lines.fault(kind, format!("a Sudoku can't be {size}x{height}")));
    }
    match split_cells(body, size * size) {
        Some(found) => cells::read_numbers(lines, &found, size),
        None => Err(lines.fault(
            body,
            format!("this address does not have the cells for {size}x{size}; was it cut short?"),
        )),
    }
}

/// Exactly `count` cells, in decimal. A full stop may follow them.
fn split_cells(body: &str, count: usize) -> Option<Vec<&'static str>> {
    let decimal = |digits: &str| number::decimal(usize::from_str_radix(digits, 16).ok()?);
    let mut found = Vec::new();
    let mut rest = body;
    while found.len() < count {
        let first = rest.bytes().next()?;
        let (token, after) = rest.split_at_checked(if first == b'-' { 3 } else { 1 })?;
        match first {
            b'.' => found.push(""),
            b'g'..=b'z' => found.resize(found.len() + usize::from(first - b'g') + 1, ""),
            _ => found.push(decimal(token.trim_start_matches('-'))?),
        }
        rest = after;
    }
    (found.len() == count && matches!(rest, "" | ".")).then_some(found)
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use crate::read::testing::{assert_read, assert_refused};

    #[test]
    fn an_address_is_read() {
        assert_read(
            "..212..41..334..",
            &[
                "https://puzz.link/p?sudoku/4/4/h212h41h334h",
                "Try http://pzv.jp/p.html?sudoku_edit/4/4/g.212h41h334h.",
            ],
        );
        let large = format!("https://puzz.link/p?sudoku/16/16/-10f{}t", "z".repeat(12));
        assert_read(&format!("GF{}", ".".repeat(254)), &[&large]);
    }

    #[test]
    fn another_kind_or_a_short_address_is_named() {
        assert_refused(&[
            ("https://puzz.link/p?kropki/4/4/00i90031", "kropki"),
            ("https://puzz.link/p?sudoku/4/4/h212h41", "cut short"),
            ("https://puzz.link/p?sudoku/4/5/z", "4x5"),
        ]);
    }
}
