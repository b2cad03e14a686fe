//! Finding a Sudoku in text.
//!
//! Three things can hold the cells: one long word, brackets, or a block of rows. Each yields cells as slices of the
//! text, and `symbols` then tells what they mean.

mod array;
mod block;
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
        for reader in [word::plain, position::read, word::first, block::read, word::spread] {
            match reader(lines) {
                Some(Found::Whole(reading)) => return Some(reading),
                Some(Found::Damaged(reading)) => damaged = damaged.or(Some(reading)),
                None => {}
            }
        }
        damaged
    }
}

impl FromStr for Sudoku {
    type Err = ParseError;

    /// Reads the one puzzle in `text`. A [`Reader`] also gives its entries, marks and alphabet.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::new(text).only()?.into_puzzle())
    }
}
