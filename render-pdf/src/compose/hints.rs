//! Pages that list each puzzle's first hint.

use latin_core::Sentence;
use latin_core::draw::Topic;

use super::notes;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::Page;
use crate::typesetter::Typesetter;
use crate::words;

/// The space above each hint, as a share of the font size.
const HINT_GAP: f32 = 0.5;

struct FirstHint {
    /// The number of its puzzle.
    number: usize,
    sentence: Sentence,
    /// The sentence as it is printed.
    text: String,
}

pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let setter = pager.setter;
    let hints = first_hints(&setter, puzzles);
    if hints.is_empty() {
        return Ok(());
    }
    let notes = notes::needed_by(hints.iter().map(|hint| &hint.sentence));
    let subtitle = setter.wording.replaceable(words::hints());

    let mut bookmark = Some(subtitle.clone());
    let mut waiting = hints.as_slice();
    while !waiting.is_empty() {
        let mut draft = pager.start_page(Some(&subtitle))?;
        draft.page.bookmark = bookmark.take();
        notes::add(&setter, &mut draft, &notes)?;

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

fn first_hints(setter: &Typesetter<'_>, puzzles: &[NumberedPuzzle<'_>]) -> Vec<FirstHint> {
    let mut hints = Vec::new();
    for puzzle in puzzles {
        let sentence = puzzle
            .printable
            .sentence(Topic::FirstHint)
            .unwrap_or_default();
        let text = setter.wording.translated(&sentence);
        if !text.is_empty() {
            hints.push(FirstHint {
                number: puzzle.number,
                sentence,
                text,
            });
        }
    }
    hints
}
