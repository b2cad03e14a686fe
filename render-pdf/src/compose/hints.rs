//! Pages that list each puzzle's first hint.

use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::Page;
use crate::typesetter::{Typesetter, normalised};

const SUBTITLE: &str = "Hints";
const CELL_NOTE: &str = "R2C3 is the cell in row 2 and column 3, counted from the top left.";
const BOX_NOTE: &str = "Boxes are numbered from the top left, row by row.";

/// The space above each hint, as a share of the font size.
const HINT_GAP: f32 = 0.5;

struct FirstHint {
    /// The number of its puzzle.
    number: usize,
    text: String,
}

pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let setter = pager.setter;
    let hints = first_hints(puzzles);
    let notes = notes(&hints);

    let mut bookmark = Some(setter.translated(SUBTITLE));
    let mut waiting = hints.as_slice();
    while !waiting.is_empty() {
        let mut draft = pager.start_page(Some(SUBTITLE))?;
        draft.page.bookmark = bookmark.take();
        for note in &notes {
            let note = setter.translated(note);
            setter.paragraph(
                &mut draft.page,
                &mut draft.body,
                &note,
                setter.style.caption(),
            )?;
        }

        let added = add_while_they_fit(&setter, &mut draft, waiting, puzzles.len())?;
        if added == 0 {
            return Err(PackError::NoRoom(PackPart::Hints));
        }
        waiting = &waiting[added..];
        pager.finish_page(draft.page);
    }
    Ok(())
}

/// Adds whole hints until one does not fit, and returns how many it added.
fn add_while_they_fit(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    hints: &[FirstHint],
    highest_number: usize,
) -> Result<usize, PackError> {
    let Draft { page, body } = draft;
    for (index, hint) in hints.iter().enumerate() {
        // A hint's height is only known once it is set, so it is set on a scratch page first.
        let mut scratch = Page::default();
        body.take_top(HINT_GAP * setter.style.body().size);
        setter.list_item(&mut scratch, body, hint.number, highest_number, &hint.text)?;
        if body.height < 0.0 {
            return Ok(index);
        }
        page.elements.extend(scratch.elements);
    }
    Ok(hints.len())
}

fn first_hints(puzzles: &[NumberedPuzzle<'_>]) -> Vec<FirstHint> {
    let mut hints = Vec::new();
    for puzzle in puzzles {
        let text = normalised(&puzzle.printable.first_hint().unwrap_or_default());
        if !text.is_empty() {
            let number = puzzle.number;
            hints.push(FirstHint { number, text });
        }
    }
    hints
}

/// The notes that explain how `hints` name cells and boxes, where they name any.
fn notes(hints: &[FirstHint]) -> Vec<&'static str> {
    let mut notes = Vec::new();
    if hints.iter().any(|hint| has_number_after(&hint.text, "R")) {
        notes.push(CELL_NOTE);
    }
    if hints
        .iter()
        .any(|hint| has_number_after(&hint.text, "box "))
    {
        notes.push(BOX_NOTE);
    }
    notes
}

/// Whether a digit follows `prefix` anywhere in `text`.
fn has_number_after(text: &str, prefix: &str) -> bool {
    let mut after_prefix = text.split(prefix).skip(1);
    after_prefix.any(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}
