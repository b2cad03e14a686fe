//! From a pack's settings to its pages. They are handed on one by one, so a book takes little memory.

mod entry;
mod frame;
mod grids;
mod hints;
mod rules;
#[cfg(test)]
mod tests;
mod walkthroughs;

use self::entry::Entry;
use self::frame::Frame;
use self::grids::Grids;
use crate::error::PackError;
use crate::pack::Pack;
use crate::page::Page;
use crate::pdf::Fonts;
use crate::typesetter::{Typesetter, plain};

/// Passes each page to `deliver`, and returns the title.
pub(crate) fn compose(
    pack: &Pack<'_>,
    fonts: &Fonts,
    deliver: &mut dyn FnMut(Page),
) -> Result<String, PackError> {
    let setter = Typesetter {
        fonts,
        style: pack.style,
        words: &pack.words,
    };
    let first = pack.puzzles.first().ok_or(PackError::Empty)?.name();
    let is_mixed = pack.puzzles.iter().any(|puzzle| puzzle.name() != first);
    let title = pack.title.as_deref().map_or_else(
        || setter.word(if is_mixed { "Puzzles" } else { &first }),
        plain,
    );
    let mut frame = Frame::new(pack, setter, &title, deliver)?;

    let entries = pack
        .puzzles
        .iter()
        .zip(1..)
        .map(|(&puzzle, number)| Entry::new(puzzle, number, &setter, is_mixed));
    let entries: Vec<Entry<'_>> = entries.collect::<Result<_, _>>()?;
    let puzzles = Grids::puzzles(pack, &entries, &frame)?;
    let answers = pack
        .contents
        .answers
        .then(|| Grids::answers(pack, &entries, &frame))
        .transpose()?;

    if pack.contents.rules {
        rules::print(&entries, &mut frame)?;
    }
    puzzles.print(&mut frame)?;
    if pack.contents.hints {
        hints::print(&entries, &mut frame)?;
    }
    answers
        .iter()
        .try_for_each(|answers| answers.print(&mut frame))?;
    if pack.contents.walkthroughs {
        walkthroughs::print(&entries, &mut frame)?;
    }
    Ok(title)
}
