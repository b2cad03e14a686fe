//! Pages of puzzles, and pages of their answers.

use latin_core::Figure;

use super::entry::Entry;
use super::frame::Frame;
use crate::error::{PackError, PackPart};
use crate::geometry::{Extent, PER_PAGE, Placement, Rect, Sheet};
use crate::length::Length;
use crate::pack::Pack;
use crate::page::Page;
use crate::style::Purpose;
use crate::typesetter::Typesetter;

/// A run of pages that is known to fit.
pub(super) struct Grids<'a> {
    purpose: Purpose,
    has_fields: bool,
    has_legend: bool,
    /// The entries of each page, and how many it has room for.
    pages: Vec<(&'a [Entry<'a>], usize)>,
}

impl<'a> Grids<'a> {
    pub(super) fn puzzles(
        pack: &Pack<'_>,
        entries: &'a [Entry<'a>],
        frame: &Frame<'_>,
    ) -> Result<Self, PackError> {
        let (has_fields, has_legend) = (
            pack.contents.name_and_date,
            entries.iter().any(|entry| entry.has_legend),
        );
        let grids = Self {
            purpose: Purpose::Puzzle,
            has_fields,
            has_legend,
            pages: Vec::new(),
        };
        grids.paginate(entries, pack.per_page, frame)
    }

    pub(super) fn answers(
        pack: &Pack<'_>,
        entries: &'a [Entry<'a>],
        frame: &Frame<'_>,
    ) -> Result<Self, PackError> {
        let grids = Self {
            purpose: Purpose::Key,
            has_fields: false,
            has_legend: false,
            pages: Vec::new(),
        };
        grids.paginate(entries, pack.answers_per_page, frame)
    }

    pub(super) fn print(&self, frame: &mut Frame<'_>) -> Result<(), PackError> {
        let mut last_labels = None;
        for &(entries, per_page) in &self.pages {
            let (mut page, sheet) = self.start(frame, entries)?;
            for (slot, entry) in entries.iter().enumerate() {
                let place = sheet.places(per_page, entry.extent(self.purpose))[slot];
                self.entry(&frame.setter, &mut page, entry, place)?;
            }
            // A pack that climbs gets a bookmark for each level.
            let labels = Some(&entries[0].labels);
            page.bookmark = match self.purpose {
                Purpose::Puzzle if labels != last_labels => Some(format!(
                    "{}: {}",
                    frame.setter.word("Puzzles"),
                    entries[0].labels.join(" · ")
                )),
                Purpose::Key if last_labels.is_none() => Some(frame.setter.word("Answers")),
                _ => None,
            };
            last_labels = labels;
            frame.finish(page);
        }
        Ok(())
    }

    const fn part(&self) -> PackPart {
        match self.purpose {
            Purpose::Puzzle => PackPart::Puzzles,
            Purpose::Key => PackPart::Answers,
        }
    }

    /// Fills each page as far as the grid on it that needs the most room allows.
    fn paginate(
        mut self,
        entries: &'a [Entry<'a>],
        asked: Option<usize>,
        frame: &Frame<'_>,
    ) -> Result<Self, PackError> {
        if let Some(odd) = asked.filter(|asked| !PER_PAGE.contains(asked)) {
            return Err(PackError::PerPage(odd));
        }
        let (_, sheet) = self.start(frame, &[])?;
        let limits = entries
            .iter()
            .map(|entry| self.per_page(sheet, entry, asked, entries.len()));
        let limits: Vec<usize> = limits.collect::<Result<_, _>>()?;
        let mut start = 0;
        while start < entries.len() {
            let (mut count, mut per_page) = (0, usize::MAX);
            while let Some(&limit) = limits
                .get(start + count)
                .filter(|&&limit| count < limit.min(per_page))
            {
                (count, per_page) = (count + 1, limit.min(per_page));
            }
            self.pages.push((&entries[start..start + count], per_page));
            start += count;
        }
        Ok(self)
    }

    /// The number that was asked for, or else the most that suit `entry` and fit.
    fn per_page(
        &self,
        sheet: Sheet,
        entry: &Entry<'_>,
        asked: Option<usize>,
        total: usize,
    ) -> Result<usize, PackError> {
        let extent = entry.extent(self.purpose);
        let least = extent.smallest_cell(sheet.style, self.purpose);
        let cell = |per_page| sheet.places(per_page, extent)[0].cell;
        let suited = match self.purpose {
            Purpose::Puzzle if sheet.style.is_large => entry.puzzle.per_page() / 3,
            Purpose::Puzzle => entry.puzzle.per_page(),
            Purpose::Key => entry.puzzle.keys_per_page(),
        };
        let enough = PER_PAGE
            .into_iter()
            .find(|&count| count >= total)
            .unwrap_or(usize::MAX);
        let wanted = asked.unwrap_or(suited.min(enough).max(1));
        // A number that nobody asked for is lowered until the cells are comfortable, not merely usable.
        let comfort = if asked.is_none() && !sheet.style.is_large {
            1.25
        } else {
            1.0
        };
        let fits = |&count: &usize| {
            count <= wanted && cell(count) >= if count == 1 { least } else { least * comfort }
        };
        match PER_PAGE.into_iter().rfind(fits) {
            Some(most) if asked.is_none() || most == wanted => Ok(most),
            most => {
                let per_page = asked.unwrap_or(1);
                let [millimetres, least] =
                    [cell(per_page), least].map(|side| Length::points(side).to_millimetres());
                Err(PackError::TooSmall {
                    part: self.part(),
                    per_page,
                    millimetres,
                    least,
                    most,
                })
            }
        }
    }

    fn start(&self, frame: &Frame<'_>, entries: &[Entry<'_>]) -> Result<(Page, Sheet), PackError> {
        let (setter, style) = (&frame.setter, frame.setter.style);
        let (mut page, mut body) =
            frame.start((self.purpose == Purpose::Key).then_some("Answers"))?;
        if self.has_fields {
            fields(
                setter,
                &mut page,
                body.take_top(style.body().leading() + 16.0),
            )?;
        }
        if self.has_legend {
            legends(
                setter,
                &mut page,
                body.take_top(style.legend_cell() + 4.0),
                entries,
            )?;
        }
        Ok((
            page,
            Sheet {
                body,
                style,
                purpose: self.purpose,
            },
        ))
    }

    fn entry(
        &self,
        setter: &Typesetter<'_>,
        page: &mut Page,
        entry: &Entry<'_>,
        place: Placement,
    ) -> Result<(), PackError> {
        let (
            Placement {
                mut caption,
                figure,
                cell,
            },
            setting,
        ) = (place, setter.style.caption());
        let number = setter.line(
            page,
            (caption.left, caption.top),
            &entry.number.to_string(),
            setting.bold(),
        )?;
        caption.take_left(number + 0.7 * setting.size);
        for labels in (0..entry.labels.len()).map(|skipped| entry.labels[skipped..].join(" · ")) {
            if setter.width(&labels, setting)? <= caption.width {
                setter.line(page, (caption.left, caption.top), &labels, setting)?;
                break;
            }
        }
        setter.figure(
            page,
            &entry.figure(self.purpose)?,
            ((figure.left, figure.top), cell),
            self.purpose,
        )
    }
}

