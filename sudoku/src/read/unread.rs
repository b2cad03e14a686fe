//! Forms that are known, but hold no Sudoku or can't be unpacked. Each is refused by its name.

use alloc::format;

use latin_core::Lines;
use latin_core::backports::prefix;

use super::found::Found;

/// As far as a list number, a label or a link's host may push a form along the line.
const LATEST_START: usize = 120;

/// The squares of the grids for children. Before the cells of a larger grid, the same letters are just a label.
const CHILDS_CELL_COUNTS: [usize; 3] = [16, 25, 36];

struct Form {
    name: &'static str,
    /// Whether the line is in this form, given its start and all of it.
    is_in: fn(&str, &str) -> bool,
    remedy: &'static str,
}

const FORMS: [Form; 4] = [
    Form {
        name: "a children's grid, not a Sudoku",
        is_in: is_childs_grid,
        remedy: "read it as that kind",
    },
    Form {
        name: "a packed string of SudokuWiki",
        is_in: is_packed_by_sudoku_wiki,
        remedy: "its packed data can't be read; export the puzzle as a line of 81 cells",
    },
    Form {
        name: "a link to f-puzzles",
        is_in: |start, _| start.contains("f-puzzles.com/?"),
        remedy: "only links with ?load= can be read, and only with the std feature",
    },
    Form {
        name: "a link to SudokuPad",
        is_in: is_link_to_sudoku_pad,
        remedy: "it holds a drawing, or the puzzle is on its server; only links with /fpuzzles can be read",
    },
];

pub(super) fn refuse(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = prefix(line, LATEST_START);
    if !start.contains([':', 'B', '/']) {
        return None;
    }
    let form = FORMS.iter().find(|form| (form.is_in)(start, line))?;
    let fault = lines.fault(
        line.trim_start(),
        format!("this is {}; {}", form.name, form.remedy),
    );
    Some(Found::Certain(lines.through(line, Err(fault))))
}

/// Such as `k2:12.4.41221.34.21`. Its cells could pass for a Sudoku's, but it may have no boxes.
fn is_childs_grid(start: &str, line: &str) -> bool {
    start.match_indices(':').any(|(colon, _)| {
        let word = line[..colon]
            .rsplit(|it: char| !it.is_alphanumeric())
            .next();
        let is_level = matches!(
            word.unwrap_or_default().as_bytes(),
            [b'k' | b'K', b'1'..=b'5']
        );
        is_level && CHILDS_CELL_COUNTS.contains(&cells_at_start(&line[colon + 1..]).len())
    })
}

fn cells_at_start(text: &str) -> &str {
    text.split(|it: char| !it.is_alphanumeric() && it != '.')
        .next()
        .unwrap_or_default()
}

/// A code for the variant, and two characters or more for each of 81 cells.
fn is_packed_by_sudoku_wiki(start: &str, line: &str) -> bool {
    const CODES: [&str; 5] = ["S9B", "X9B", "W9B", "J9B", "L9B"];
    const SHORTEST: usize = 3 + 2 * 81;
    CODES
        .iter()
        .filter_map(|code| start.find(code))
        .any(|offset| {
            let starts_word =
                !line[..offset].ends_with(|it: char| it.is_alphanumeric() || it == '.');
            let word = cells_at_start(&line[offset..]);
            // A 16x16 may start with X for an empty cell, a 9 and a B.
            starts_word && word.len() >= SHORTEST && word.len() != 16 * 16
        })
}

fn is_link_to_sudoku_pad(start: &str, _: &str) -> bool {
    const HOSTS: [&str; 3] = [
        "sudokupad.app/",
        "crackingthecryptic.com/sudoku/",
        "sudokupad.svencodes.com/",
    ];
    let starts_with_link = start
        .split_whitespace()
        .next()
        .is_some_and(|word| HOSTS.iter().any(|host| word.contains(host)));
    starts_with_link && !start.trim().contains(' ')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{NINE, assert_read, assert_refused};

    #[test]
    fn each_form_is_refused_by_name() {
        assert_refused(&[
            ("k2:12.4.41221.34.21", "children's grid"),
            (&format!("S9B{}", "0a".repeat(81)), "SudokuWiki"),
            ("https://www.f-puzzles.com/?id=y7bc4xkq", "f-puzzles"),
            ("https://sudokupad.app/abcdefghij", "SudokuPad"),
        ]);
    }

    #[test]
    fn a_label_that_is_like_one_changes_nothing() {
        assert_read(
            NINE,
            &[
                &format!("k2:{NINE}"),
                &format!("sudoku:{NINE}"),
                &format!("S9B {NINE}"),
            ],
        );
    }
}
