//! Pictures with numbered steps beside them, running on from page to page.
//!
//! A page takes as many panels as fit with their pictures at their smallest. The pictures then grow until it is full.

use latin_core::{Figure, Panel};

use super::extent::{Extent, OVERHANG};
use super::flow::Flow;
use crate::error::{PackError, PackPart};
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::Typesetter;

/// The side of a picture's cells: the least that is easy to follow, the usual one, and the most that it grows to.
const SMALL_CELL: f32 = 19.0;
const USUAL_CELL: f32 = 27.5;
const LARGE_CELL: f32 = 38.0;
/// The steps in which pictures grow.
const CELL_STEP: f32 = 0.5;

/// The space beside and under a picture. It is wider than a Futoshiki's lanes, so two pictures don't read as one.
const PICTURE_GAP: f32 = 22.0;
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

/// A panel, with the sizes that its picture can have on these pages.
struct Fitted<'a> {
    panel: &'a Panel,
    figure: Figure,
    /// The least and the greatest side of its cells.
    smallest: f32,
    largest: f32,
    has_steps_beside: bool,
    /// The number of its first step.
    first_step: usize,
}

/// One line of a step.
struct Line {
    /// The step's number, on its first line.
    number: Option<usize>,
    indent: f32,
    text: String,
    space_below: f32,
}

/// What all the panels of one flow are measured by.
struct Measure<'a> {
    setter: Typesetter<'a>,
    /// The room on a page that has nothing on it yet.
    empty_body: Rect,
    list_indent: f32,
}

/// Adds `panels`, whose steps are numbered from 1. `empty_body` is the room on a page that has nothing on it yet.
pub(super) fn add(
    flow: &mut Flow<'_, '_>,
    empty_body: Rect,
    panels: &[Panel],
) -> Result<(), PackError> {
    let setter = flow.setter();
    let step_count = panels.iter().map(|panel| panel.sentences().len()).sum();
    let measure = Measure {
        setter,
        empty_body,
        list_indent: setter.list_indent(step_count)?,
    };
    let mut fitted = Vec::new();
    let mut first_step = 1;
    for panel in panels {
        fitted.push(measure.fit(panel, first_step)?);
        first_step += panel.sentences().len();
    }

    let mut waiting = fitted.as_slice();
    while let Some(next) = waiting.first() {
        if !measure.can_start(next, flow.draft.body) {
            flow.turn_page()?;
        }
        let room = flow.draft.body.height + PICTURE_GAP;
        let count = measure.count_that_fit(waiting, room)?.max(1);
        let (on_page, later) = waiting.split_at(count);
        let limit = if later.is_empty() {
            USUAL_CELL
        } else {
            LARGE_CELL
        };
        let cell = measure.largest_cell_that_fits(on_page, room, limit)?;
        for panel in on_page {
            measure.add_panel(flow, panel, cell)?;
        }
        waiting = later;
    }
    Ok(())
}

/// Adds the one caption of `panel` with no number, across the page.
pub(super) fn add_caption(flow: &mut Flow<'_, '_>, panel: &Panel) -> Result<(), PackError> {
    let measure = Measure {
        setter: flow.setter(),
        empty_body: flow.draft.body,
        list_indent: 0.0,
    };
    let mut column = flow.draft.body;
    measure.add_lines(
        flow,
        &measure.lines(panel, None, column.width)?,
        &mut column,
    )?;
    flow.draft.body = column;
    Ok(())
}

/// The picture of `panel` and the least side of its cells, if it can be read at a side of `largest` for its extent.
pub(super) fn readable_picture(
    setter: &Typesetter<'_>,
    panel: &Panel,
    largest: impl Fn(Extent) -> f32,
) -> Option<(Figure, f32)> {
    // It is only read, so it may be as small as a key. A picture without its labels is better than none.
    let least_for = |figure: Figure| {
        let extent = Extent::of(&figure);
        let least = extent.smallest_cell(setter.style, Purpose::Key);
        (least <= largest(extent)).then_some((figure, least))
    };
    least_for(panel.figure().clone()).or_else(|| least_for(panel.figure().clone().without_labels()))
}

impl Fitted<'_> {
    /// The side of its cells on a page whose pictures aim for `cell`.
    const fn cell(&self, cell: f32) -> f32 {
        cell.clamp(self.smallest, self.largest)
    }

    /// The width and the height of its picture there, with the gap.
    const fn picture_size(&self, cell: f32) -> (f32, f32) {
        let cell = self.cell(cell);
        (
            self.figure.width() * cell + PICTURE_GAP,
            self.figure.height() * cell + PICTURE_GAP,
        )
    }
}

