//! What every page has: margins, a title or a running head, a footer and a number.

use crate::error::{PackError, PackPart};
use crate::length::Length;
use crate::page::{Page, TextStyle};
use crate::rect::Rect;
use crate::settings::Settings;
use crate::typesetter::{Align, Typesetter};
use crate::wording::normalised;

/// The least width and height that the margins must leave.
const SMALLEST_AREA: f32 = 100.0;
/// The most of that height that the title or the footer may take.
const LARGEST_SHARE: f32 = 0.25;

/// The space above the body of a page: under a title, and under a running head.
const HEADLINE_GAP: f32 = 8.0;
const RUNNING_HEAD_GAP: f32 = 12.0;

/// The footer leaves as much room as this takes for the page number.
const WIDEST_PAGE_NUMBER: &str = " 00000";

/// Starts each page with what all pages have, and hands it on when it has been filled.
pub(super) struct Pager<'a> {
    pub(super) setter: Typesetter<'a>,
    pub(super) settings: &'a Settings,
    head: Head,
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

/// What stands at the top of a page.
enum Head {
    /// The title in large type, with what the page holds under it. A loose sheet needs that.
    Headline {
        lines: Vec<String>,
        style: TextStyle,
    },
    /// One small line, as a book has: what the page holds at its outer edge, and this title at its inner one.
    Running(String),
}

impl<'a> Pager<'a> {
    /// Fails if the paper and margins leave no room, or the title or the footer takes too much of it.
    pub(super) fn with_headline(
        settings: &'a Settings,
        setter: Typesetter<'a>,
        title: &str,
        deliver: &'a mut dyn FnMut(Page),
    ) -> Result<Self, PackError> {
        let pager = Self::with_running_head(settings, setter, title, deliver)?;
        Ok(Self {
            head: fit_headline(&setter, title, within_margins(settings, 1))?,
            ..pager
        })
    }

    /// Fails if the paper and margins leave no room, or the footer takes too much of it.
    pub(super) fn with_running_head(
        settings: &'a Settings,
        setter: Typesetter<'a>,
        title: &str,
        deliver: &'a mut dyn FnMut(Page),
    ) -> Result<Self, PackError> {
        check_paper(settings)?;
        let area = within_margins(settings, 1);
        Ok(Self {
            setter,
            settings,
            head: Head::Running(title.into()),
            footer_lines: fit_footer(&setter, &normalised(&settings.footer), area)?,
            page_number: 1,
            deliver,
        })
    }

    /// The number of the page that is started next.
    pub(super) const fn page_number(&self) -> usize {
        self.page_number
    }

    /// Starts the next page. It does not count until it is finished, so a draft can be tried and dropped.
    pub(super) fn start_page(&self, heading: Option<&str>) -> Result<Draft, PackError> {
        let mut draft = self.start_opening_page()?;
        self.add_head(&mut draft, heading)?;
        Ok(draft)
    }

    /// Starts a page of keys. In large print it has no footer, whose lines could cost it half its grids.
    pub(super) fn start_key_page(&self, heading: &str) -> Result<Draft, PackError> {
        let mut draft = self.start_bare_page()?;
        let footer: &[String] = if self.setter.style.is_large {
            &[]
        } else {
            &self.footer_lines
        };
        self.add_footer(&mut draft, footer)?;
        self.add_head(&mut draft, Some(heading))?;
        Ok(draft)
    }

    /// Starts a page that has a number but no head, as the first of a chapter does.
    pub(super) fn start_opening_page(&self) -> Result<Draft, PackError> {
        let mut draft = self.start_bare_page()?;
        self.add_footer(&mut draft, &self.footer_lines)?;
        Ok(draft)
    }

    /// Starts a page that has nothing but its margins.
    pub(super) fn start_bare_page(&self) -> Result<Draft, PackError> {
        PackError::check_page_count(self.page_number)?;
        Ok(Draft {
            page: Page::default(),
            body: within_margins(self.settings, self.page_number),
        })
    }

    pub(super) fn finish_page(&mut self, page: Page) {
        (self.deliver)(page);
        self.page_number += 1;
    }

    /// Leaves a page blank if the next would otherwise be a left-hand one.
    pub(super) fn skip_to_right_hand(&mut self) {
        if is_left_hand(self.page_number) {
            self.finish_page(Page::default());
        }
    }

    fn add_head(&self, draft: &mut Draft, heading: Option<&str>) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let setter = &self.setter;
        match &self.head {
            Head::Headline { lines, style } => {
                for line in lines {
                    let strip = body.take_top(style.leading());
                    setter.line(page, strip.top_left(), line, *style)?;
                }
                if let Some(heading) = heading {
                    setter.paragraph(page, body, heading, setter.style.subtitle())?;
                }
                body.take_top(HEADLINE_GAP);
            }
            Head::Running(title) => {
                let strip = body.take_top(setter.style.running_head().leading());
                self.add_running_head(page, strip, heading.unwrap_or_default(), title)?;
                body.take_top(RUNNING_HEAD_GAP);
            }
        }
        Ok(())
    }

    /// The title is left out if there is no room for both.
    fn add_running_head(
        &self,
        page: &mut Page,
        strip: Rect,
        heading: &str,
        title: &str,
    ) -> Result<(), PackError> {
        let setter = &self.setter;
        let style = setter.style.running_head();
        let (outer, inner) = self.outer_and_inner();

        let heading = setter.shortened(heading, style, strip.width)?;
        setter.aligned(page, strip, outer, &heading, style)?;
        let both =
            setter.width(&heading, style)? + 2.0 * style.size + setter.width(title, style)?;
        if both <= strip.width {
            setter.aligned(page, strip, inner, title, style)?;
        }
        Ok(())
    }

    /// Puts the page number at the outer edge, and the `lines` of the footer at the inner one.
    fn add_footer(&self, draft: &mut Draft, lines: &[String]) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let setter = &self.setter;
        let style = setter.style.footer();
        let (outer, inner) = self.outer_and_inner();

        let mut area = body.take_bottom(lines.len().max(1) as f32 * style.leading());
        body.take_bottom(setter.style.footer_gap());

        // A class set is handed out sheet by sheet, so a second number would only confuse.
        if self.settings.sheets.is_none() {
            let last_line = Rect {
                top: area.bottom() - style.leading(),
                ..area
            };
            let number = self.page_number.to_string();
            setter.aligned(page, last_line, outer, &number, style.emphasised())?;
        }
        for line in lines {
            setter.aligned(page, area.take_top(style.leading()), inner, line, style)?;
        }
        Ok(())
    }

    /// The outer edge is the right one, but on the left-hand pages of what is to be bound.
    const fn outer_and_inner(&self) -> (Align, Align) {
        if self.settings.gutter.is_some() && is_left_hand(self.page_number) {
            (Align::Left, Align::Right)
        } else {
            (Align::Right, Align::Left)
        }
    }
}

/// Shrinks `text` until it takes one line. If it would get smaller than a heading, it is wrapped at that size.
fn fit_headline(setter: &Typesetter<'_>, text: &str, area: Rect) -> Result<Head, PackError> {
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
    Ok(Head::Headline { lines, style })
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
