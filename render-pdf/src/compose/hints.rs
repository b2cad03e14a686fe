//! Pages that list a hint for each puzzle.

use latin_core::Sentence;
use latin_core::draw::Topic;

use super::flow::Flow;
use super::notes;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::typesetter::Typesetter;
use crate::words;

/// The space above each hint, as a share of the font size.
const HINT_GAP: f32 = 0.5;

pub(super) struct ListedHint {
    /// The number of its puzzle, and of that puzzle's sheet.
    number: usize,
    sheet: Option<usize>,
    sentence: Sentence,
    /// The sentence as it is printed.
    text: String,
}

/// Each puzzle's hint for where a reader gets stuck, or else for its first step.
pub(super) fn of(puzzles: &[NumberedPuzzle<'_>], setter: &Typesetter<'_>) -> Vec<ListedHint> {
    let mut hints = Vec::new();
    for puzzle in puzzles {
        let mut topics = [Topic::StickingPoint, Topic::FirstHint].into_iter();
        let sentence = topics.find_map(|topic| puzzle.printable.sentence(topic));
        let sentence = sentence.unwrap_or_default();
        let text = setter.wording.translated(&sentence);
        if !text.is_empty() {
            hints.push(ListedHint {
                number: puzzle.number,
                sheet: puzzle.sheet,
                sentence,
                text,
            });
        }
    }
    hints
}

/// There is no page if there are no hints.
pub(super) fn print(hints: &[ListedHint], pager: &mut Pager<'_>) -> Result<(), PackError> {
    if hints.is_empty() {
        return Ok(());
    }
    let heading = pager.setter.wording.replaceable(words::hints());
    let mut flow = Flow::start(pager, heading, PackPart::Hints)?;
    flow.bookmark();
    add(hints, flow)
}

/// Lists the hints in `flow`, and finishes it.
pub(super) fn add(hints: &[ListedHint], mut flow: Flow<'_, '_>) -> Result<(), PackError> {
    let setter = flow.setter();
    let highest_number = hints.iter().map(|hint| hint.number).max().unwrap_or(0);
    let style = setter.style.body();
    let notes = notes::needed_by(hints.iter().map(|hint| &hint.sentence));
    flow.add(|draft| notes::add(&setter, draft, &notes))?;

    let mut last_sheet = None;
    for hint in hints {
        let new_sheet = hint.sheet.filter(|_| hint.sheet != last_sheet);
        last_sheet = hint.sheet;
        flow.add(|Draft { page, body }| {
            if let Some(sheet) = new_sheet {
                body.take_top(2.0 * HINT_GAP * style.size);
                let heading = setter.wording.replaceable(words::sheet(sheet));
                setter.paragraph(page, body, &heading, style.emphasised())?;
            }
            body.take_top(HINT_GAP * style.size);
            setter.list_item(page, body, hint.number, highest_number, &hint.text)
        })?;
    }
    flow.finish();
    Ok(())
}
