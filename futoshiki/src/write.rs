//! A Futoshiki as text: a game ID, or a drawing.

use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use latin_core::{Cell, Value};

use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::sign::End;

impl Display for Futoshiki {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write_drawing(self, f)
        } else {
            write_game_id(self, f)
        }
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(Futoshiki);

/// Writes the size, and then each cell's number with a letter for each neighbour that it is larger than.
fn write_game_id(puzzle: &Futoshiki, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{}:", puzzle.size())?;
    for cell in Cell::all(puzzle.size()) {
        write!(f, "{}", puzzle.givens().get(cell).map_or(0, Value::get))?;
        for side in Side::ALL {
            if end_at(puzzle, cell, side) == Some(End::Wide) {
                f.write_char(side.letter())?;
            }
        }
        f.write_char(',')?;
    }
    Ok(())
}

/// Writes two lines for each row: its cells with the signs between them, and the signs below them.
fn write_drawing(puzzle: &Futoshiki, f: &mut Formatter<'_>) -> fmt::Result {
    if puzzle.signs().next().is_none() {
        // Nothing else would tell it from a Sudoku.
        f.write_str("Futoshiki\n")?;
    }

    let mut text = String::new();
    for row in 0..puzzle.size() {
        let mut cells = String::new();
        let mut signs_below = String::new();
        for column in 0..puzzle.size() {
            let cell = Cell::new(row, column);
            match puzzle.givens().get(cell) {
                Some(value) => write!(cells, "{}", value.get())?,
                None => cells.push('.'),
            }
            cells.push_str(match end_at(puzzle, cell, Side::Right) {
                Some(End::Narrow) => " < ",
                Some(End::Wide) => " > ",
                None => "   ",
            });
            signs_below.push_str(match end_at(puzzle, cell, Side::Below) {
                Some(End::Narrow) => "^   ",
                Some(End::Wide) => "v   ",
                None => "    ",
            });
        }
        writeln!(text, "{}\n{}", cells.trim_end(), signs_below.trim_end())?;
    }
    f.write_str(text.trim_end())
}

/// The end at which `cell` stands of the sign on that `side` of it. None if there is no sign.
fn end_at(puzzle: &Futoshiki, cell: Cell, side: Side) -> Option<End> {
    let neighbour = side.neighbour(cell, puzzle.size())?;
    let sign = puzzle.sign_between(cell, neighbour)?;
    if sign.larger() == cell {
        Some(End::Wide)
    } else {
        Some(End::Narrow)
    }
}