/// Lines to write a name and a date on.
fn fields(setter: &Typesetter<'_>, page: &mut Page, mut strip: Rect) -> Result<(), PackError> {
    let body = setter.style.body();
    strip.take_top(6.0);
    let name = strip.take_left(0.58 * strip.width);
    strip.take_left(body.size);
    for (word, field) in [("Name", name), ("Date", strip)] {
        let width = setter.line(page, (field.left, field.top), &setter.word(word), body)?;
        let (start, end, level) = (
            field.left + width + 5.0,
            field.right() - 1.0,
            body.baseline(field.top) + 1.5,
        );
        if start >= end {
            return Err(PackError::NoRoom(PackPart::Puzzles));
        }
        setter.rule(page, (start, level), (end, level));
    }
    Ok(())
}

/// Each different set of symbols on the page, side by side in the middle of `strip`.
fn legends(
    setter: &Typesetter<'_>,
    page: &mut Page,
    strip: Rect,
    entries: &[Entry<'_>],
) -> Result<(), PackError> {
    let mut legends: Vec<Figure> = Vec::new();
    for legend in entries.iter().filter_map(|entry| entry.puzzle.legend()) {
        if !legends.contains(&legend) {
            legends.push(legend);
        }
    }
    let cells = legends
        .iter()
        .map(|legend| legend.width() + 1.0)
        .sum::<f32>()
        - 1.0;
    let tallest = legends.iter().map(Figure::height).fold(1.0, f32::max);
    let cell = (setter.style.legend_cell() / tallest).min(strip.width / cells.max(1.0));
    let mut left = strip.left + (strip.width - cells * cell) / 2.0;
    for legend in &legends {
        if cell < Extent::of(legend).smallest_cell(setter.style, Purpose::Key) {
            return Err(PackError::NoRoom(PackPart::Puzzles));
        }
        setter.figure(page, legend, ((left, strip.top), cell), Purpose::Puzzle)?;
        left += (legend.width() + 1.0) * cell;
    }
    Ok(())
}
