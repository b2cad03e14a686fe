//! The legend at the start of a walkthrough: a sample of each look in its pictures, and what it means.

use latin_core::Panel;

use super::extent::OVERHANG;
use super::notes;
use super::pager::Draft;
use crate::error::PackError;
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::Typesetter;

/// The side of a sample, the space around it, and the least width of an entry, as multiples of the font size.
const SAMPLE: f32 = 1.7;
const GAP: f32 = 0.5;
const NARROWEST_ENTRY: f32 = 17.0;

/// Says how the words and the pictures of `panels` are to be read, if they need that.
pub(super) fn add_with_notes(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    panels: &[Panel],
) -> Result<(), PackError> {
    let notes = notes::needed_by(panels.iter().flat_map(Panel::sentences));
    let entries = Panel::legend(panels);
    notes::add(setter, draft, &notes)?;
    add(setter, draft, &entries)?;
    if !notes.is_empty() || !entries.is_empty() {
        draft.body.take_top(setter.style.caption().size);
    }
    Ok(())
}

/// Sets `entries` in as many columns as fit, and takes their room off the draft even if it has too little.
fn add(setter: &Typesetter<'_>, draft: &mut Draft, entries: &[Panel]) -> Result<(), PackError> {
    let Draft { page, body } = draft;
    let style = setter.style.caption();
    let (side, gap) = (SAMPLE * style.size, GAP * style.size);
    let fits = |columns: &usize| *columns as f32 * NARROWEST_ENTRY * style.size <= body.width;
    let columns = (1..=3).rfind(fits).unwrap_or(1);
    let width = body.width / columns as f32;

    for row in entries.chunks(columns) {
        body.take_top(gap);
        let mut height = side;
        for (column, entry) in row.iter().enumerate() {
            let left = body.left + column as f32 * width + OVERHANG;
            setter.figure(
                page,
                entry.figure(),
                (left, body.top),
                side,
                Purpose::Puzzle,
            )?;

            let mut beside = Rect {
                left: left + side + gap,
                width: width - side - 2.0 * gap,
                ..*body
            };
            beside.take_top((side - style.leading()) / 2.0);
            for meaning in entry.sentences() {
                let text = setter.wording.replaceable(meaning.clone());
                setter.paragraph(page, &mut beside, &text, style)?;
            }
            height = height.max(beside.top - body.top);
        }
        body.take_top(height);
    }
    Ok(())
}
