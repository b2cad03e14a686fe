//! Pages of first hints.

use super::entry::Entry;
use super::frame::Frame;
use crate::error::{PackError, PackPart};
use crate::page::Page;
use crate::typesetter::plain;

const HEADING: &str = "Hints";
const NOTATION: &str = "R2C3 is the cell in row 2 and column 3, counted from the top left.";
const BOXES: &str = "Boxes are numbered from the top left, row by row.";

pub(super) fn print(entries: &[Entry<'_>], frame: &mut Frame<'_>) -> Result<(), PackError> {
    let (setter, gap) = (frame.setter, 0.5 * frame.setter.style.body().size);
    let hints = entries
        .iter()
        .filter_map(|entry| Some((entry.number, plain(&entry.puzzle.first_hint()?))));
    let hints: Vec<(usize, String)> = hints.filter(|(_, hint)| !hint.is_empty()).collect();
    let is_used =
        |&(start, _): &(&str, &str)| hints.iter().any(|(_, hint)| has_numbered(hint, start));
    let notations: Vec<_> = [("R", NOTATION), ("box ", BOXES)]
        .into_iter()
        .filter(is_used)
        .collect();
    let mut rest = &hints[..];
    while !rest.is_empty() {
        let ((mut page, mut body), waiting) = (frame.start(Some(HEADING))?, rest.len());
        page.bookmark = (waiting == hints.len()).then(|| setter.word(HEADING));
        for (_, meaning) in &notations {
            setter.paragraph(
                &mut page,
                &mut body,
                &setter.word(meaning),
                setter.style.caption(),
            )?;
        }
        while let [(number, hint), later @ ..] = rest {
            let mut item = Page::default();
            body.take_top(gap);
            setter.item(&mut item, &mut body, (*number, entries.len()), hint)?;
            if body.height < 0.0 {
                break;
            }
            page.marks.append(&mut item.marks);
            rest = later;
        }
        if rest.len() == waiting {
            return Err(PackError::NoRoom(PackPart::Hints));
        }
        frame.finish(page);
    }
    Ok(())
}

fn has_numbered(hint: &str, start: &str) -> bool {
    hint.split(start)
        .skip(1)
        .any(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}
