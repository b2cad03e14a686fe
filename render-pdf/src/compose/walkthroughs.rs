//! Each puzzle's solve, in pictures with numbered steps beside them.

use std::mem;

use latin_core::Panel;

use super::extent::{Extent, OVERHANG};
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::normalised;

const SUBTITLE: &str = "Step by step";

/// The side of a picture's cells, unless its text needs more or the page has less.
const USUAL_CELL: f32 = 27.5;
/// The space beside and under a picture. It is wider than a Futoshiki's lanes, so two pictures don't read as one.
const PICTURE_GAP: f32 = 26.0;
/// The space under each step, as a share of the font size.
const STEP_GAP: f32 = 0.4;
/// The steps go under their picture if the column beside it is narrower than this many times the font size.
const NARROWEST_COLUMN: f32 = 15.0;

/// Starts each puzzle's walkthrough on a new page.
pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let name = pager.setter.translated(SUBTITLE);
    let mut bookmark = Some(name.clone());

    for puzzle in puzzles {
        let panels = puzzle.printable.panels();
        if panels.is_empty() {
            continue;
        }

        let subtitle = format!("{name} · {}", puzzle.number);
        let step_count = panels.iter().map(|panel| panel.captions().len()).sum();
        let mut flow = PanelFlow::start(pager, subtitle, step_count)?;
        flow.draft.page.bookmark = bookmark.take();
        for panel in &panels {
            flow.add_panel(panel)?;
        }
        flow.finish();
    }
    Ok(())
}

/// The panels of one walkthrough, running on from page to page.
struct PanelFlow<'p, 'a> {
    pager: &'p mut Pager<'a>,
    subtitle: String,
    draft: Draft,
    /// The room on a page that has no panels yet.
    empty_body: Rect,
    steps_added: usize,
    step_count: usize,
}

impl<'p, 'a> PanelFlow<'p, 'a> {
    fn start(
        pager: &'p mut Pager<'a>,
        subtitle: String,
        step_count: usize,
    ) -> Result<Self, PackError> {
        let draft = pager.start_page(Some(&subtitle))?;
        Ok(Self {
            pager,
            subtitle,
            empty_body: draft.body,
            draft,
            steps_added: 0,
            step_count,
        })
    }

    fn finish(self) {
        self.pager.finish_page(self.draft.page);
    }

    fn add_panel(&mut self, panel: &Panel) -> Result<(), PackError> {
        let mut column = self.add_picture(panel)?;
        for caption in panel.captions() {
            self.add_step(caption, &mut column)?;
        }

        // The next panel goes under the picture or the steps, whichever ends lower.
        let body = &mut self.draft.body;
        let below_steps = column.top + PICTURE_GAP / 2.0;
        body.take_top((below_steps - body.top).max(0.0));
        Ok(())
    }

    /// Draws the panel's picture, on a new page if need be, and returns the column for its steps.
    fn add_picture(&mut self, panel: &Panel) -> Result<Rect, PackError> {
        let setter = self.pager.setter;
        let extent = Extent::of(panel.figure());
        let cell = self.cell_for(extent)?;

        let height = extent.height * cell + PICTURE_GAP;
        if self.draft.body.height < height {
            self.turn_page()?;
        }
        let Draft { page, body } = &mut self.draft;
        let origin = (body.left + OVERHANG / 2.0, body.top + OVERHANG);
        setter.figure(page, panel.figure(), origin, cell, Purpose::Puzzle)?;

        let mut beside = *body;
        beside.take_left(extent.width * cell + PICTURE_GAP);
        body.take_top(height);
        if beside.width < NARROWEST_COLUMN * setter.style.body().size {
            Ok(*body)
        } else {
            Ok(beside)
        }
    }

    /// The side of the cells of a picture with this `extent`. It is only read, so it may be as small as a key.
    fn cell_for(&self, extent: Extent) -> Result<f32, PackError> {
        let by_width = (self.empty_body.width - OVERHANG) / extent.width;
        let by_height = (self.empty_body.height - PICTURE_GAP) / extent.height;
        let largest = by_width.min(by_height);

        let smallest = extent.smallest_cell(self.pager.setter.style, Purpose::Key);
        if largest < smallest {
            return Err(PackError::NoRoom(PackPart::Walkthroughs));
        }
        Ok(USUAL_CELL.clamp(smallest, largest))
    }

    /// Sets a step line by line, since a trial can be longer than a page.
    fn add_step(&mut self, caption: &str, column: &mut Rect) -> Result<(), PackError> {
        let setter = self.pager.setter;
        let style = setter.style.body();
        let indent = setter.list_indent(self.step_count)?;
        self.steps_added += 1;

        let lines = setter.wrap(&normalised(caption), style, column.width - indent)?;
        for (index, line) in lines.iter().enumerate() {
            if column.height < style.leading() {
                self.turn_page()?;
                *column = self.draft.body;
            }

            let page = &mut self.draft.page;
            let strip = column.take_top(style.leading());
            if index == 0 {
                let number = self.steps_added.to_string();
                setter.line(page, strip.top_left(), &number, style.emphasised())?;
            }
            setter.line(page, (strip.left + indent, strip.top), line, style)?;
        }
        column.take_top(STEP_GAP * style.size);
        Ok(())
    }

    fn turn_page(&mut self) -> Result<(), PackError> {
        self.pager.finish_page(mem::take(&mut self.draft.page));
        self.draft = self.pager.start_page(Some(&self.subtitle))?;
        Ok(())
    }
}
