//! From a pack's puzzles and settings to its pages.
//!
//! A pack is laid out as loose `sheets`, as a `book` or as a `lesson`. Each of their parts has a module that fills pages
//! from the [`Pager`](pager::Pager). A page is handed on as soon as it is finished, so a long book's figures are never
//! all in memory.

mod book;
mod caption;
mod extent;
mod flow;
mod front_matter;
mod grid_area;
mod grid_pages;
mod hints;
mod legend;
mod lesson;
mod notes;
mod numbered_puzzle;
mod pager;
mod panel_flow;
mod rules;
mod sheets;
#[cfg(test)]
mod tests;
mod tiles;
mod walkthroughs;
mod worksheet;

use latin_core::Printable;

pub(crate) use self::extent::Extent;
use crate::chapter::Chapter;
use crate::error::PackError;
use crate::lesson::LessonPages;
use crate::page::Page;
use crate::settings::Settings;
use crate::typesetter::Typesetter;

/// What a pack prints.
#[derive(Clone, Default)]
pub(crate) struct Matter<'a> {
    pub(crate) puzzles: Vec<&'a dyn Printable>,
    pub(crate) chapters: Vec<Chapter<'a>>,
    pub(crate) lesson: Option<&'a LessonPages>,
}

/// Passes each page to `deliver`, and returns the title.
pub(crate) fn compose(
    matter: &Matter<'_>,
    settings: &Settings,
    setter: Typesetter<'_>,
    deliver: &mut dyn FnMut(Page),
) -> Result<String, PackError> {
    let is_loose = !matter.puzzles.is_empty() || settings.is_for_sheets();
    match (matter.lesson, &matter.chapters[..]) {
        (None, []) => sheets::compose(&matter.puzzles, settings, setter, deliver),
        (None, chapters) if !is_loose => book::compose(chapters, settings, setter, deliver),
        (Some(lesson), []) if !is_loose => lesson::compose(lesson, settings, setter, deliver),
        _ => Err(PackError::Mixed),
    }
}
