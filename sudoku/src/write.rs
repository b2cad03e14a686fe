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

impl Display for InAlphabet<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.puzzle.draw(self.alphabet, f)
        } else {
            self.puzzle.list(self.alphabet, f)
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

    fn list(&self, alphabet: Alphabet, f: &mut Formatter<'_>) -> fmt::Result {
        let between = if self.symbol_width(alphabet) > 1 {
            ","
        } else {
            ""
        };
        for (at, &value) in self.givens().as_slice().iter().enumerate() {
            write!(
                f,
                "{}{}",
                if at == 0 { "" } else { between },
                symbol(alphabet, value)
            )?;
        }
        Ok(())
    }

    fn draw(&self, alphabet: Alphabet, f: &mut Formatter<'_>) -> fmt::Result {
        let (size, width) = (self.size(), self.symbol_width(alphabet));
        let (tall, wide) = box_shape(size).ok_or(fmt::Error)?;
        let rule = fmt::from_fn(|f| {
            (0..size / wide).try_for_each(|_| write!(f, "+{:-<1$}", "", wide * (width + 1) + 1))?;
            f.write_str("+")
        });
        for band in self.givens().as_slice().chunks(size * tall) {
            writeln!(f, "{rule}")?;
            for row in band.chunks(size) {
                for cells in row.chunks(wide) {
                    f.write_str("| ")?;
                    cells
                        .iter()
                        .try_for_each(|&value| write!(f, "{:>width$} ", symbol(alphabet, value)))?;
                }
                f.write_str("|\n")?;
            }
        }
        write!(f, "{rule}")
    }

    fn symbol_width(&self, alphabet: Alphabet) -> usize {
        symbol(alphabet, Value::new(self.size())).len()
    }
}

fn symbol(alphabet: Alphabet, value: Option<Value>) -> &'static str {
    value.map_or(".", |value| alphabet.symbol(value))
}

impl Display for Sudoku {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.draw(Alphabet::Standard, f)
        } else {
            self.givens().fmt(f)
        }
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(Sudoku);