impl Measure<'_> {
    fn fit<'p>(&self, panel: &'p Panel, first_step: usize) -> Result<Fitted<'p>, PackError> {
        let (body, style) = (self.empty_body, self.setter.style);
        let (figure, least) =
            readable_picture(&self.setter, panel, |extent| extent.largest_cell(body))
                .ok_or(PackError::NoRoom(PackPart::Walkthroughs))?;
        let on_page = Extent::of(&figure).largest_cell(body);
        let easy_to_follow = SMALL_CELL.max(style.smallest_text() / LARGEST_LABEL);
        let smallest = easy_to_follow.clamp(least, on_page);

        let for_picture = body.width - PICTURE_GAP - NARROWEST_COLUMN * style.body().size;
        let with_steps_beside = for_picture / figure.width();
        let has_steps_beside = with_steps_beside >= smallest;
        Ok(Fitted {
            panel,
            figure,
            smallest,
            largest: if has_steps_beside {
                with_steps_beside.min(on_page)
            } else {
                on_page
            },
            has_steps_beside,
            first_step,
        })
    }

    /// Whether `panel` can start in `body`. Its steps may run on to the next page, but not all of them.
    fn can_start(&self, panel: &Fitted<'_>, body: Rect) -> bool {
        let (_, mut wanted) = panel.picture_size(0.0);
        if panel.has_steps_beside {
            wanted -= PICTURE_GAP - 2.0 * OVERHANG;
        } else {
            wanted += LINES_UNDER_PICTURE * self.setter.style.body().leading();
        }
        body.height >= wanted.min(self.empty_body.height)
    }

    /// How many of `panels` fit whole in `room`, with their pictures at their smallest.
    fn count_that_fit(&self, panels: &[Fitted<'_>], mut room: f32) -> Result<usize, PackError> {
        for (index, panel) in panels.iter().enumerate() {
            room -= self.height(panel, 0.0)?;
            if room < 0.0 {
                return Ok(index);
            }
        }
        Ok(panels.len())
    }

    fn largest_cell_that_fits(
        &self,
        panels: &[Fitted<'_>],
        room: f32,
        limit: f32,
    ) -> Result<f32, PackError> {
        let mut cell = limit;
        while cell > SMALL_CELL {
            let heights = panels.iter().map(|panel| self.height(panel, cell));
            if heights.sum::<Result<f32, _>>()? <= room {
                break;
            }
            cell -= CELL_STEP;
        }
        Ok(cell)
    }

    /// The height of `panel` and the gap under it, on a page whose pictures aim for `cell`.
    fn height(&self, panel: &Fitted<'_>, cell: f32) -> Result<f32, PackError> {
        let (_, picture) = panel.picture_size(cell);
        let leading = self.setter.style.body().leading();
        let lines = self.lines_of(panel, cell)?;
        let steps = lines
            .iter()
            .map(|line| leading + line.space_below)
            .sum::<f32>()
            + PICTURE_GAP;
        Ok(if panel.has_steps_beside {
            steps.max(picture + 2.0 * OVERHANG)
        } else {
            steps + picture
        })
    }

    fn add_panel(
        &self,
        flow: &mut Flow<'_, '_>,
        panel: &Fitted<'_>,
        cell: f32,
    ) -> Result<(), PackError> {
        let (width, height) = panel.picture_size(cell);
        let draft = &mut flow.draft;
        let origin = (draft.body.left + OVERHANG, draft.body.top + OVERHANG);
        self.setter.figure(
            &mut draft.page,
            &panel.figure,
            origin,
            panel.cell(cell),
            Purpose::Puzzle,
        )?;

        let mut beside = draft.body;
        beside.take_left(width);
        draft.body.take_top(height);
        let mut column = if panel.has_steps_beside {
            beside
        } else {
            draft.body
        };
        self.add_lines(flow, &self.lines_of(panel, cell)?, &mut column)?;

        // The next panel goes under the picture or the steps, whichever ends lower.
        let body = &mut flow.draft.body;
        body.take_top((column.top + PICTURE_GAP / 2.0 - body.top).max(0.0));
        Ok(())
    }

    /// Sets `lines` one by one, since a trial can be longer than a page.
    fn add_lines(
        &self,
        flow: &mut Flow<'_, '_>,
        lines: &[Line],
        column: &mut Rect,
    ) -> Result<(), PackError> {
        let style = self.setter.style.body();
        for line in lines {
            if column.height < style.leading() {
                flow.turn_page()?;
                *column = flow.draft.body;
            }
            let page = &mut flow.draft.page;
            let strip = column.take_top(style.leading() + line.space_below);
            if let Some(number) = line.number {
                self.setter.line(
                    page,
                    strip.top_left(),
                    &number.to_string(),
                    style.emphasised(),
                )?;
            }
            self.setter.line(
                page,
                (strip.left + line.indent, strip.top),
                &line.text,
                style,
            )?;
        }
        Ok(())
    }

    fn lines_of(&self, panel: &Fitted<'_>, cell: f32) -> Result<Vec<Line>, PackError> {
        let mut width = self.empty_body.width;
        if panel.has_steps_beside {
            width -= panel.picture_size(cell).0;
        }
        self.lines(panel.panel, Some(panel.first_step), width)
    }

    /// The steps of `panel` in a column of this `width`, numbered from `first_step` if there is one.
    fn lines(
        &self,
        panel: &Panel,
        first_step: Option<usize>,
        width: f32,
    ) -> Result<Vec<Line>, PackError> {
        let style = self.setter.style.body();
        let mut lines: Vec<Line> = Vec::new();
        for (index, step) in panel.sentences().iter().enumerate() {
            let mut number = first_step.map(|first| first + index);
            for paragraph in self.setter.wording.paragraphs(step) {
                let move_indent = paragraph.leading_spaces as f32 * INDENT_PER_SPACE * style.size;
                let indent = self.list_indent + move_indent.min(width / 4.0);
                for text in self.setter.wrap(&paragraph.text, style, width - indent)? {
                    lines.push(Line {
                        number: number.take(),
                        indent,
                        text,
                        space_below: 0.0,
                    });
                }
            }
            if let Some(last) = lines.last_mut() {
                last.space_below = STEP_GAP * style.size;
            }
        }
        Ok(lines)
    }
}
