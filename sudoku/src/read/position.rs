//! One-line forms that hold a solve in progress.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Candidate, Cell, GridError, Lines, Record, Value, ValueSet};

use super::pencil_marks::empty;
use super::symbols::Outcome;
use super::{Found, word};

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let outcome = library_line(lines, line.trim()).or_else(|| saved_game(lines, line))?;
    Some(Found::Whole(lines.through(line, outcome)))
}

/// HoDoKu's `:code:digits:grid:deleted:…`, where each deleted candidate is a digit, a row and a column.
fn library_line(lines: &Lines<'_>, line: &str) -> Option<Outcome> {
    let mut fields = line.strip_prefix(':')?.split(':');
    let (_, _, grid) = (
        fields.next()?,
        fields.next()?,
        fields.next().filter(|grid| word::has_long_word(grid))?,
    );
    let deleted = fields.next().unwrap_or_default();
    Some(
        word::counted(lines, grid, &word::cells(grid)).and_then(|record| {
            let fault = |fault: GridError| lines.fault(grid, fault);
            let solver = record.puzzle().solver();
            let solver = record
                .position()
                .map_or(Ok(solver.clone()), |entries| solver.starting_from(entries));
            let mut position = solver.map_err(fault)?.candidates().to_position();
            for triple in deleted.split_whitespace() {
                let wrong = || {
                    lines.fault(
                        triple,
                        "a deleted candidate is a digit, a row and a column, such as 712",
                    )
                };
                let gone = candidate(triple).ok_or_else(wrong)?;
                let marks = position.marks(gone.cell());
                if marks.single() == Some(gone.value()) {
                    return Err(
                        lines.fault(triple, format!("this leaves {} no candidate", gone.cell()))
                    );
                }
                position
                    .set_marks(gone.cell(), marks - gone.value())
                    .map_err(|_| wrong())?;
            }
            Ok(record.with_position(position))
        }),
    )
}

fn candidate(triple: &str) -> Option<Candidate> {
    let digits: [u8; 3] = triple.as_bytes().try_into().ok()?;
    let [value, row, column] =
        digits.map(|digit| Value::new(char::from(digit).to_digit(10)? as usize));
    Some(Candidate::new(
        Cell::new(row?.index(), column?.index()),
        value?,
    ))
}

/// OpenSudoku's `data="version: 1&#10;value|marks|editable|…"`. Later versions keep the marks as bits.
fn saved_game(lines: &Lines<'_>, line: &str) -> Option<Outcome> {
    let head = &line[..line.floor_char_boundary(300)];
    let data = line[head.find("data=\"version: ")? + "data=\"version: ".len()..]
        .split('"')
        .next()?;
    let (version, cells) = data.split_once([';', ' '])?;
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    let read = || {
        let (mut puzzle, mut position) = empty(lines, 9).ok().filter(|_| fields.len() == 3 * 81)?;
        for (cell, &[value, marks, editable]) in Cell::all(9).zip(fields.as_chunks().0) {
            let value = Value::new(value.trim().parse().ok()?);
            let is_marked = |mark: &Value| match marks.parse::<u32>() {
                Ok(bits) if !version.starts_with('1') => bits >> mark.index() & 1 == 1,
                _ => marks
                    .split(',')
                    .any(|listed| listed.parse() == Ok(mark.get())),
            };
            position
                .set_marks(cell, ValueSet::up_to(9).iter().filter(is_marked).collect())
                .ok()?;
            if editable == "1" {
                position.set(cell, value)
            } else {
                puzzle.set(cell, value)
            }
            .ok()?;
        }
        Some(Record::new(puzzle).with_position(position))
    };
    Some(read().ok_or_else(|| {
        lines.fault(
            data,
            "a saved game needs a value, marks and a flag for each of 81 cells",
        )
    }))
}
