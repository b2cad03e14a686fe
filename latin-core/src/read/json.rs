//! The few fields of a JSON record that hold a puzzle and a player's progress.

use crate::grid::{Grid, Position, Value};

pub(super) const PUZZLE: &str = "\"puzzle\"";

/// The text from the next value of `key`, which is given with its quotes, that starts with `opener`.
fn value<'a>(line: &'a str, key: &str, opener: char) -> Option<&'a str> {
    line.match_indices(key).find_map(|(at, _)| {
        line[at + key.len()..]
            .trim_start()
            .strip_prefix(':')?
            .trim_start()
            .strip_prefix(opener)
    })
}

/// The next string that `key` has, and what follows it.
pub(super) fn text_field<'a>(line: &'a str, key: &str) -> Option<(&'a str, &'a str)> {
    let text = value(line, key, '"')?;
    Some(text.split_once('"').unwrap_or((text, "")))
}

/// The entries and marks in `rest`, which follows a record's puzzle.
pub(super) fn position(rest: &str) -> Result<Option<Position>, &'static str> {
    let record = rest.split(PUZZLE).next().unwrap_or(rest);
    let Some((entries, _)) = text_field(record, "\"entries\"") else {
        return Ok(None);
    };
    let mut position = Position::from(
        entries
            .parse::<Grid>()
            .map_err(|_| "the entries field holds no grid")?,
    );
    let marks = value(record, "\"marks\"", '{')
        .and_then(|marks| marks.split('}').next())
        .unwrap_or_default();
    for cell in marks.split(']').filter(|cell| !cell.trim().is_empty()) {
        mark(&mut position, cell)
            .ok_or("the marks field must be like {\"r1c2\": [3, 4]}, within the grid")?;
    }
    Ok(Some(position))
}

/// Adds marks written like `"r1c2": [3, 4`.
fn mark(position: &mut Position, text: &str) -> Option<()> {
    let (cell, numbers) = text.split_once('[')?;
    let numbers = numbers
        .split(',')
        .map(str::trim)
        .filter(|number| !number.is_empty());
    let marks = numbers
        .map(|number| Value::new(number.parse().ok()?))
        .collect::<Option<_>>()?;
    position
        .set_marks(cell.split('"').nth(1)?.parse().ok()?, marks)
        .ok()
}
