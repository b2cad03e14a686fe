//! A link of f-puzzles, or one of SudokuPad that holds the same data: JSON, packed by lz-string into Base64.
//!
//! The JSON has a key for each rule of the puzzle. Drawings have keys too, and may stand for a rule that is stated in
//! words. So any key that is not known to be harmless is refused. The words themselves can't be read. They are passed
//! over only if the puzzle has one answer without them, which no further rule could change.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use latin_core::{Cell, CellSet, Lines, Position, Reading, Record, Value, ValueSet};
use percent_encoding::percent_decode_str;
use serde_json::Value as Json;

use crate::puzzle::box_shape;
use crate::variant::{VariantBuilder, VariantSudoku, windows};

/// What comes just before the data. The last two are SudokuPad's, on any of its hosts.
const MARKS: [&str; 3] = ["f-puzzles.com/?load=", "/fpuzzles", "=fpuzzles"];

/// Unpacked data can grow as the square of this. A 16x16 with every cell filled takes a third as much.
const LONGEST_DATA: usize = 10_000;

/// The keys that are read, and then those that hold no rule but in words.
const KNOWN_KEYS: [&str; 13] = [
    "size",
    "grid",
    "diagonal+",
    "diagonal-",
    "killercage",
    "extraregion",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

/// What went wrong, in words.
type Fault = String;

pub(super) fn read(lines: &Lines<'_>, start: &str) -> Option<Reading<VariantSudoku>> {
    let line = lines.first();
    let offset = MARKS
        .iter()
        .find_map(|mark| Some(start.find(mark)? + mark.len()))?;
    let is_in_data = |it: char| it.is_ascii_alphanumeric() || matches!(it, '+' | '/' | '=' | '%');
    let data = line[offset..].split(|it| !is_in_data(it)).next()?;
    // The data of a JSON object always starts so.
    if !data.starts_with('N') {
        return None;
    }
    let outcome = unpack(data).and_then(|json| to_record(&json));
    let fault = |cause: Fault| lines.fault(data, format!("this link of f-puzzles {cause}"));
    Some(lines.through(line, outcome.map_err(fault)))
}

fn unpack(data: &str) -> Result<Json, Fault> {
    // A space is what some programs make of a plus sign.
    let base64 = percent_decode_str(data)
        .decode_utf8_lossy()
        .replace(' ', "+");
    if base64.len() > LONGEST_DATA {
        return Err(format!("has more than {LONGEST_DATA} characters"));
    }
    let text = lz_str::decompress_from_base64(&base64).map(|text| String::from_utf16_lossy(&text));
    let json = text.and_then(|text| serde_json::from_str(&text).ok());
    json.ok_or_else(|| "can't be unpacked; was it cut short or wrapped?".into())
}

fn to_record(json: &Json) -> Result<Record<VariantSudoku>, Fault> {
    let mut keys = json.as_object().into_iter().flatten();
    if let Some((key, _)) =
        keys.find(|(key, value)| !KNOWN_KEYS.contains(&key.as_str()) && is_set(value))
    {
        return Err(format!("has the rule {key:.40?}, which is not known"));
    }

    for key in ["killercage", "extraregion"] {
        if is_set(&json[key]) && !json[key].is_array() {
            return Err(format!("has a {key:?} that is no list"));
        }
    }

    let (size, cells) = cells_of(json).ok_or("has no square grid")?;
    let mut puzzle = houses(json, size, &cells)?.build().map_err(in_words)?;
    let mut position = Position::new(size).map_err(in_words)?;
    for (cell, fields) in Cell::all(size).zip(cells) {
        read_cell(cell, fields, &mut puzzle, &mut position)?;
    }
    for cage in items(&json["killercage"]) {
        let sum = number(&cage["value"])
            .ok_or("has a cage with no sum, which is a rule that is not known")?;
        if cage["unique"] == false {
            return Err(
                "has a cage whose values may repeat, which is a rule that is not known".into(),
            );
        }
        puzzle.add_cage(named_cells(cage)?, sum).map_err(in_words)?;
    }

    let ruleset = &json["ruleset"];
    let has_other_words = is_set(ruleset) && *ruleset != puzzle.rules().to_string();
    if has_other_words && puzzle.count_solutions(2) != Ok(1) {
        return Err("has rules in words, which can't be read, and without them it does not have exactly one answer".into());
    }

    let record = Record::new(puzzle);
    let is_untouched = Position::new(size).is_ok_and(|empty| empty == position);
    Ok(if is_untouched {
        record
    } else {
        record.with_position(position)
    })
}

/// The size, and each cell's fields in reading order.
fn cells_of(json: &Json) -> Option<(usize, Vec<&Json>)> {
    let size = number(&json["size"])?;
    let rows = items(&json["grid"]);
    let is_square = rows.len() == size && rows.iter().all(|row| items(row).len() == size);
    is_square.then(|| (size, rows.iter().flat_map(items).collect()))
}

fn houses(json: &Json, size: usize, cells: &[&Json]) -> Result<VariantBuilder, Fault> {
    let mut houses = tiled(size, cells)?;
    match [&json["diagonal+"], &json["diagonal-"]].map(is_set) {
        [true, true] => houses = houses.diagonals(),
        [false, false] => {}
        _ => return Err("has just one diagonal, which is a rule that is not known".into()),
    }

    let mut extra_regions: Vec<CellSet> = Vec::new();
    for region in items(&json["extraregion"]) {
        extra_regions.push(named_cells(region)?.into_iter().collect());
    }
    let has_each_window = windows().iter().all(|it| extra_regions.contains(it));
    if has_each_window && extra_regions.len() == windows().len() {
        houses = houses.windows();
    } else if !extra_regions.is_empty() {
        return Err(
            "has the rule \"extraregion\", which is known only for Windoku's four windows".into(),
        );
    }
    Ok(houses)
}

/// A builder with the grid's boxes or regions. A cell names its region only if that is not its usual box.
fn tiled(size: usize, cells: &[&Json]) -> Result<VariantBuilder, Fault> {
    let box_of = |cell: Cell, (rows, columns): (usize, usize)| {
        cell.row() / rows * rows + cell.column() / columns
    };
    // The usual boxes are as near square as can be. At a prime size they are the rows.
    let height = (1..=size.isqrt())
        .rfind(|&rows| size.is_multiple_of(rows))
        .unwrap_or(1);
    let usual = (height, size / height);

    let mut map = Vec::new();
    for (cell, fields) in Cell::all(size).zip(cells) {
        map.push(match fields.get("region") {
            Some(region) => number(region).ok_or_else(|| format!("has {cell} in no region"))?,
            None => box_of(cell, usual),
        });
    }

    let houses = VariantSudoku::builder(size);
    let shapes = box_shape(size)
        .into_iter()
        .flat_map(|(rows, columns)| [(rows, columns), (columns, rows)]);
    for shape in shapes {
        if Cell::all(size)
            .map(|cell| box_of(cell, shape))
            .eq(map.iter().copied())
        {
            return Ok(houses.boxes(shape.0, shape.1));
        }
    }
    Ok(houses.regions(map))
}

/// Reads a given, or a player's entry and marks.
fn read_cell(
    cell: Cell,
    fields: &Json,
    puzzle: &mut VariantSudoku,
    position: &mut Position,
) -> Result<(), Fault> {
    if is_set(&fields["givenPencilMarks"]) {
        return Err("has the rule \"givenPencilMarks\", which is not known".into());
    }
    let value_of = |json: &Json| {
        let value = number(json).and_then(Value::new);
        value.ok_or_else(|| format!("has {:.20} in {cell}, which is no value", json.to_string()))
    };
    if is_set(&fields["value"]) {
        let value = Some(value_of(&fields["value"])?);
        if is_set(&fields["given"]) {
            puzzle.set(cell, value).map_err(in_words)?;
        } else {
            position.set(cell, value).map_err(in_words)?;
        }
    }
    let marks: Result<ValueSet, Fault> = items(&fields["centerPencilMarks"])
        .iter()
        .map(value_of)
        .collect();
    position.set_marks(cell, marks?).map_err(in_words)
}

/// The cells of a cage or of an extra region.
fn named_cells(group: &Json) -> Result<Vec<Cell>, Fault> {
    let cell = |name: &Json| name.as_str().unwrap_or_default().parse().map_err(in_words);
    items(&group["cells"]).iter().map(cell).collect()
}

fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Numbers are written both bare and as strings.
fn number(json: &Json) -> Option<usize> {
    match json {
        Json::String(digits) => digits.trim().parse().ok(),
        _ => json.as_u64()?.try_into().ok(),
    }
}

/// Whether a field says anything. One that is missing, false, zero or empty does not.
fn is_set(json: &Json) -> bool {
    match json {
        Json::Null => false,
        Json::Bool(flag) => *flag,
        Json::Number(number) => number.as_u64() != Some(0),
        Json::String(text) => !text.is_empty(),
        Json::Array(items) => !items.is_empty(),
        Json::Object(fields) => !fields.is_empty(),
    }
}

fn in_words(fault: impl Display) -> Fault {
    format!("is wrong: {fault}")
}
