//! The sections that follow `[Puzzle]` in a file of `SadMan` Sudoku.
//!
//! `[State]` is a grid with the player's entries. `[PencilMarks]` has a line for each row, with commas between the
//! marks of its cells. The other sections hold colours, and are passed over.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Position, Reading, Value, ValueSet};

use super::grid::{self, DrawnGrid};
use super::line::Line;
use crate::puzzle::Sudoku;
use crate::read::cells::empty;

const SECTIONS: [&str; 6] = [
    "State",
    "PencilMarks",
    "Colours",
    "Colors",
    "PencilMarkColours",
    "PencilMarkColors",
];

pub(super) fn has_section_after(lines: &Lines<'_>, line: &str) -> bool {
    Section::after(lines, line).is_some()
}

/// Reads the sections that follow `puzzle`.
pub(super) fn add_sections<'a>(lines: &Lines<'a>, puzzle: DrawnGrid<'a>) -> Reading<Sudoku> {
    let size = puzzle.rows.len();
    let mut position = match puzzle.record.position() {
        Some(position) => Ok(position.clone()),
        None => empty(lines, size).map(|(_, position)| position),
    };
    let mut last_line = puzzle.last_line;
    while let Some(section) = Section::after(lines, last_line) {
        let (end, outcome) = section.read(lines, size, position);
        (last_line, position) = (end, outcome);
    }
    lines.through(
        last_line,
        position.map(|position| puzzle.record.with_position(position)),
    )
}

struct Section<'a> {
    heading: &'a str,
    name: &'static str,
}

impl<'a> Section<'a> {
    fn after(lines: &Lines<'a>, line: &str) -> Option<Self> {
        let heading = lines
            .after(line)
            .find(|line| line.contains(char::is_alphanumeric))?;
        let name = heading.trim().strip_prefix('[')?.strip_suffix(']')?;
        let name = SECTIONS
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(name))?;
        Some(Self { heading, name })
    }

    /// The section's last line, and `position` with what the section adds.
    fn read(
        &self,
        lines: &Lines<'a>,
        size: usize,
        position: Result<Position, ParseError>,
    ) -> (&'a str, Result<Position, ParseError>) {
        let is_body =
            |line: &&str| !line.trim_start().starts_with(['[', '#']) && !line.trim().is_empty();
        let after_heading = lines
            .after(self.heading)
            .skip_while(|line| line.trim().is_empty());
        let body: Vec<&str> = after_heading.take(size).take_while(is_body).collect();
        let end = body.last().copied().unwrap_or(self.heading);

        let fault = |what: &str| {
            lines.fault(
                self.heading,
                format!("[{}] needs {size} rows of {size} {what}", self.name),
            )
        };
        match self.name {
            "State" => {
                let state = body
                    .first()
                    .and_then(|first| grid::find(lines, &Line::gather(lines, first)));
                let end = state.as_ref().map_or(end, |state| state.last_line);
                (
                    end,
                    position.and_then(|position| {
                        with_entries(position, state).ok_or_else(|| fault("cells"))
                    }),
                )
            }
            "PencilMarks" => (
                end,
                position.and_then(|position| {
                    with_marks(position, &body).ok_or_else(|| fault("lists of marks"))
                }),
            ),
            _ => (end, position),
        }
    }
}

fn with_entries(mut position: Position, state: Option<DrawnGrid<'_>>) -> Option<Position> {
    let state = state.filter(|state| state.rows.len() == position.size())?;
    if let Some(marked) = state.record.position() {
        position = marked.clone();
    }
    for entry in state.record.puzzle().givens().filled() {
        position.set(entry.cell(), Some(entry.value())).ok()?;
    }
    Some(position)
}

fn with_marks(mut position: Position, rows: &[&str]) -> Option<Position> {
    let size = position.size();
    if rows.len() != size || rows.iter().any(|row| row.split(',').count() != size) {
        return None;
    }
    for (cell, digits) in Cell::all(size).zip(rows.iter().flat_map(|row| row.split(','))) {
        let values = digits
            .trim()
            .chars()
            .map(|digit| Value::new(digit.to_digit(17)? as usize));
        position
            .set_marks(cell, values.collect::<Option<ValueSet>>()?)
            .ok()?;
    }
    Some(position)
}

#[cfg(test)]
mod tests {
    use latin_core::Reader;

    use super::*;
    use crate::read::testing::{NINE, assert_refused, rows};

    fn file(marks: &str) -> alloc::string::String {
        let givens = rows(".", |_, cells| cells.concat());
        let state = givens.replacen("9.", "94", 1);
        let colours = rows("0", |_, _| "0,0,1,0,0,0,2,0,0".into());
        format!(
            "[Puzzle]\n{givens}\n[State]\n{state}\n[PencilMarks]\n{marks}\n\n[Colours]\n{colours}"
        )
    }

    #[test]
    fn the_sections_belong_to_the_puzzle_before_them() {
        let marks = rows("", |_, _| ",,258,,,,,,".into());
        let record = Reader::<Sudoku>::new(&file(&marks)).only().unwrap();
        let position = record.position().unwrap();
        assert_eq!(format!("{}", record.puzzle()), NINE);
        assert_eq!(position.entries().get(Cell::new(0, 1)), Value::new(4));
        assert_eq!(position.marks(Cell::new(0, 2)).len(), 3);
    }

    #[test]
    fn a_damaged_section_is_named() {
        assert_refused(&[(&file(",,258,,"), "[PencilMarks] needs 9 rows")]);
    }
}
