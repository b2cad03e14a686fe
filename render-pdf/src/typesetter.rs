//! Putting words and figures on a page, at a place that the caller has chosen.

use latin_core::{Figure, Point, Role, Shape};

use crate::error::PackError;
use crate::page::{Page, Pen, TextStyle};
use crate::pdf::Fonts;
use crate::rect::Rect;
use crate::style::{Purpose, Style};
use crate::wording::{NO_BREAK_SPACE, Wording};
use crate::wrap::wrap;

/// Half the height of a capital letter, as a share of the font size.
const HALF_CAPITAL: f32 = 0.357;
/// The space after the number of an item in a list, as a share of the font size.
const NUMBER_GAP: f32 = 0.8;

/// Measures and sets text and figures. Whatever handles text fails if the font lacks one of its characters.
#[derive(Clone, Copy)]
pub(crate) struct Typesetter<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) style: Style,
    pub(crate) wording: &'a Wording<'a>,
}

/// Where a line stands in the room that it has.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Typesetter<'_> {
    pub(crate) fn width(&self, text: &str, style: TextStyle) -> Result<f32, PackError> {
        let font = self.fonts.of_weight(style.weight);
        let mut ems = 0.0;
        for letter in text.chars().map(as_printed) {
            ems += font
                .advance(letter)
                .ok_or(PackError::MissingCharacter(letter))?;
        }
        Ok(ems * style.size)
    }

    /// Sets one line, and returns its width.
    pub(crate) fn line(
        &self,
        page: &mut Page,
        (left, top): Point,
        text: &str,
        style: TextStyle,
    ) -> Result<f32, PackError> {
        let printed: String = text.chars().map(as_printed).collect();
        page.text((left, style.baseline(top)), style, &printed);
        self.width(text, style)
    }

    /// Sets one line at the top of `strip`.
    pub(crate) fn aligned(
        &self,
        page: &mut Page,
        strip: Rect,
        align: Align,
        text: &str,
        style: TextStyle,
    ) -> Result<(), PackError> {
        let spare = strip.width - self.width(text, style)?;
        let left = match align {
            Align::Left => strip.left,
            Align::Centre => strip.left + spare / 2.0,
            Align::Right => strip.left + spare,
        };
        self.line(page, (left, strip.top), text, style)?;
        Ok(())
    }

    /// `text` if it fits `width`, and else as many of its words as fit with three dots after them.
    pub(crate) fn shortened(
        &self,
        text: &str,
        style: TextStyle,
        width: f32,
    ) -> Result<String, PackError> {
        const DOTS: &str = "...";

        if self.width(text, style)? <= width {
            return Ok(text.into());
        }
        let lines = self.wrap(text, style, width - self.width(DOTS, style)?)?;
        Ok(lines.into_iter().next().unwrap_or_default() + DOTS)
    }

    /// Breaks `text`, which is [normalised](crate::wording::normalised), into lines that fit `width`.
    pub(crate) fn wrap(
        &self,
        text: &str,
        style: TextStyle,
        width: f32,
    ) -> Result<Vec<String>, PackError> {
        let lines = wrap(text, width, |part| self.width(part, style))?;
        Ok(lines.into_iter().map(str::to_owned).collect())
    }

    /// Sets `text` at the top of `area`, and takes that much off it, even if that is more than it has.
    pub(crate) fn paragraph(
        &self,
        page: &mut Page,
        area: &mut Rect,
        text: &str,
        style: TextStyle,
    ) -> Result<(), PackError> {
        self.paragraph_at(page, area, Align::Left, text, style)
    }

    /// As [`paragraph`](Self::paragraph), with each line aligned.
    pub(crate) fn paragraph_at(
        &self,
        page: &mut Page,
        area: &mut Rect,
        align: Align,
        text: &str,
        style: TextStyle,
    ) -> Result<(), PackError> {
        for line in self.wrap(text, style, area.width)? {
            self.aligned(page, area.take_top(style.leading()), align, &line, style)?;
        }
        Ok(())
    }

    /// As [`paragraph`](Self::paragraph), for item `number` of a list whose numbers run up to `highest`.
    pub(crate) fn list_item(
        &self,
        page: &mut Page,
        area: &mut Rect,
        number: usize,
        highest: usize,
        text: &str,
    ) -> Result<(), PackError> {
        let style = self.style.body();

        // The numbers line up on the right.
        let left = area.left + self.number_width(highest)? - self.number_width(number)?;
        self.line(
            page,
            (left, area.top),
            &number.to_string(),
            style.emphasised(),
        )?;

        let mut column = *area;
        column.take_left(self.list_indent(highest)?);
        self.paragraph(page, &mut column, text, style)?;
        area.take_top(column.top - area.top);
        Ok(())
    }

    /// How far the text of a list is indented, to leave room for numbers up to `highest`.
    pub(crate) fn list_indent(&self, highest: usize) -> Result<f32, PackError> {
        Ok(self.number_width(highest)? + NUMBER_GAP * self.style.body().size)
    }

    fn number_width(&self, number: usize) -> Result<f32, PackError> {
        self.width(&number.to_string(), self.style.body().emphasised())
    }

    /// Draws `figure` with its top left corner at `origin`, and with cells whose side is `cell`.
    pub(crate) fn figure(
        &self,
        page: &mut Page,
        figure: &Figure,
        origin: Point,
        cell: f32,
        purpose: Purpose,
    ) -> Result<(), PackError> {
        for (role, shape) in figure.shapes() {
            let colour = self.style.colour(purpose, role, shape);
            match shape {
                Shape::Fill(path) => page.fill(path.clone().placed(origin, cell), colour),
                Shape::Stroke(path) => {
                    let pen = Pen {
                        colour,
                        width: self.style.line_width(role, cell),
                        is_dashed: role.ink().is_dashed,
                    };
                    page.stroke(path.clone().placed(origin, cell), pen);
                }
                Shape::Text((x, y), size, text) => {
                    let mut size = size * cell;
                    if role == Role::Label {
                        size = size.max(self.style.smallest_text());
                    }
                    let style = TextStyle {
                        size,
                        weight: purpose.weight(role),
                        colour,
                    };
                    let left = origin.0 + x * cell - self.width(text, style)? / 2.0;
                    let baseline = origin.1 + y * cell + HALF_CAPITAL * style.size;
                    page.text((left, baseline), style, text);
                }
            }
        }
        Ok(())
    }
}

/// A no-break space matters only to where lines break. It is printed as a space, which every font has.
const fn as_printed(letter: char) -> char {
    if letter == NO_BREAK_SPACE {
        ' '
    } else {
        letter
    }
}
