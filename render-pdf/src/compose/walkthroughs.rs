//! Each puzzle's solve, in pictures with numbered steps beside them.

use latin_core::Panel;

use super::entry::Entry;
use super::frame::Frame;
use crate::error::{PackError, PackPart};
use crate::geometry::{Extent, OVERHANG, Rect};
use crate::page::Page;
use crate::style::Purpose;
use crate::typesetter::plain;

const HEADING: &str = "Step by step";
const USUAL_CELL: f32 = 27.5;
/// Wider than the lanes of a Futoshiki, so that two pictures don't read as one.
const GAP: f32 = 26.0;
/// A column of fewer letters than this goes under its picture.
const NARROWEST_COLUMN: f32 = 15.0;

pub(super) fn print(entries: &[Entry<'_>], frame: &mut Frame<'_>) -> Result<(), PackError> {
    let mut bookmark = Some(frame.setter.word(HEADING));
    for entry in entries {
        let panels = entry.puzzle.panels();
        if panels.is_empty() {
            continue;
        }
        let heading = format!("{} · {}", frame.setter.word(HEADING), entry.number);
        let (mut page, body) = frame.start(Some(&heading))?;
        page.bookmark = bookmark.take();
        let steps = panels.iter().map(|panel| panel.captions().len()).sum();
        let mut flow = Flow {
            frame,
            heading,
            page,
            whole: body,
            body,
            number: 0,
            steps,
        };
        panels.iter().try_for_each(|panel| flow.add(panel))?;
        flow.frame.finish(flow.page);
    }
    Ok(())
}

/// Panels running from page to page.
struct Flow<'f, 'a> {
    frame: &'f mut Frame<'a>,
    heading: String,
    page: Page,
    whole: Rect,
    /// What is left of the page.
    body: Rect,
    number: usize,
    steps: usize,
}

impl Flow<'_, '_> {
    fn add(&mut self, panel: &Panel) -> Result<(), PackError> {
        let (setter, extent) = (self.frame.setter, Extent::of(panel.figure()));
        let room = ((self.whole.width - OVERHANG) / extent.width)
            .min((self.whole.height - GAP) / extent.height);
        let least = extent.smallest_cell(setter.style, Purpose::Key);
        if room < least {
            return Err(PackError::NoRoom(PackPart::Walkthroughs));
        }
        let cell = USUAL_CELL.clamp(least, room);
        let (width, height) = (extent.width * cell + GAP, extent.height * cell + GAP);
        if self.body.height < height {
            self.turn_page()?;
        }
        let origin = (self.body.left + OVERHANG / 2.0, self.body.top + OVERHANG);
        setter.figure(
            &mut self.page,
            panel.figure(),
            (origin, cell),
            Purpose::Puzzle,
        )?;

        let mut column = self.body;
        self.body.take_top(height);
        column.take_left(width);
        if column.width < NARROWEST_COLUMN * setter.style.body().size {
            column = self.body;
        }
        for caption in panel.captions() {
            self.add_step(caption, &mut column)?;
        }
        self.body
            .take_top((column.top + GAP / 2.0 - self.body.top).max(0.0));
        Ok(())
    }

    /// Sets a step line by line, since a trial can be longer than a page.
    fn add_step(&mut self, caption: &str, column: &mut Rect) -> Result<(), PackError> {
        let (setter, text) = (self.frame.setter, self.frame.setter.style.body());
        let margin = setter.width(&self.steps.to_string(), text.bold())? + 0.8 * text.size;
        self.number += 1;
        let mut label = Some(self.number.to_string());
        for line in setter.wrap(&plain(caption), text, column.width - margin)? {
            if column.height < text.leading() {
                self.turn_page()?;
                *column = self.body;
            }
            let strip = column.take_top(text.leading());
            if let Some(label) = label.take() {
                setter.line(&mut self.page, (strip.left, strip.top), &label, text.bold())?;
            }
            setter.line(
                &mut self.page,
                (strip.left + margin, strip.top),
                &line,
                text,
            )?;
        }
        column.take_top(0.4 * text.size);
        Ok(())
    }

    fn turn_page(&mut self) -> Result<(), PackError> {
        self.frame.finish(std::mem::take(&mut self.page));
        (self.page, self.body) = self.frame.start(Some(&self.heading))?;
        Ok(())
    }
}
