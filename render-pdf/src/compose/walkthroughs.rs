//! Each puzzle's solve, in pictures with numbered steps beside them.

use std::mem;

use latin_core::{Panel, Sentence};

use super::extent::{Extent, OVERHANG};
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use super::{legend, notes};
use crate::error::{PackError, PackPart};
use crate::page::Page;
use crate::rect::Rect;
use crate::style::Purpose;
use crate::words;

/// The side of a picture's cells, unless its text needs more or the page has less.
const USUAL_CELL: f32 = 27.5;
/// The space beside and under a picture. It is wider than a Futoshiki's lanes, so two pictures don't read as one.
const PICTURE_GAP: f32 = 26.0;
/// The space under each step, as a share of the font size.
const STEP_GAP: f32 = 0.4;
/// How far each leading space of a move moves it in, as a share of the font size.
const INDENT_PER_SPACE: f32 = 0.5;
/// The steps go under their picture if the column beside it is narrower than this many times the font size.
const NARROWEST_COLUMN: f32 = 15.0;
/// How many lines of steps should fit on the page under their picture.
const LINES_UNDER_PICTURE: f32 = 3.0;
/// The font size, in cells, above which the labels of rows and columns crowd the grid.
const LARGEST_LABEL: f32 = 0.42;

/// Starts each puzzle's walkthrough on a new page.
pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let name = pager.setter.wording.replaceable(words::step_by_step());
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
        flow.add_legend(&panels)?;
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

    /// Says how `panels` are to be read. If that would fill the page, the first picture starts the next.
    fn add_legend(&mut self, panels: &[Panel]) -> Result<(), PackError> {
        let setter = self.pager.setter;
        let notes = notes::needed_by(panels.iter().flat_map(Panel::sentences));
        let entries = Panel::legend(panels);
        if notes.is_empty() && entries.is_empty() {
            return Ok(());
        }

        // Its height is only known once it is set, and a very small page does without it.
        let mut scratch = Draft {
            page: Page::default(),
            body: self.draft.body,
        };
        notes::add(&setter, &mut scratch, &notes)?;
        legend::add(&setter, &mut scratch, &entries)?;
        if scratch.body.height >= 0.0 {
            self.draft.page.elements.extend(scratch.page.elements);
            self.draft.body = scratch.body;
            self.draft.body.take_top(PICTURE_GAP / 2.0);
        }
        Ok(())
    }

    fn add_panel(&mut self, panel: &Panel) -> Result<(), PackError> {
        let mut column = self.add_picture(panel)?;
        for caption in panel.sentences() {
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
        let mut figure = panel.figure().clone();
        if self.cell_for(Extent::of(&figure)).is_err() {
            // A picture that only just fits is better than none.
            figure = figure.without_labels();
        }
        let extent = Extent::of(&figure);
        let cell = self.cell_for(extent)?;

        let width = extent.width * cell + PICTURE_GAP;
        let height = extent.height * cell + PICTURE_GAP;
        let text = setter.style.body();
        let has_room_beside = self.empty_body.width - width >= NARROWEST_COLUMN * text.size;
        let mut wanted = height;
        if !has_room_beside {
            wanted += LINES_UNDER_PICTURE * text.leading();
        }
        if self.draft.body.height < wanted.min(self.empty_body.height) {
            self.turn_page()?;
        }

        let Draft { page, body } = &mut self.draft;
        let origin = (body.left + OVERHANG / 2.0, body.top + OVERHANG);
        setter.figure(page, &figure, origin, cell, Purpose::Puzzle)?;

        let mut beside = *body;
        beside.take_left(width);
        body.take_top(height);
        Ok(if has_room_beside { beside } else { *body })
    }

    /// The side of the cells of a picture with this `extent`. It is only read, so it may be as small as a key.
    fn cell_for(&self, extent: Extent) -> Result<f32, PackError> {
        let by_width = (self.empty_body.width - OVERHANG) / extent.width;
        let by_height = (self.empty_body.height - PICTURE_GAP) / extent.height;
        let largest = by_width.min(by_height);

        let style = self.pager.setter.style;
        let smallest = extent.smallest_cell(style, Purpose::Key);
        if largest < smallest {
            return Err(PackError::NoRoom(PackPart::Walkthroughs));
        }
        let preferred = USUAL_CELL.max(style.smallest_text() / LARGEST_LABEL);
        Ok(preferred.clamp(smallest, largest))
    }

    /// Sets a step line by line, since a trial can be longer than a page.
    fn add_step(&mut self, caption: &Sentence, column: &mut Rect) -> Result<(), PackError> {
        let setter = self.pager.setter;
        let style = setter.style.body();
        let list_indent = setter.list_indent(self.step_count)?;
        self.steps_added += 1;
        let mut number = Some(self.steps_added.to_string());

        for paragraph in setter.wording.paragraphs(caption) {
            let move_indent = paragraph.leading_spaces as f32 * INDENT_PER_SPACE * style.size;
            let indent = list_indent + move_indent.min(column.width / 4.0);
            for line in setter.wrap(&paragraph.text, style, column.width - indent)? {
                if column.height < style.leading() {
                    self.turn_page()?;
                    *column = self.draft.body;
                }

                let page = &mut self.draft.page;
                let strip = column.take_top(style.leading());
                if let Some(number) = number.take() {
                    setter.line(page, strip.top_left(), &number, style.emphasised())?;
                }
                setter.line(page, (strip.left + indent, strip.top), &line, style)?;
            }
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
