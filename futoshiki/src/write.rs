//! A Futoshiki as text: a game ID, or a drawing.

use alloc::string::String;
use core::fmt::{self, Display, Formatter};

use latin_core::{Cell, Value};

use crate::puzzle::Futoshiki;
use crate::sign::{SIDES, Sign, neighbour};

impl Futoshiki {
    fn list(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.size())?;
        for cell in Cell::all(self.size()) {
            write!(f, "{}", self.givens().get(cell).map_or(0, Value::get))?;
            for (letter, side) in SIDES {
                if self.is_larger(cell, side) == Some(true) {
                    write!(f, "{letter}")?;
                }
            }
            f.write_str(",")?;
        }
        Ok(())
    }

    fn draw(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.signs().next().is_none() {
            // Nothing else would tell it from a Sudoku.
            f.write_str("Futoshiki\n")?;
        }
        let mark = |cell, side, [smaller, larger]: [char; 2]| match self.is_larger(cell, side) {
            Some(is_larger) => [smaller, larger][usize::from(is_larger)],
            None => ' ',
        };
        let mut text = String::new();
        for row in 0..self.size() {
            let (mut cells, mut below) = (String::new(), String::new());
            for cell in (0..self.size()).map(|column| Cell::new(row, column)) {
                let digit = self
                    .givens()
                    .get(cell)
                    .and_then(|value| char::from_digit(value.get().try_into().ok()?, 10));
                cells.extend([
                    digit.unwrap_or('.'),
                    ' ',
                    mark(cell, (0, 1), ['<', '>']),
                    ' ',
                ]);
                below.extend([mark(cell, (1, 0), ['^', 'v']), ' ', ' ', ' ']);
            }
            text.extend([cells.trim_end(), "\n", below.trim_end(), "\n"]);
        }
        f.write_str(text.trim_end())
    }

    /// Whether `cell` is the larger of the sign on that side of it. None if there is no sign.
    fn is_larger(&self, cell: Cell, side: (isize, isize)) -> Option<bool> {
        let sign = self.sign_between(cell, neighbour(cell, side, self.size())?);
        sign.map(Sign::larger).map(|larger| larger == cell)
    }
}

impl Display for Futoshiki {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.draw(f)
        } else {
            self.list(f)
        }
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(Futoshiki);
