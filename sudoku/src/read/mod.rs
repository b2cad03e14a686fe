//! Finding a Sudoku in text.
//!
//! Three things can hold the cells: one long word, brackets, or a block of rows. Each yields cells as slices of the
//! text, and `symbols` then tells what they mean.

mod array;
mod block;
mod pencil_marks;
mod position;
mod rows;
mod split;
mod symbols;
mod word;

use core::str::FromStr;

use latin_core::{Lines, ParseError, Readable, Reader, Reading};

use crate::puzzle::Sudoku;

/// What a text turned out to be, if it is a puzzle at all.
enum Found {
    Whole(Reading<Sudoku>),
    /// Reported only if no other way of reading the text finds it whole.
    Damaged(Reading<Sudoku>),
}

impl Readable for Sudoku {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        let mut damaged = None;
        for reader in [
            word::plain,
            other_kind,
            position::read,
            word::first,
            block::read,
            word::spread,
        ] {
            match reader(lines) {
                Some(Found::Whole(reading)) => return Some(reading),
                Some(Found::Damaged(reading)) => damaged = damaged.or(Some(reading)),
                None => {}
            }
        }
        damaged
    }
}

/// Refuses the one-line form of a children's grid, such as `k2:12.4.41221.34.21`. Its cells could pass for a
/// Sudoku's, but it may have no boxes.
fn other_kind(lines: &Lines<'_>) -> Option<Found> {
    // As far as a list number or a label may push the form along the line.
    const LATEST_START: usize = 120;
    let line = lines.first();
    let start = &line[..line.floor_char_boundary(LATEST_START)];
    let (colon, _) = start
        .match_indices(':')
        .find(|&(colon, _)| ends_in_childs_level(&line[..colon]))?;
    let cells = line[colon + 1..]
        .split(|letter: char| !letter.is_alphanumeric() && letter != '.')
        .next()?;
    // Before the cells of a larger grid, the same letters are just a label.
    if !matches!(cells.len(), 16 | 25 | 36) {
        return None;
    }
    let fault = lines.fault(
        &line[colon - 2..],
        "this is a children's grid, not a Sudoku; read it as that kind",
    );
    Some(Found::Whole(lines.through(line, Err(fault))))
}

/// Whether the last word of `text` is one of `k1` to `k5`.
fn ends_in_childs_level(text: &str) -> bool {
    let word = text
        .rsplit(|letter: char| !letter.is_alphanumeric())
        .next()
        .unwrap_or(text);
    matches!(word.as_bytes(), [b'k' | b'K', b'1'..=b'5'])
}

impl FromStr for Sudoku {
    type Err = ParseError;

    /// Reads the one puzzle in `text`. A [`Reader`] also gives its entries, marks and alphabet.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::new(text).only()?.into_puzzle())
    }
}
