//! Finding a Sudoku in text.
//!
//! Each form has a module that answers None if the text is not in that form. Most of them only find the cells, as
//! slices of the text, and `cells` then tells what those mean.

mod alphabet;
mod array;
mod blank;
mod cells;
mod drawing;
mod found;
mod hodoku;
mod html;
mod list;
mod number;
mod one_line;
mod open_sudoku;
mod pencil_marks;
mod puzz_link;
mod row;
mod solo;
mod spread;
mod style;
#[cfg(test)]
mod testing;
mod unread;
mod word;

use core::str::FromStr;

use latin_core::read::Rule;
use latin_core::{Lines, ParseError, Readable, Reader, Reading};

use self::found::Found;
use crate::puzzle::{Sudoku, box_shape};

/// The forms, from the one that is surest of its text to the one that guesses most.
const FORMS: [fn(&Lines<'_>) -> Option<Found>; 11] = [
    one_line::read_bare,
    unread::refuse,
    hodoku::read,
    open_sudoku::read,
    puzz_link::read,
    solo::read,
    one_line::read,
    spread::read_certain_4x4,
    drawing::read,
    spread::read,
    html::refuse,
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

    fn lacks(&self, rule: Rule) -> bool {
        box_shape(self.size()).is_none_or(|(rows, columns)| rule != Rule::Boxes(rows, columns))
    }
}

impl FromStr for Sudoku {
    type Err = ParseError;

    /// Reads the one puzzle in `text`. A [`Reader`] also gives its entries, marks and alphabet.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::of_text(text).only()?.into_puzzle())
    }
}
