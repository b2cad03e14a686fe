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
mod variant;
mod word;

use alloc::format;
use core::str::FromStr;

use latin_core::read::Rule;
use latin_core::{Grid, Lines, ParseError, Printable, Readable, Reader, Reading};

use self::found::Found;
use crate::puzzle::{Sudoku, box_shape};
use crate::variant::{Variant, VariantSudoku};

/// The forms, from the one that is surest of its text to the one that guesses most.
const FORMS: [fn(&Lines<'_>) -> Option<Found>; 12] = [
    one_line::read_bare,
    variant::read,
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

/// What the first form that is certain of the text finds, or else the first fault.
#[inline]
fn find(lines: &Lines<'_>) -> Option<Found> {
    let mut first_damaged = None;
    for read in FORMS {
        match read(lines) {
            Some(Found::Damaged(reading)) => first_damaged = first_damaged.or(Some(reading)),
            Some(certain) => return Some(certain),
            None => {}
        }
    }
    first_damaged.map(Found::Damaged)
}

impl Readable for Sudoku {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        let refusal = |variant: VariantSudoku| {
            let name = if variant.variants().eq([Variant::TallBoxes]) {
                "Sudoku with tall boxes".into()
            } else {
                variant.name()
            };
            let cause = format!("this is a {name}, which is a variant; read it as a VariantSudoku");
            lines.fault(lines.first().trim_start(), cause)
        };
        Some(match find(lines)? {
            Found::Certain(reading) | Found::Damaged(reading) => reading,
            Found::Variant(reading) => reading.try_map(|it| it.into_classic().map_err(refusal)),
        })
    }

    #[inline]
    fn of_bare_nine_by_nine(givens: Grid) -> Option<Self> {
        Self::from_givens(givens).ok()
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

impl Readable for VariantSudoku {
    #[inline]
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        Some(match find(lines)? {
            Found::Certain(reading) | Found::Damaged(reading) => reading.map(Self::from),
            Found::Variant(reading) => reading,
        })
    }

    #[inline]
    fn of_bare_nine_by_nine(givens: Grid) -> Option<Self> {
        Sudoku::of_bare_nine_by_nine(givens).map(Self::from)
    }

    fn lacks(&self, rule: Rule) -> bool {
        match rule {
            Rule::Boxes(rows, columns) => self.box_shape() != Some((rows, columns)),
            Rule::Cages => !self.has(Variant::Killer),
            Rule::Regions => !self.has(Variant::Jigsaw),
            Rule::Diagonals => !self.has(Variant::Diagonal),
            Rule::Windows => !self.has(Variant::Windoku),
            _ => true,
        }
    }

    fn with_rule(&self, rule: Rule) -> Option<Self> {
        let houses = match rule {
            Rule::Boxes(rows, columns) if !self.has(Variant::Jigsaw) => {
                self.to_builder().boxes(rows, columns)
            }
            Rule::Diagonals => self.to_builder().diagonals(),
            Rule::Windows => self.to_builder().windows(),
            _ => return None,
        };
        let mut puzzle = houses.build().ok()?.with_entries(self.givens());
        puzzle.set_cages(self.cages().collect());
        Some(puzzle)
    }
}

impl FromStr for VariantSudoku {
    type Err = ParseError;

    /// Reads the one puzzle in `text`. A [`Reader`] also gives its entries and marks.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::of_text(text).only()?.into_puzzle())
    }
}
