//! The one-line form that spells out every candidate.
//!
//! Each cell has one character for each value: that value if it is a candidate, else a blank. So a 9x9 has 729.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Record, ValueSet};

use super::blank::is_blank_or_zero;
use super::cells::empty;
use super::found::Outcome;
use super::style::characters;

pub(super) fn read(lines: &Lines<'_>, word: &str, size: usize) -> Outcome {
    let symbols: Vec<&str> = characters(word).collect();
    let (mut puzzle, mut position) = empty(lines, size)?;
    for (cell, symbols) in Cell::all(size).zip(symbols.chunks(size)) {
        let marks = marks(lines, cell, symbols)?;
        let written = match marks.len() {
            0 => return Err(lines.fault(symbols[0], format_args!("{cell} has no candidate"))),
            1 => puzzle.set(cell, marks.first()),
            _ => position.set_marks(cell, marks),
        };
        written.map_err(|fault| lines.fault(word, fault))?;
    }
    Ok(Record::new(puzzle).with_position(position))
}

fn marks(lines: &Lines<'_>, cell: Cell, symbols: &[&str]) -> Result<ValueSet, ParseError> {
    let mut marks = ValueSet::EMPTY;
    for (value, &symbol) in ValueSet::up_to(symbols.len()).iter().zip(symbols) {
        if is_blank_or_zero(symbol) {
            continue;
        }
        if usize::from_str_radix(symbol, 17) != Ok(value.get()) {
            let cause = format_args!(
                "in a line of pencil marks, this place of {cell} can only hold {value} or a blank"
            );
            return Err(lines.fault(symbol, cause));
        }
        marks |= value;
    }
    Ok(marks)
}
