//! A game in a file of OpenSudoku: `<game data="version: 3&#10;9|0|0|0|10|1|…" />`.
//!
//! After the version come the fields of each cell, each ended by a bar:
//!
//! | Version | Fields of a cell |
//! |---|---|
//! | 1 | value, a list of marks, editable |
//! | 2 and 3 | value, marks as bits, editable |
//! | 4 | value, marks, second marks, editable |
//! | 5 | value, marks, second marks, colour, editable |
//!
//! In a pack of new puzzles the data is just the cells. An export is one line, so each game is read by itself.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use latin_core::{Cell, Lines, Record, Value, ValueSet};

use super::cells::empty;
use super::found::{Found, Outcome};
use super::word;
use crate::puzzle::Sudoku;

const TAG: &str = "<game";

/// A tag may give each attribute a line of its own.
const MOST_LINES: usize = 20;

const SIZE: usize = 9;

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    if !line.trim_start().starts_with('<') {
        return None;
    }
    let is_tag = |&start: &usize| {
        line[start + TAG.len()..]
            .chars()
            .next()
            .is_none_or(char::is_whitespace)
    };
    let start = line
        .match_indices(TAG)
        .map(|(start, _)| start)
        .find(is_tag)?;
    let (element, last) = empty_element(lines, &line[start..])?;

    let at = &line[start..];
    let outcome = match roxmltree::Document::parse(&element) {
        Ok(document) => to_record(lines, at, document.root_element().attribute("data")?),
        // Bare cells are still found as a word.
        Err(_) if !element.contains("version:") => return None,
        Err(_) => Err(lines.fault(at, "this saved game is not well-formed XML")),
    };
    Some(Found::Certain(lines.through(last, outcome)))
}

/// The tag that `text` starts with, as an element with no content, and the last slice of it.
fn empty_element<'a>(lines: &Lines<'a>, text: &'a str) -> Option<(String, &'a str)> {
    let mut element = String::new();
    for line in lines.from(text).take(MOST_LINES) {
        let Some(end) = line.find('>') else {
            element.extend([line, "\n"]);
            continue;
        };
        element.extend([line[..end].trim_end_matches('/'), "/>"]);
        return Some((element, &line[..=end]));
    }
    None
}

fn to_record(lines: &Lines<'_>, at: &str, data: &str) -> Outcome {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return word::read(lines, data.trim()).map_err(|fault| lines.fault(at, fault.cause()));
    };
    let (version, cells) = versioned
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    let fields_per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(lines.fault(at, format!("this game is in version {version:.10?} of OpenSudoku's data, and 1 to 5 can be read"))),
    };
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let game =
        (fields.len() == fields_per_cell * SIZE * SIZE).then(|| to_game(lines, version, &fields));
    game.flatten().ok_or_else(|| {
        lines.fault(at, format!("a saved game of version {version} needs {fields_per_cell} numbers for each of 81 cells"))
    })
}

fn to_game(lines: &Lines<'_>, version: &str, fields: &[&str]) -> Option<Record<Sudoku>> {
    let (mut puzzle, mut position) = empty(lines, SIZE).ok()?;
    for (cell, fields) in Cell::all(SIZE).zip(fields.chunks(fields.len() / (SIZE * SIZE))) {
        let &[value, ref between @ .., editable] = fields else {
            return None;
        };
        let mut marks = ValueSet::EMPTY;
        for field in between.iter().take(2) {
            marks |= parse_marks(version, field);
        }
        position.set_marks(cell, marks).ok()?;

        let number: usize = value.trim().parse().ok().filter(|&number| number <= SIZE)?;
        match editable {
            "1" => position.set(cell, Value::new(number)).ok()?,
            "0" => puzzle.set(cell, Value::new(number)).ok()?,
            _ => return None,
        }
    }
    Some(Record::new(puzzle).with_position(position))
}

/// Version 1 lists the marks, and later ones keep them as bits.
fn parse_marks(version: &str, marks: &str) -> ValueSet {
    let values = ValueSet::up_to(SIZE).iter();
    if version != "1"
        && let Ok(bits) = marks.parse::<u32>()
    {
        return values
            .filter(|value| bits >> value.index() & 1 == 1)
            .collect();
    }
    let is_listed = |value: &Value| marks.split(',').any(|mark| mark.parse() == Ok(value.get()));
    values.filter(is_listed).collect()
}

#[cfg(test)]
mod tests {
    use latin_core::Reader;

    use super::*;
    use crate::read::testing::{NINE, assert_read, assert_refused};

    /// A game in which every empty cell has the fields `open`, and every given those of `given` after its value.
    fn game(version: u8, given: &str, open: &str) -> String {
        let cell = |symbol| {
            if symbol == '.' {
                format!("{open}|")
            } else {
                format!("{symbol}|{given}|")
            }
        };
        let cells: String = NINE.chars().map(cell).collect();
        format!("<game note='a &amp; b' data=\"version: {version}&#10;{cells}\" />")
    }

    #[test]
    fn every_version_gives_the_givens_and_the_marks() {
        let games = [
            game(1, "-|0", "0|2,4,|1"),
            game(2, "0|0", "0|10|1"),
            game(3, "0|0", "0|10|1"),
            game(4, "0|0|0", "0|2|8|1"),
            game(5, "0|0|0|0", "0|2|8|3|1"),
        ];
        let export = format!(
            "<?xml version='1.0'?><opensudoku><folder>{}</folder></opensudoku>",
            games.concat()
        );
        let records: Vec<_> = Reader::<Sudoku>::new(&export).map(Result::unwrap).collect();
        assert_eq!(records.len(), games.len());
        for record in records {
            assert_eq!(format!("{}", record.puzzle()), NINE);
            let marks = record.position().unwrap().marks(Cell::new(0, 1));
            assert_eq!(marks.iter().map(Value::get).collect::<Vec<_>>(), [2, 4]);
        }
    }

    #[test]
    fn a_tag_may_span_lines() {
        assert_read(
            NINE,
            &[
                &game(3, "0|0", "0|0|1").replace(" data", "\n  data"),
                &format!("<game\n data='{NINE}'></game>"),
            ],
        );
    }

    #[test]
    fn a_damaged_game_is_named() {
        assert_refused(&[
            (&game(6, "0|0", "0|0|1"), "version \"6\""),
            (&game(4, "0|0", "0|0|1"), "4 numbers"),
            (&game(3, "0|0", "0|0|1").replace("&amp;", "&"), "XML"),
        ]);
    }
}
