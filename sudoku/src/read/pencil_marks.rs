//! The one-line form that spells out every candidate.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Position, Record, ValueSet};

use super::split::letters;
use super::symbols::{Outcome, is_blank_or_zero};
use crate::puzzle::Sudoku;

/// Each cell as one character for each value: that value if it is a candidate, else a blank.
pub(super) fn read(lines: &Lines<'_>, word: &str, size: usize) -> Outcome {
    let symbols: Vec<&str> = letters(word).collect();
    let (mut puzzle, mut position) = empty(lines, size)?;
    for (cell, symbols) in Cell::all(size).zip(symbols.chunks(size)) {
        let mut marks = ValueSet::EMPTY;
        for (value, &symbol) in ValueSet::up_to(size)
            .iter()
            .zip(symbols)
            .filter(|(_, it)| !is_blank_or_zero(it))
        {
            if usize::from_str_radix(symbol, 17) != Ok(value.get()) {
                let cause = format!(
                    "in a line of pencil marks, this place of {cell} can only hold {value} or a blank"
                );
                return Err(lines.fault(symbol, cause));
            }
            marks |= value;
        }
        let written = match marks.len() {
            0 => return Err(lines.fault(symbols[0], format!("{cell} has no candidate"))),
            1 => puzzle.set(cell, marks.first()),
            _ => position.set_marks(cell, marks),
        };
        written.map_err(|fault| lines.fault(word, fault))?;
    }
    Ok(Record::new(puzzle).with_position(position))
}

/// A puzzle and a position with nothing in them.
pub(super) fn empty(lines: &Lines<'_>, size: usize) -> Result<(Sudoku, Position), ParseError> {
    let both = Sudoku::new(size).and_then(|puzzle| Ok((puzzle, Position::new(size)?)));
    both.map_err(|fault| lines.fault(lines.first(), fault))
}
