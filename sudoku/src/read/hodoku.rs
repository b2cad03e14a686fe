//! A line of HoDoKu's library: `:code:digits:grid:deleted:…`.
//!
//! The position has every candidate that the filled cells leave, but for the deleted ones.

use latin_core::{Candidate, Cell, GridError, Lines, ParseError, Position, Record, Value};

use super::found::{Found, Outcome};
use super::{cells, word};
use crate::puzzle::Sudoku;

const NO_CANDIDATE: &str = "a deleted candidate is a digit, a row and a column, such as 712";

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let mut fields = line.trim().strip_prefix(':')?.split(':');
    let grid = fields.nth(2).filter(|grid| word::has_long_word(grid))?;
    let deleted = fields.next().unwrap_or_default();
    let outcome = to_record(lines, grid, deleted);
    Some(Found::Certain(lines.through(line, outcome)))
}

fn to_record(lines: &Lines<'_>, grid: &str, deleted: &str) -> Outcome {
    let record = cells::read_any_size(lines, grid, &word::split(grid))?;
    let mut position = with_every_candidate(&record).map_err(|fault| lines.fault(grid, fault))?;
    for triple in deleted.split_whitespace() {
        delete(lines, &mut position, triple)?;
    }
    Ok(record.with_position(position))
}

fn with_every_candidate(record: &Record<Sudoku>) -> Result<Position, GridError> {
    let mut solver = record.puzzle().solver();
    if let Some(entries) = record.position() {
        solver = solver.starting_from(entries)?;
    }
    Ok(solver.candidates().to_position())
}

fn delete(lines: &Lines<'_>, position: &mut Position, triple: &str) -> Result<(), ParseError> {
    let Some(candidate) = parse_candidate(triple) else {
        return Err(lines.fault(triple, NO_CANDIDATE));
    };
    let cell = candidate.cell();
    let marks = position.marks(cell);
    if marks.single() == Some(candidate.value()) {
        return Err(lines.fault(triple, format_args!("this leaves {cell} no candidate")));
    }
    position
        .set_marks(cell, marks - candidate.value())
        .map_err(|_| lines.fault(triple, NO_CANDIDATE))
}

fn parse_candidate(triple: &str) -> Option<Candidate> {
    let &[value, row, column] = triple.as_bytes() else {
        return None;
    };
    let number = |digit: u8| Value::new(char::from(digit).to_digit(10)? as usize);
    let cell = Cell::new(number(row)?.index(), number(column)?.index());
    Some(Candidate::new(cell, number(value)?))
}
