//! What the other fields of a record add to its one puzzle: entries, marks, a mask of the givens, and symbols.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::field::{FEWEST_CELLS, Field, write_rows};
use super::json;
use crate::grid::{Alphabet, Cell, Grid, Position, Value, ValueSet};
use crate::read::Readable;
use crate::read::entry::{Entry, FoundPuzzle};
use crate::read::last_puzzle::extends;
use crate::read::role::Role;

const BAD_MARKS: &str = "the marks field must be like {\"r1c2\": [3, 4]}, within the grid";

/// Adds to the `entry` from the field `source` what its `fields` say. `companions` are their grids that extend it.
pub(super) fn add<P: Readable>(
    entry: &mut Entry,
    source: &Field<'_>,
    fields: &[Field<'_>],
    companions: &[Entry],
    depth: usize,
) {
    let Ok(found) = &mut entry.content else {
        return;
    };
    for companion in companions.iter().filter_map(Entry::found) {
        add_if_under_way(found, companion.givens());
    }
    for field in fields.iter().filter(|field| field.offset != source.offset) {
        let added = match field.role {
            Role::Givens | Role::Mask | Role::Editable if is_mask(field) => {
                apply_mask(found, field)
            }
            Role::Progress => add_entries::<P>(found, field, depth),
            Role::Marks => add_marks(found, field),
            Role::Grid => {
                if let Some(grid) = grid_in::<P>(field, found, depth) {
                    add_if_under_way(found, &grid);
                }
                Ok(())
            }
            Role::Symbols => {
                found.alphabet = alphabet_of(field).unwrap_or(found.alphabet);
                Ok(())
            }
            _ => Ok(()),
        };
        if let Err(cause) = added {
            *entry = Entry::fault(field.offset, cause);
            return;
        }
    }
}

/// Takes `grid` for the player's entries if it has more than the givens, and is not the answer.
fn add_if_under_way(found: &mut FoundPuzzle, grid: &Grid) {
    let has_entries = extends(grid, found.givens()) && grid != found.givens();
    if has_entries && grid.as_slice().contains(&None) {
        set_entries(found, grid);
    }
}

/// Only `entries` is sure to be a grid. A field such as `state` may as well hold a word.
fn add_entries<P: Readable>(
    found: &mut FoundPuzzle,
    field: &Field<'_>,
    depth: usize,
) -> Result<(), String> {
    let size = found.givens().size();
    let is_count = field
        .text()
        .is_some_and(|text| text.parse::<u16>().is_ok() && text.len() < FEWEST_CELLS);
    match grid_in::<P>(field, found, depth) {
        Some(grid) if grid.size() == size => set_entries(found, &grid),
        _ if field.name != "entries"
            || field.text().is_none()
            || field.is_nothing()
            || is_count => {}
        _ => return Err(format!("the entries field holds no {size}x{size} grid")),
    }
    Ok(())
}

fn set_entries(found: &mut FoundPuzzle, entries: &Grid) {
    let mut position = Position::from(entries.clone());
    for (cell, marks) in found.position.iter().flat_map(Position::marked) {
        // The grids are of one size, so this can't fail.
        let _ = position.set_marks(cell, marks);
    }
    found.position = Some(position);
}

/// The grid in `field`. Bare cells need not be a puzzle of any kind, as a 7x7's are not.
fn grid_in<P: Readable>(field: &Field<'_>, found: &FoundPuzzle, depth: usize) -> Option<Grid> {
    let text = field.to_text()?;
    if found.alphabet == Alphabet::Standard
        && let Ok(grid) = text.replace(['[', ']', ','], "").parse::<Grid>()
        && grid.size() == found.givens().size()
    {
        return Some(grid);
    }
    let entry = Entry::all_in::<P>(&text, field.offset, depth)
        .into_iter()
        .next()?;
    Some(entry.found()?.givens().clone())
}

/// Only `marks` is sure to be pencil marks. A field such as `notes` may as well hold a remark.
fn add_marks(found: &mut FoundPuzzle, field: &Field<'_>) -> Result<(), String> {
    let parsed = field.text().and_then(json::parse);
    let marks = parsed.as_ref().unwrap_or(field);
    if marks.children().is_empty()
        && !field
            .text()
            .is_some_and(|text| text.starts_with('{') && text != "{}")
    {
        return Ok(());
    }
    match with_marks(found, marks) {
        Some(position) => found.position = Some(position),
        None if field.name == "marks" && (marks.is_record() || marks.text().is_some()) => {
            return Err(BAD_MARKS.into());
        }
        None => {}
    }
    Ok(())
}

/// The marks are a list for each cell, under its name or in reading order.
fn with_marks(found: &FoundPuzzle, marks: &Field<'_>) -> Option<Position> {
    let size = found.givens().size();
    let mut position = found
        .position
        .clone()
        .or_else(|| Position::new(size).ok())?;
    let lists = marks.children();

    let by_cell: Vec<(Cell, &Field<'_>)> = if marks.is_record() {
        lists
            .iter()
            .map(|list| Some((list.name.parse().ok()?, list)))
            .collect::<Option<_>>()?
    } else if lists.len() == size * size {
        Cell::all(size).zip(lists).collect()
    } else if lists.len() == size && lists.iter().all(|row| row.children().len() == size) {
        Cell::all(size)
            .zip(lists.iter().flat_map(Field::children))
            .collect()
    } else {
        return None;
    };
    for (cell, list) in by_cell {
        if list.text().is_some_and(|text| !text.is_empty()) {
            return None;
        }
        let values = list
            .children()
            .iter()
            .map(|item| Value::new(item.text()?.parse().ok()?));
        position
            .set_marks(cell, values.collect::<Option<ValueSet>>()?)
            .ok()?;
    }
    Some(position)
}

/// Whether `field` has a flag for each cell of a grid, and more of them set than any one value could fill.
pub(super) fn is_mask(field: &Field<'_>) -> bool {
    // Most fields are turned away here, before they are cut up.
    if field
        .text()
        .is_some_and(|text| text.contains(|it| matches!(it, '2'..='9')))
    {
        return false;
    }
    flags_of(field).is_some_and(|flags| {
        let size = flags.len().isqrt();
        let set = flags.iter().filter(|&&flag| flag).count();
        let has_words = field.cells().is_some_and(|cells| cells[0].len() > 1);
        size * size == flags.len() && (set > size || has_words)
    })
}

fn flags_of(field: &Field<'_>) -> Option<Vec<bool>> {
    let to_flag = |cell: &str| match cell {
        "1" | "true" | "True" => Some(true),
        "0" | "false" | "False" => Some(false),
        _ => None,
    };
    let flags: Vec<bool> = field
        .cells()?
        .into_iter()
        .map(to_flag)
        .collect::<Option<_>>()?;
    (flags.len() >= FEWEST_CELLS).then_some(flags)
}

/// Keeps as givens only the values that the mask allows. The others are the player's, or the rest of the answer.
fn apply_mask(found: &mut FoundPuzzle, mask: &Field<'_>) -> Result<(), String> {
    let (size, cells) = (found.givens().size(), found.givens().as_slice());
    let Some(flags) = flags_of(mask).filter(|flags| flags.len() == cells.len()) else {
        return Ok(());
    };
    // An empty cell is no given, so it shows what a flag means.
    let first_empty = cells.iter().position(Option::is_none);
    let flag_of_given = match (first_empty, mask.role) {
        (Some(empty), _) => !flags[empty],
        (None, Role::Givens) => true,
        (None, Role::Editable) => false,
        (None, _) => {
            let name = &mask.name;
            return Err(format!(
                "the grid is full, and {name:?} could mark its givens or its other cells; call it \"given\" or \"editable\""
            ));
        }
    };

    if cells
        .iter()
        .zip(&flags)
        .any(|(value, &flag)| value.is_none() && flag == flag_of_given)
    {
        return Err(format!(
            "{:?} does not fit the grid, since it is set on some empty cells and not on others",
            mask.name
        ));
    }

    let given = |(value, &flag): (&Option<Value>, &bool)| value.filter(|_| flag == flag_of_given);
    let givens: Vec<Option<Value>> = cells.iter().zip(&flags).map(given).collect();
    if givens == cells || !flags.contains(&flag_of_given) {
        return Ok(());
    }
    if found.has_relations() {
        return Err(format!(
            "{:?} can't be applied to a puzzle with signs; leave out the values that are not givens",
            mask.name
        ));
    }

    let symbols: Vec<&str> = givens
        .iter()
        .map(|value| value.map_or("", |value| Alphabet::Standard.symbol(value)))
        .collect();
    if first_empty.is_some() {
        let filled = found.givens().clone();
        set_entries(found, &filled);
    }
    found.text = write_rows(symbols.chunks(size));
    for (cell, value) in Cell::all(size).zip(givens) {
        // The cell is on the grid, so this can't fail.
        let _ = found.clues.set(cell, value);
    }
    Ok(())
}

fn alphabet_of(symbols: &Field<'_>) -> Option<Alphabet> {
    let symbols = symbols.leaves()?;
    let spells = |alphabet: &Alphabet| {
        (1..=symbols.len())
            .map(|number| Some(alphabet.symbol(Value::new(number)?)))
            .eq(symbols.iter().copied().map(Some))
    };
    [
        Alphabet::Standard,
        Alphabet::Hexadecimal,
        Alphabet::Numbers,
        Alphabet::Letters,
    ]
    .into_iter()
    .find(spells)
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn entries_and_marks_are_kept_in_any_order() {
        assert_items(&[
            (
                r#"{"entries": "$U", "marks": {"r1c2": [3, 4]}, "puzzle": "$P"}"#,
                "$P+$U*1",
            ),
            (r#"{"marks": {"r1c2": [3]}, "puzzle": "$P"}"#, "$P*1"),
            (
                r#"{"initial": "$P", "current": "4..............."}"#,
                "$P+4...............",
            ),
            (
                r#"{"board": "$U", "initial": "$P", "notes": [[],[3],[],[],[],[1,3],[],[],[],[],[],[],[],[],[],[]]}"#,
                "$P+$U*2",
            ),
            (
                r#"{"puzzle": "$P", "state": "new", "notes": "hard", "entries": 12, "marks": 17}"#,
                "$P",
            ),
            (r#"{"puzzle": "$P", "entries": "some"}"#, "!no 4x4 grid"),
            (
                r#"{"puzzle": "$P", "marks": {"r5c1": [1]}}"#,
                "!within the grid",
            ),
        ]);
    }

    #[test]
    fn a_mask_tells_the_givens() {
        assert_items(&[
            (
                r#"{"board": "$P", "given": "1011100110011100"}"#,
                "!does not fit",
            ),
            ("solution,readOnly\n$A,0011100110011100", "$P"),
            (r#"{"puzzle": "$P", "mask": "1100011001100011"}"#, "$P"),
            (r#"{"board": "$U", "mask": "0011100110011100"}"#, "$P+$U"),
            (
                r#"{"solution": "$A", "is_given": "0011100110011100"}"#,
                "$P",
            ),
            (
                r#"{"solution": "$A", "editable": "1100011001100011"}"#,
                "$P",
            ),
            (
                r#"{"solution": "$A", "mask": "0011100110011100"}"#,
                "!could mark",
            ),
        ]);
    }
}
