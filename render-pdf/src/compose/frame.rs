//! What every page has: margins, a title and a footer.

use crate::error::{PackError, PackPart};
use crate::geometry::Rect;
use crate::length::Length;
use crate::pack::Pack;
use crate::page::{Page, Type};
use crate::typesetter::{Typesetter, plain};

/// The least that the margins must leave, and the most that PDF allows.
const SMALLEST_AREA: f32 = 100.0;
const LARGEST_PAPER: f32 = 14_400.0;

/// The most of a page's height that the title or the footer may take.
const LARGEST_SHARE: f32 = 0.25;

pub(super) struct Frame<'a> {
    pub(super) setter: Typesetter<'a>,
    paper: (f32, f32),
    margin: f32,
    gutter: Option<f32>,
    title: (Vec<String>, Type),
    footer: Vec<String>,
    number: usize,
    deliver: &'a mut dyn FnMut(Page),
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        pack: &Pack<'_>,
        setter: Typesetter<'a>,
        title: &str,
        deliver: &'a mut dyn FnMut(Page),
    ) -> Result<Self, PackError> {
        let lengths = [
            pack.paper.width(),
            pack.paper.height(),
            pack.margin,
            pack.gutter.unwrap_or_default(),
        ];
        let [width, height, margin, gutter] = lengths.map(Length::to_points);
        let area = Rect::within_margins((width, height), margin, gutter, 1);
        let is_roomy =
            area.width.min(area.height) >= SMALLEST_AREA && width.max(height) <= LARGEST_PAPER;
        if !is_roomy || !lengths.into_iter().all(Length::is_sound) {
            return Err(PackError::Page);
        }
        let small = setter.style.footer();
        let footer = setter.wrap(
            &plain(&pack.footer),
            small,
            area.width - setter.width(" 0000", small)?,
        )?;
        if footer.len() as f32 * small.leading() > LARGEST_SHARE * area.height {
            return Err(PackError::NoRoom(PackPart::Footer));
        }
        let (title, gutter) = (
            fit_title(&setter, title, area)?,
            pack.gutter.map(Length::to_points),
        );
        Ok(Self {
            setter,
            paper: (width, height),
            margin,
            gutter,
            title,
            footer,
            number: 1,
            deliver,
        })
    }

    /// Starts the next page, and returns it with the room that is left. Nothing changes until it is finished.
    pub(super) fn start(&self, heading: Option<&str>) -> Result<(Page, Rect), PackError> {
        let (setter, style, mut page) = (&self.setter, self.setter.style, Page::default());
        let mut body = Rect::within_margins(
            self.paper,
            self.margin,
            self.gutter.unwrap_or(0.0),
            self.number,
        );
        let (lines, setting) = &self.title;
        for line in lines {
            let strip = body.take_top(setting.leading());
            setter.line(&mut page, (strip.left, strip.top), line, *setting)?;
        }
        if let Some(heading) = heading {
            setter.paragraph(
                &mut page,
                &mut body,
                &setter.word(heading),
                Type {
                    is_bold: false,
                    ..style.heading()
                },
            )?;
        }
        body.take_top(8.0);
        self.footer(&mut page, &mut body)?;
        Ok((page, body))
    }

    pub(super) fn finish(&mut self, page: Page) {
        (self.deliver)(page);
        self.number += 1;
    }

    fn footer(&self, page: &mut Page, body: &mut Rect) -> Result<(), PackError> {
        let (setter, small) = (&self.setter, self.setter.style.footer());
        let mut area = body.take_bottom(self.footer.len().max(1) as f32 * small.leading());
        body.take_bottom(10.0);
        let is_left_hand = self.gutter.is_some() && self.number.is_multiple_of(2);
        let mut set = |text: &str, top: f32, is_on_right: bool, setting: Type| {
            let left = if is_on_right {
                body.right() - setter.width(text, setting)?
            } else {
                body.left
            };
            setter.line(page, (left, top), text, setting)
        };
        set(
            &self.number.to_string(),
            area.bottom() - small.leading(),
            !is_left_hand,
            small.bold(),
        )?;
        for line in &self.footer {
            set(
                line,
                area.take_top(small.leading()).top,
                is_left_hand,
                small,
            )?;
        }
        Ok(())
    }
}

/// The largest setting at which the title takes one line; failing that, its lines at the smallest.
fn fit_title(
    setter: &Typesetter<'_>,
    title: &str,
    area: Rect,
) -> Result<(Vec<String>, Type), PackError> {
    let (largest, smallest) = (setter.style.title(), setter.style.heading().size);
    let shrunk = largest.size * 0.999 * area.width / setter.width(title, largest)?.max(1.0);
    let setting = Type {
        size: shrunk.clamp(smallest, largest.size),
        ..largest
    };
    let lines = setter.wrap(title, setting, area.width)?;
    let fits =
        lines.len() == 1 || lines.len() as f32 * setting.leading() <= LARGEST_SHARE * area.height;
    if fits {
        Ok((lines, setting))
    } else {
        Err(PackError::NoRoom(PackPart::Title))
    }
}
