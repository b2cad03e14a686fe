//! A game saved by OpenSudoku: `data="version: 1&#10;value|marks|editable|…"`.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, Record, Value, ValueSet};

use super::cells::empty;
use super::found::Found;
use crate::puzzle::Sudoku;

const START: &str = "data=\"version: ";

/// How far into a line the data may start.
const LATEST_START: usize = 300;

const SIZE: usize = 9;

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = line[..line.floor_char_boundary(LATEST_START)].find(START)?;
    let data = line[start + START.len()..].split('"').next()?;
    let (version, cells) = data.split_once([';', ' '])?;

    let cause = "a saved game needs a value, marks and a flag for each of 81 cells";
    let outcome = to_record(lines, version, cells).ok_or_else(|| lines.fault(data, cause));
    Some(Found::Certain(lines.through(line, outcome)))
}

fn to_record(lines: &Lines<'_>, version: &str, cells: &str) -> Option<Record<Sudoku>> {
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    if fields.len() != 3 * SIZE * SIZE {
        return None;
    }
    let (mut puzzle, mut position) = empty(lines, SIZE).ok()?;
    for (cell, &[value, marks, editable]) in Cell::all(SIZE).zip(fields.as_chunks().0) {
        let value = Value::new(value.trim().parse().ok()?);
        position.set_marks(cell, parse_marks(version, marks)).ok()?;
        if editable == "1" {
            position.set(cell, value).ok()?;
        } else {
            puzzle.set(cell, value).ok()?;
        }
    }
    Some(Record::new(puzzle).with_position(position))
}

/// Version 1 lists the marks, and later ones keep them as bits.
fn parse_marks(version: &str, marks: &str) -> ValueSet {
    let values = ValueSet::up_to(SIZE).iter();
    if !version.starts_with('1')
        && let Ok(bits) = marks.parse::<u32>()
    {
        return values
            .filter(|value| bits >> value.index() & 1 == 1)
            .collect();
    }
    let is_listed = |value: &Value| marks.split(',').any(|mark| mark.parse() == Ok(value.get()));
    values.filter(is_listed).collect()
}
