//! From a pack's puzzles and settings to its pages.
//!
//! Each part of a pack has a module that fills pages from the [`Pager`]. A page is handed on as soon as it is
//! finished, so a long book's figures are never all in memory.

mod extent;
mod grid_area;
mod grid_pages;
mod hints;
mod legend;
mod notes;
mod numbered_puzzle;
mod pager;
mod rules;
#[cfg(test)]
mod tests;
mod walkthroughs;
mod worksheet;

use latin_core::Printable;
use latin_core::draw::Role;

use self::grid_pages::GridPages;
use self::numbered_puzzle::{NumberedPuzzle, kind_of};
use self::pager::Pager;
use crate::error::PackError;
use crate::page::Page;
use crate::pdf::Fonts;
use crate::settings::Settings;
use crate::typesetter::Typesetter;
use crate::wording::{Wording, normalised};
use crate::words;

/// Passes each page to `deliver`, and returns the title that heads them.
pub(crate) fn compose(
    puzzles: &[&dyn Printable],
    settings: &Settings,
    fonts: &Fonts,
    wording: &Wording<'_>,
    deliver: &mut dyn FnMut(Page),
) -> Result<String, PackError> {
    let setter = Typesetter {
        fonts,
        style: settings.style,
        wording,
    };

    let first = *puzzles.first().ok_or(PackError::Empty)?;
    let first_kind = first.name();
    let is_mixed = puzzles.iter().any(|puzzle| puzzle.name() != first_kind);
    let title = match &settings.title {
        Some(title) => normalised(title),
        None if is_mixed => wording.replaceable(words::puzzles()),
        None => wording.replaceable(kind_of(first)),
    };
    let mut pager = Pager::new(settings, setter, &title, deliver)?;

    let mut numbered = Vec::new();
    for (number, &puzzle) in (1..).zip(puzzles) {
        // Shading stands for a rule that only the name tells of, and the user's own title has replaced that.
        let is_shaded = || {
            puzzle
                .figure(None)
                .shapes()
                .any(|(role, _)| role == Role::Shading)
        };
        let needs_name = is_mixed || (settings.title.is_some() && is_shaded());
        let kind = needs_name.then(|| kind_of(puzzle));
        numbered.push(NumberedPuzzle::new(puzzle, number, kind, &setter)?);
    }

    // Both are planned first, so that grids that would be too small are refused before any page is drawn.
    let contents = settings.contents;
    let puzzle_pages = GridPages::of_puzzles(&numbered, settings, &pager)?;
    let answer_pages = if contents.answers {
        Some(GridPages::of_answers(&numbered, settings, &pager)?)
    } else {
        None
    };

    if contents.rules {
        rules::print(&numbered, &mut pager)?;
    }
    puzzle_pages.print(&mut pager)?;
    if contents.hints {
        hints::print(&numbered, &mut pager)?;
    }
    if let Some(answer_pages) = answer_pages {
        answer_pages.print(&mut pager)?;
    }
    if contents.walkthroughs {
        walkthroughs::print(&numbered, &mut pager)?;
    }
    Ok(title)
}
