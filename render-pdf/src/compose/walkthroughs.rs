//! Each puzzle's solve, in pictures with numbered steps beside them.

use super::caption::LABEL_SEPARATOR;
use super::flow::Flow;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::Pager;
use super::{legend, panel_flow};
use crate::error::{PackError, PackPart};
use crate::words;

/// Starts each puzzle's walkthrough on a new page.
pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let setter = pager.setter;
    let name = setter.wording.replaceable(words::step_by_step());
    let mut bookmark = Some(name.clone());

    for puzzle in puzzles {
        let panels = puzzle.printable.panels();
        if panels.is_empty() {
            continue;
        }

        let owners = puzzle
            .sheet
            .map(words::sheet)
            .into_iter()
            .chain([words::puzzle(puzzle.number)]);
        let mut heading: Vec<String> = owners.map(|it| setter.wording.replaceable(it)).collect();
        heading.push(name.clone());

        let mut flow = Flow::start(pager, heading.join(LABEL_SEPARATOR), PackPart::Walkthroughs)?;
        flow.draft.page.bookmark = bookmark.take();
        let empty_body = flow.draft.body;
        // A very small page does without the legend.
        flow.add_if_it_fits(|draft| legend::add_with_notes(&setter, draft, &panels))?;
        panel_flow::add(&mut flow, empty_body, &panels)?;
        flow.finish();
    }
    Ok(())
}
