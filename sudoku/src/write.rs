//! A Sudoku as text: one line, or a drawn grid.

use core::fmt::{self, Display, Formatter};

use latin_core::{Alphabet, Printable, Value};

use crate::puzzle::{Sudoku, box_shape};

/// A puzzle with the symbols that it is written and printed in.
#[derive(Clone, Copy)]
pub(crate) struct InAlphabet<'a> {
    pub(crate) puzzle: &'a Sudoku,
    pub(crate) alphabet: Alphabet,
}

impl InAlphabet<'_> {
    /// Writes the cells in reading order, with commas if a symbol can be longer than one character.
    fn write_line(self, f: &mut Formatter<'_>) -> fmt::Result {
        let needs_commas = self.symbol_width() > 1;
        for (index, &value) in self.puzzle.givens().as_slice().iter().enumerate() {
            if needs_commas && index > 0 {
                f.write_str(",")?;
            }
            f.write_str(self.symbol(value))?;
        }
        Ok(())
    }

    /// Writes the rows with a border round each box, and no line break at the end.
    fn write_grid(self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.puzzle.size();
        let (box_rows, box_columns) = box_shape(size).ok_or(fmt::Error)?;
        for band in self.puzzle.givens().as_slice().chunks(size * box_rows) {
            self.write_border(box_columns, f)?;
            f.write_str("\n")?;
            for row in band.chunks(size) {
                self.write_row(row, box_columns, f)?;
            }
        }
        self.write_border(box_columns, f)
    }

    /// Writes a line such as `+-----+-----+`.
    fn write_border(self, box_columns: usize, f: &mut Formatter<'_>) -> fmt::Result {
        // Each symbol has a space after it, and the first has one before it too.
        let dashes = box_columns * (self.symbol_width() + 1) + 1;
        for _ in 0..self.puzzle.size() / box_columns {
            write!(f, "+{:-<dashes$}", "")?;
        }
        f.write_str("+")
    }

    /// Writes a line such as `| . . | 2 1 |`, and a line break.
    fn write_row(
        self,
        row: &[Option<Value>],
        box_columns: usize,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let width = self.symbol_width();
        for in_box in row.chunks(box_columns) {
            f.write_str("| ")?;
            for &value in in_box {
                write!(f, "{:>width$} ", self.symbol(value))?;
            }
        }
        f.write_str("|\n")
    }

    /// The width of the largest value's symbol, which no other exceeds.
    fn symbol_width(self) -> usize {
        self.symbol(Value::new(self.puzzle.size())).len()
    }

    fn symbol(self, value: Option<Value>) -> &'static str {
        match value {
            Some(value) => self.alphabet.symbol(value),
            None => ".",
        }
    }
}

impl Display for InAlphabet<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.write_grid(f)
        } else {
            self.write_line(f)
        }
    }
}

impl Sudoku {
    /// The puzzle in other symbols: on one line with `{}`, as a grid with `{:#}`, and in figures and packs.
    ///
    /// [`Solver::alphabet`](latin_core::Solver::alphabet) does the same for steps and hints.
    pub fn in_alphabet(&self, alphabet: Alphabet) -> impl Display + Printable {
        InAlphabet {
            puzzle: self,
            alphabet,
        }
    }
}

impl Display for Sudoku {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.in_alphabet(Alphabet::Standard).fmt(f)
        } else {
            self.givens().fmt(f)
        }
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(Sudoku);
