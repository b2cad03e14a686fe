//! The notes that tell a reader how hints and steps name things.

use latin_core::message::Argument;
use latin_core::{Cell, Clause, HouseKind, Sentence};

use super::pager::Draft;
use crate::error::PackError;
use crate::typesetter::Typesetter;
use crate::words;

/// The keys of the messages that speak of one cell seeing another.
const OF_SIGHT: [&str; 4] = [
    "step-sees-all",
    "step-colour-trap",
    "step-colour-wrap",
    "killer-sees-holders",
];

/// The notes that `sentences` call for.
pub(super) fn needed_by<'s>(sentences: impl IntoIterator<Item = &'s Sentence>) -> Vec<Clause> {
    let (mut has_cell, mut has_sight) = (false, false);
    let mut kinds = Vec::new();
    for clause in sentences.into_iter().flat_map(Sentence::clauses) {
        has_sight |= clause.key().is_some_and(|key| OF_SIGHT.contains(&key));
        for (_, argument) in clause.arguments() {
            match argument {
                Argument::Cells(_) => has_cell = true,
                Argument::Houses(houses) => kinds.extend(houses.iter().map(|house| house.kind())),
                _ => {}
            }
        }
    }

    let mut notes = Vec::new();
    if has_cell {
        notes.push(words::cell_note(Cell::new(1, 2)));
    }
    for (kind, numbering) in [
        (HouseKind::Box, words::box_note()),
        (HouseKind::Region, words::region_note()),
        (HouseKind::Diagonal, words::diagonal_note()),
        (HouseKind::Window, words::window_note()),
    ] {
        if kinds.contains(&kind) {
            notes.push(numbering);
        }
    }
    if has_sight {
        notes.push(words::sight_note());
    }
    notes
}

/// Sets each of `notes` on a line of its own.
pub(super) fn add(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    notes: &[Clause],
) -> Result<(), PackError> {
    for note in notes {
        let text = setter.wording.replaceable(note.clone());
        setter.paragraph(
            &mut draft.page,
            &mut draft.body,
            &text,
            setter.style.caption(),
        )?;
    }
    Ok(())
}
