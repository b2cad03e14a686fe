//! Tables of text for the reader's forms and guesses.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use latin_core::Reader;

use crate::puzzle::Sudoku;

/// Asserts that `guess` holds for each text of `passing`, and for none of `failing`.
#[track_caller]
pub(super) fn assert_guess(guess: impl Fn(&str) -> bool, passing: &[&str], failing: &[&str]) {
    for text in passing {
        assert!(guess(text), "{text:?} should pass");
    }
    for text in failing {
        assert!(!guess(text), "{text:?} should fail");
    }
}

/// A 9x9 for the tables of each form.
pub(super) const NINE: &str =
    "9..6..7..6.3...29....7....43..4.1.8..5........81.........5.34.9..7....1.49.....6.";

/// The rows of [`NINE`], each written by `write` from its number and its cells, with `blank` for an empty one.
pub(super) fn rows(blank: &str, write: impl Fn(usize, &[String]) -> String) -> String {
    let cells: Vec<String> = NINE
        .chars()
        .map(|cell| cell.to_string().replace('.', blank))
        .collect();
    let lines: Vec<String> = cells
        .chunks(9)
        .enumerate()
        .map(|(row, cells)| write(row, cells))
        .collect();
    lines.join("\n")
}

/// Asserts that each text holds just the puzzle with this one-line form.
#[track_caller]
pub(super) fn assert_read(expected: &str, texts: &[&str]) {
    for text in texts {
        let read = text.parse::<Sudoku>().map(|puzzle| puzzle.to_string());
        assert_eq!(read.as_deref(), Ok(expected), "\n{text}");
    }
}

/// Asserts that each text gives one error, which has those words in it, and no puzzle.
#[track_caller]
pub(super) fn assert_refused(cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let items: Vec<_> = Reader::<Sudoku>::new(text).collect();
        assert!(
            matches!(&items[..], [Err(fault)] if fault.cause().contains(words)),
            "\n{text}\n{items:?}"
        );
    }
}
