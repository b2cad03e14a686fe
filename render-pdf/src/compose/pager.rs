//! What every page has: margins, a title, a footer and a number.

use crate::error::{PackError, PackPart};
use crate::length::Length;
use crate::page::{Page, TextStyle};
use crate::rect::Rect;
use crate::settings::Settings;
use crate::typesetter::Typesetter;
use crate::wording::normalised;

/// The least width and height that the margins must leave.
const SMALLEST_AREA: f32 = 100.0;
/// The most of that height that the title or the footer may take.
const LARGEST_SHARE: f32 = 0.25;

/// The spaces above and below the body of a page.
const HEADER_GAP: f32 = 8.0;
const FOOTER_GAP: f32 = 10.0;

/// The footer leaves as much room as this takes for the page number.
const WIDEST_PAGE_NUMBER: &str = " 0000";

/// Starts each page with what all pages have, and hands it on when it has been filled.
pub(super) struct Pager<'a> {
    pub(super) setter: Typesetter<'a>,
    settings: &'a Settings,
    title: Title,
    footer_lines: Vec<String>,
    /// The number of the page that is being filled, from 1.
    page_number: usize,
    deliver: &'a mut dyn FnMut(Page),
}

/// A page that is being filled.
pub(super) struct Draft {
    pub(super) page: Page,
    /// The room that is left on it.
    pub(super) body: Rect,
}

impl<'a> Pager<'a> {
    /// Fails if the paper and margins leave no room, or the title or the footer takes too much of it.
    pub(super) fn new(
        settings: &'a Settings,
        setter: Typesetter<'a>,
        title: &str,
        deliver: &'a mut dyn FnMut(Page),
    ) -> Result<Self, PackError> {
        check_paper(settings)?;

        let area = within_margins(settings, 1);
        let footer_lines = fit_footer(&setter, &normalised(&settings.footer), area)?;
        let title = Title::fit(&setter, title, area)?;
        Ok(Self {
            setter,
            settings,
            title,
            footer_lines,
            page_number: 1,
            deliver,
        })
    }

    /// Starts the next page. It does not count until it is finished, so a draft can be tried and dropped.
    pub(super) fn start_page(&self, subtitle: Option<&str>) -> Result<Draft, PackError> {
        let mut draft = Draft {
            page: Page::default(),
            body: within_margins(self.settings, self.page_number),
        };
        self.add_header(&mut draft, subtitle)?;
        self.add_footer(&mut draft)?;
        Ok(draft)
    }

    pub(super) fn finish_page(&mut self, page: Page) {
        (self.deliver)(page);
        self.page_number += 1;
    }

    fn add_header(&self, draft: &mut Draft, subtitle: Option<&str>) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let setter = &self.setter;

        for line in &self.title.lines {
            let strip = body.take_top(self.title.style.leading());
            setter.line(page, strip.top_left(), line, self.title.style)?;
        }
        if let Some(subtitle) = subtitle {
            setter.paragraph(page, body, subtitle, setter.style.subtitle())?;
        }
        body.take_top(HEADER_GAP);
        Ok(())
    }

    /// Puts the page number on the right and the footer on the left. A book's left-hand pages swap them.
    fn add_footer(&self, draft: &mut Draft) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let style = self.setter.style.footer();

        let line_count = self.footer_lines.len().max(1);
        let mut area = body.take_bottom(line_count as f32 * style.leading());
        body.take_bottom(FOOTER_GAP);

        let is_mirrored = self.settings.gutter.is_some() && is_left_hand(self.page_number);
        let (number_side, footer_side) = if is_mirrored {
            (Side::Left, Side::Right)
        } else {
            (Side::Right, Side::Left)
        };

        let last_line = Rect {
            top: area.bottom() - style.leading(),
            height: style.leading(),
            ..area
        };
        let number = self.page_number.to_string();
        self.align(page, last_line, number_side, &number, style.emphasised())?;
        for line in &self.footer_lines {
            let strip = area.take_top(style.leading());
            self.align(page, strip, footer_side, line, style)?;
        }
        Ok(())
    }

    /// Sets one line against a side of `strip`.
    fn align(
        &self,
        page: &mut Page,
        strip: Rect,
        side: Side,
        text: &str,
        style: TextStyle,
    ) -> Result<(), PackError> {
        let left = match side {
            Side::Left => strip.left,
            Side::Right => strip.right() - self.setter.width(text, style)?,
        };
        self.setter.line(page, (left, strip.top), text, style)?;
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

struct Title {
    lines: Vec<String>,
    style: TextStyle,
}

impl Title {
    /// Shrinks `text` until it takes one line. If it would get smaller than a heading, it is wrapped at that size.
    fn fit(setter: &Typesetter<'_>, text: &str, area: Rect) -> Result<Self, PackError> {
        /// A shrunk title stops a little short of the margin, so that rounding can't make it wrap.
        const FILLED_SHARE: f32 = 0.999;

        let full = setter.style.title();
        let full_width = setter.width(text, full)?.max(1.0);
        let size_for_one_line = full.size * FILLED_SHARE * area.width / full_width;
        let style = TextStyle {
            size: size_for_one_line.clamp(setter.style.heading().size, full.size),
            ..full
        };

        let lines = setter.wrap(text, style, area.width)?;
        if lines.len() > 1 && is_too_tall(&lines, style, area) {
            return Err(PackError::NoRoom(PackPart::Title));
        }
        Ok(Self { lines, style })
    }
}

/// The lines of the footer.
fn fit_footer(setter: &Typesetter<'_>, text: &str, area: Rect) -> Result<Vec<String>, PackError> {
    let style = setter.style.footer();
    let width = area.width - setter.width(WIDEST_PAGE_NUMBER, style)?;

    let lines = setter.wrap(text, style, width)?;
    if is_too_tall(&lines, style, area) {
        return Err(PackError::NoRoom(PackPart::Footer));
    }
    Ok(lines)
}

fn is_too_tall(lines: &[String], style: TextStyle, area: Rect) -> bool {
    lines.len() as f32 * style.leading() > LARGEST_SHARE * area.height
}

fn check_paper(settings: &Settings) -> Result<(), PackError> {
    let (width, height) = (settings.paper.width(), settings.paper.height());
    let gutter = settings.gutter.unwrap_or_default();
    let area = within_margins(settings, 1);

    let lengths = [width, height, settings.margin, gutter];
    let are_valid = lengths.into_iter().all(Length::is_valid);
    let suits_pdf = width <= Length::LARGEST_PAGE && height <= Length::LARGEST_PAGE;
    let has_room = area.width >= SMALLEST_AREA && area.height >= SMALLEST_AREA;
    if are_valid && suits_pdf && has_room {
        Ok(())
    } else {
        Err(PackError::Page)
    }
}

/// What the margins leave of a page. A book's gutter is on the side that is bound.
fn within_margins(settings: &Settings, page_number: usize) -> Rect {
    let margin = settings.margin.to_points();
    let gutter = settings.gutter.unwrap_or_default().to_points();
    let left = if is_left_hand(page_number) {
        margin
    } else {
        margin + gutter
    };
    Rect {
        left,
        top: margin,
        width: settings.paper.width().to_points() - 2.0 * margin - gutter,
        height: settings.paper.height().to_points() - 2.0 * margin,
    }
}

/// A book starts on a right-hand page.
const fn is_left_hand(page_number: usize) -> bool {
    page_number.is_multiple_of(2)
}
