//! A pack of loose sheets, each under the title: the rules, the puzzles, the hints, the answers and the walkthroughs.

use latin_core::Printable;

use super::grid_area::Look;
use super::grid_pages::GridPages;
use super::numbered_puzzle::{NumberedPuzzle, is_mixed, title_for};
use super::pager::Pager;
use super::{hints, rules, walkthroughs};
use crate::error::PackError;
use crate::page::Page;
use crate::settings::Settings;
use crate::typesetter::Typesetter;

pub(super) fn compose(
    puzzles: &[&dyn Printable],
    settings: &Settings,
    setter: Typesetter<'_>,
    deliver: &mut dyn FnMut(Page),
) -> Result<String, PackError> {
    let title = title_for(puzzles, settings, &setter)?;
    let mut pager = Pager::with_headline(settings, setter, &title, deliver)?;
    let numbered = numbered(puzzles, settings, &setter)?;

    // Both are planned first, so that what can't be printed is refused before any page is drawn.
    let contents = settings.contents;
    let puzzle_pages = GridPages::of_puzzles(&numbered, Look::Sheet, None, &pager)?;
    let mut answer_pages = None;
    if contents.answers {
        answer_pages = Some(GridPages::of_answers(&numbered, Look::Sheet, &pager)?);
    }
    let walkthrough_pages = if contents.walkthroughs {
        numbered.len()
    } else {
        0
    };
    let grid_pages = puzzle_pages.len() + answer_pages.as_ref().map_or(0, GridPages::len);
    PackError::check_page_count(grid_pages + walkthrough_pages)?;
    if contents.tiles && !numbered.iter().any(|puzzle| puzzle.has_symbols) {
        return Err(PackError::NoTiles);
    }

    if contents.rules == Some(true) {
        rules::print(&numbered, &mut pager)?;
    }
    puzzle_pages.print(&mut pager, &[])?;
    if contents.hints {
        hints::print(&hints::of(&numbered, &setter), &mut pager)?;
    }
    if let Some(answer_pages) = answer_pages {
        answer_pages.print(&mut pager, &[])?;
    }
    if contents.walkthroughs {
        walkthroughs::print(&numbered, &mut pager)?;
    }
    Ok(title)
}

/// The puzzles with their numbers. In a class set those start again on each sheet.
fn numbered<'a>(
    puzzles: &[&'a dyn Printable],
    settings: &Settings,
    setter: &Typesetter<'_>,
) -> Result<Vec<NumberedPuzzle<'a>>, PackError> {
    let is_mixed = is_mixed(puzzles);
    let mut numbered = Vec::new();
    for (number, &printable) in (1..).zip(puzzles) {
        let mut puzzle = NumberedPuzzle::new(printable, number, settings, setter)?;
        // Shading stands for a rule that only the name tells of, and the user's own title has replaced that.
        if is_mixed || (settings.title.is_some() && puzzle.is_shaded) {
            puzzle.name_kind(setter);
        }
        numbered.push(puzzle);
    }

    if let Some(sheets) = settings.sheets {
        if !puzzles.len().is_multiple_of(sheets) {
            let puzzles = puzzles.len();
            return Err(PackError::Sheets { sheets, puzzles });
        }
        for (sheet, on_sheet) in (1..).zip(numbered.chunks_mut(puzzles.len() / sheets)) {
            for (number, puzzle) in (1..).zip(on_sheet) {
                puzzle.sheet = Some(sheet);
                puzzle.number = number;
            }
        }
    }
    Ok(numbered)
}
