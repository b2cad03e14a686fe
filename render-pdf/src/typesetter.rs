//! Turning words and figures into marks.

use std::collections::BTreeMap;

use latin_core::{Figure, Path, Point, Shape};
use unicode_normalization::UnicodeNormalization;

use crate::error::PackError;
use crate::geometry::Rect;
use crate::page::{BLACK, Mark, Page, Pen, Type};
use crate::pdf::Fonts;
use crate::style::{Purpose, Style};

/// Half the height of a capital letter, as a share of the font size.
const HALF_CAPITAL: f32 = 0.357;

#[derive(Clone, Copy)]
pub(crate) struct Typesetter<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) style: Style,
    pub(crate) words: &'a BTreeMap<String, String>,
}

impl Typesetter<'_> {
    /// `word` in the caller's language, ready to be set.
    pub(crate) fn word(&self, word: &str) -> String {
        plain(
            self.words
                .get(&word.to_lowercase())
                .map_or(word, String::as_str),
        )
    }

    pub(crate) fn width(&self, text: &str, setting: Type) -> Result<f32, PackError> {
        let font = self.fonts.of_weight(setting.is_bold);
        let advances = text.chars().map(|letter| {
            font.advance(letter)
                .ok_or(PackError::MissingCharacter(letter))
        });
        Ok(advances.sum::<Result<f32, _>>()? * setting.size)
    }

    /// Sets one line whose top left corner is `at`, and returns its width.
    pub(crate) fn line(
        &self,
        page: &mut Page,
        at: Point,
        text: &str,
        setting: Type,
    ) -> Result<f32, PackError> {
        page.marks.push(Mark::Text(
            (at.0, setting.baseline(at.1)),
            setting,
            text.into(),
        ));
        self.width(text, setting)
    }

    /// Breaks `text` at spaces, and within a word that is too long by itself.
    pub(crate) fn wrap(
        &self,
        text: &str,
        setting: Type,
        width: f32,
    ) -> Result<Vec<String>, PackError> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let (mut used, mut end, mut space) = (0.0, rest.len(), None);
            for (at, letter) in rest.char_indices() {
                space = (letter == ' ').then_some(at).or(space);
                used += self.width(letter.encode_utf8(&mut [0; 4]), setting)?;
                if used > width && at > 0 {
                    end = space.filter(|&space| space > 0).unwrap_or(at);
                    break;
                }
            }
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start_matches(' ');
        }
        Ok(lines)
    }

    /// Sets `text` at the top of `area`, and takes that much off it, even if that is more than it has.
    pub(crate) fn paragraph(
        &self,
        page: &mut Page,
        area: &mut Rect,
        text: &str,
        setting: Type,
    ) -> Result<(), PackError> {
        for line in self.wrap(text, setting, area.width)? {
            let strip = area.take_top(setting.leading());
            self.line(page, (strip.left, strip.top), &line, setting)?;
        }
        Ok(())
    }

    /// As [`paragraph`](Self::paragraph), with `number` in a margin that is wide enough for `highest`.
    pub(crate) fn item(
        &self,
        page: &mut Page,
        area: &mut Rect,
        (number, highest): (usize, usize),
        text: &str,
    ) -> Result<(), PackError> {
        let (body, mut column) = (self.style.body(), *area);
        let (label, widest) = (
            number.to_string(),
            self.width(&highest.to_string(), body.bold())?,
        );
        let margin = column.take_left(widest + 0.8 * body.size);
        self.line(
            page,
            (
                margin.left + widest - self.width(&label, body.bold())?,
                margin.top,
            ),
            &label,
            body.bold(),
        )?;
        self.paragraph(page, &mut column, text, body)?;
        area.take_top(column.top - area.top);
        Ok(())
    }

    pub(crate) fn rule(&self, page: &mut Page, from: Point, to: Point) {
        let pen = Pen {
            width: self.style.rule_width(),
            is_dashed: false,
        };
        page.marks
            .push(Mark::Path(Path::through([from, to]), BLACK, Some(pen)));
    }

    /// Draws `figure` with its top left corner at `origin`.
    pub(crate) fn figure(
        &self,
        page: &mut Page,
        figure: &Figure,
        (origin, cell): (Point, f32),
        purpose: Purpose,
    ) -> Result<(), PackError> {
        for (role, shape) in figure.shapes() {
            let colour = purpose.colour(role);
            page.marks.push(match shape {
                Shape::Fill(path) => Mark::Path(path.clone().placed(origin, cell), colour, None),
                Shape::Stroke(path) => {
                    let pen = Pen {
                        width: self.style.line_width(role, cell),
                        is_dashed: role.ink().is_dashed,
                    };
                    Mark::Path(path.clone().placed(origin, cell), colour, Some(pen))
                }
                Shape::Text((x, y), size, text) => {
                    let setting = Type {
                        size: size * cell,
                        is_bold: purpose.is_bold(role),
                        colour,
                    };
                    let left = origin.0 + x * cell - self.width(text, setting)? / 2.0;
                    Mark::Text(
                        (left, origin.1 + y * cell + HALF_CAPITAL * setting.size),
                        setting,
                        text.to_string(),
                    )
                }
            });
        }
        Ok(())
    }
}

/// `text` on one line, with each accent joined to its letter, as fonts have them.
pub(crate) fn plain(text: &str) -> String {
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}
