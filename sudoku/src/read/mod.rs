//! Finding a Sudoku in text.
//!
//! Each form has a module that answers None if the text is not in that form. Most of them only find the cells, as
//! slices of the text, and `cells` then tells what those mean.

mod alphabet;
mod array;
mod blank;
mod cells;
mod childs_grid;
mod drawing;
mod found;
mod hodoku;
mod one_line;
mod open_sudoku;
mod pencil_marks;
mod row;
mod spread;
mod style;
#[cfg(test)]
mod testing;
mod word;

use core::str::FromStr;

use latin_core::{Lines, ParseError, Readable, Reader, Reading};

use self::found::Found;
use crate::puzzle::Sudoku;

/// The forms, from the one that is surest of its text to the one that guesses most.
const FORMS: [fn(&Lines<'_>) -> Option<Found>; 7] = [
    one_line::read_bare,
    childs_grid::refuse,
    hodoku::read,
    open_sudoku::read,
    one_line::read,
    drawing::read,
    spread::read,
];

impl Readable for Sudoku {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        let mut first_damaged = None;
        for read in FORMS {
            match read(lines) {
                Some(Found::Certain(reading)) => return Some(reading),
                Some(Found::Damaged(reading)) => first_damaged = first_damaged.or(Some(reading)),
                None => {}
            }
        }
        first_damaged
    }
}

impl FromStr for Sudoku {
    type Err = ParseError;

    /// Reads the one puzzle in `text`. A [`Reader`] also gives its entries, marks and alphabet.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::new(text).only()?.into_puzzle())
    }
}
