//! Pages of puzzles, and pages of their answers.

use super::grid_area::GridArea;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use super::worksheet;
use crate::error::{PackError, PackPart};
use crate::length::Length;
use crate::page::Page;
use crate::rect::Rect;
use crate::settings::Settings;
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::words;

/// The numbers of grids that a page can hold.
pub(super) const PER_PAGE: [usize; 5] = [1, 2, 4, 6, 8];

/// Large print puts this many times fewer puzzles on a page than their kind suggests.
const LARGE_PRINT_DIVISOR: usize = 3;
/// A cell is comfortable, and not merely usable, at this many times its least side.
const COMFORT: f32 = 1.25;

/// The space between a puzzle's number and its labels, as a share of the font size.
const NUMBER_GAP: f32 = 0.7;
const LABEL_SEPARATOR: &str = " · ";

/// The puzzles or their answers, shared out among pages on which their cells are known to be large enough.
pub(super) struct GridPages<'a> {
    kind: PageKind,
    plans: Vec<PagePlan<'a>>,
}

/// What one page holds.
struct PagePlan<'a> {
    puzzles: &'a [NumberedPuzzle<'a>],
    /// The number of slots, some of which may stay empty.
    per_page: usize,
}

impl<'a> GridPages<'a> {
    pub(super) fn of_puzzles(
        puzzles: &'a [NumberedPuzzle<'a>],
        settings: &Settings,
        pager: &Pager<'_>,
    ) -> Result<Self, PackError> {
        let kind = PageKind {
            purpose: Purpose::Puzzle,
            has_name_and_date: settings.contents.name_and_date,
            has_legend: puzzles.iter().any(|puzzle| puzzle.has_legend),
        };
        Self::plan(kind, puzzles, settings.per_page, pager)
    }

    pub(super) fn of_answers(
        puzzles: &'a [NumberedPuzzle<'a>],
        settings: &Settings,
        pager: &Pager<'_>,
    ) -> Result<Self, PackError> {
        let kind = PageKind {
            purpose: Purpose::Key,
            has_name_and_date: false,
            has_legend: false,
        };
        Self::plan(kind, puzzles, settings.answers_per_page, pager)
    }

    /// `asked` is the number a page that the caller chose, if any.
    fn plan(
        kind: PageKind,
        puzzles: &'a [NumberedPuzzle<'a>],
        asked: Option<usize>,
        pager: &Pager<'_>,
    ) -> Result<Self, PackError> {
        if let Some(asked) = asked
            && !PER_PAGE.contains(&asked)
        {
            return Err(PackError::PerPage(asked));
        }

        // Every page of one kind leaves the same room, so an empty one stands for them all.
        let area = GridArea {
            body: kind.start_page(pager, &[])?.body,
            style: pager.setter.style,
            purpose: kind.purpose,
        };
        let mut limits = Vec::new();
        for puzzle in puzzles {
            limits.push(match asked {
                Some(asked) => checked_per_page(area, puzzle, asked)?,
                None => suitable_per_page(area, puzzle, puzzles.len())?,
            });
        }

        let plans = paginate(puzzles, &limits);
        Ok(Self { kind, plans })
    }

    pub(super) fn print(&self, pager: &mut Pager<'_>) -> Result<(), PackError> {
        let setter = pager.setter;
        let purpose = self.kind.purpose;

        for (index, plan) in self.plans.iter().enumerate() {
            let Draft { mut page, body } = self.kind.start_page(pager, plan.puzzles)?;
            let area = GridArea {
                body,
                style: setter.style,
                purpose,
            };
            for (slot, puzzle) in plan.puzzles.iter().enumerate() {
                let place = area.place(puzzle.extent(purpose), plan.per_page, slot);
                add_caption(&setter, &mut page, place.caption, puzzle)?;
                let figure = puzzle.figure(purpose)?;
                setter.figure(&mut page, &figure, place.origin, place.cell, purpose)?;
            }
            page.bookmark = self.bookmark(&setter, index);
            pager.finish_page(page);
        }
        Ok(())
    }

    /// The answers have one bookmark. The puzzles have one wherever a page starts with another kind, size or level.
    fn bookmark(&self, setter: &Typesetter<'_>, index: usize) -> Option<String> {
        let first_labels = |index: usize| &self.plans[index].puzzles[0].labels;
        let is_first = index == 0;
        match self.kind.purpose {
            Purpose::Puzzle if is_first || first_labels(index) != first_labels(index - 1) => {
                let labels = first_labels(index).join(LABEL_SEPARATOR);
                Some(format!(
                    "{}: {labels}",
                    setter.wording.replaceable(words::puzzles())
                ))
            }
            Purpose::Key if is_first => Some(setter.wording.replaceable(words::answers())),
            _ => None,
        }
    }
}

/// What a page of grids shows, and what it has above them.
#[derive(Clone, Copy)]
struct PageKind {
    purpose: Purpose,
    has_name_and_date: bool,
    has_legend: bool,
}

impl PageKind {
    /// A page for `puzzles`, with everything but their grids.
    fn start_page(
        self,
        pager: &Pager<'_>,
        puzzles: &[NumberedPuzzle<'_>],
    ) -> Result<Draft, PackError> {
        let subtitle = match self.purpose {
            Purpose::Puzzle => None,
            Purpose::Key => Some(pager.setter.wording.replaceable(words::answers())),
        };
        let mut draft = pager.start_page(subtitle.as_deref())?;
        if self.has_name_and_date {
            worksheet::add_name_and_date(&pager.setter, &mut draft)?;
        }
        if self.has_legend {
            worksheet::add_legends(&pager.setter, &mut draft, puzzles)?;
        }
        Ok(draft)
    }
}

/// `asked`, if the puzzle's cells are large enough at that many a page.
fn checked_per_page(
    area: GridArea,
    puzzle: &NumberedPuzzle<'_>,
    asked: usize,
) -> Result<usize, PackError> {
    let extent = puzzle.extent(area.purpose);
    let least = extent.smallest_cell(area.style, area.purpose);

    let fits = |&count: &usize| count <= asked && area.cell(extent, count) >= least;
    let most = PER_PAGE.into_iter().rfind(fits);
    if most == Some(asked) {
        Ok(asked)
    } else {
        Err(too_small(area, puzzle, asked, most))
    }
}

/// The number a page that the puzzle suggests, lowered until its cells are comfortable. The pack has `total` puzzles.
fn suitable_per_page(
    area: GridArea,
    puzzle: &NumberedPuzzle<'_>,
    total: usize,
) -> Result<usize, PackError> {
    let is_large = area.style.is_large;
    let mut wanted = match area.purpose {
        Purpose::Puzzle if is_large => puzzle.printable.per_page() / LARGE_PRINT_DIVISOR,
        Purpose::Puzzle => puzzle.printable.per_page(),
        Purpose::Key => puzzle.printable.keys_per_page(),
    };
    // A small pack gets no more slots than it needs.
    if let Some(enough) = PER_PAGE.into_iter().find(|&count| count >= total) {
        wanted = wanted.min(enough);
    }

    let extent = puzzle.extent(area.purpose);
    let least = extent.smallest_cell(area.style, area.purpose);
    let comfortable = if is_large { least } else { least * COMFORT };
    for count in PER_PAGE.into_iter().rev() {
        let is_wanted = (2..=wanted).contains(&count);
        if is_wanted && area.cell(extent, count) >= comfortable {
            return Ok(count);
        }
    }

    // A grid that has a page to itself can get no larger, so it only has to be usable.
    checked_per_page(area, puzzle, 1)
}

/// The error for a puzzle that can't be printed at `per_page` a page, but could at `most`.
fn too_small(
    area: GridArea,
    puzzle: &NumberedPuzzle<'_>,
    per_page: usize,
    most: Option<usize>,
) -> PackError {
    let extent = puzzle.extent(area.purpose);
    let cell = area.cell(extent, per_page);
    let least = extent.smallest_cell(area.style, area.purpose);
    PackError::TooSmall {
        part: match area.purpose {
            Purpose::Puzzle => PackPart::Puzzles,
            Purpose::Key => PackPart::Answers,
        },
        per_page,
        millimetres: Length::points(cell).to_millimetres(),
        least: Length::points(least).to_millimetres(),
        most,
    }
}

/// Fills pages in order. Each puzzle has a limit on the slots of its page, and a page has the least of those limits.
fn paginate<'a>(puzzles: &'a [NumberedPuzzle<'a>], limits: &[usize]) -> Vec<PagePlan<'a>> {
    let mut plans: Vec<PagePlan<'a>> = Vec::new();
    let mut page_start = 0;
    for (index, &limit) in limits.iter().enumerate() {
        if let Some(plan) = plans.last_mut()
            && plan.puzzles.len() < plan.per_page.min(limit)
        {
            plan.puzzles = &puzzles[page_start..=index];
            plan.per_page = plan.per_page.min(limit);
        } else {
            page_start = index;
            plans.push(PagePlan {
                puzzles: &puzzles[index..=index],
                per_page: limit,
            });
        }
    }
    plans
}

/// Sets the puzzle's number and its labels. Labels are dropped until the rest fit. The kind matters most, and then the level.
fn add_caption(
    setter: &Typesetter<'_>,
    page: &mut Page,
    mut strip: Rect,
    puzzle: &NumberedPuzzle<'_>,
) -> Result<(), PackError> {
    let style = setter.style.caption();
    let number = puzzle.number.to_string();
    let number_width = setter.line(page, strip.top_left(), &number, style.emphasised())?;
    strip.take_left(number_width + NUMBER_GAP * style.size);

    let all = &puzzle.labels;
    let (kind, others) = all.split_at(usize::from(puzzle.is_kind_named));
    let with_kind = (0..=others.len()).map(|dropped| [kind, &others[dropped..]].concat());
    let without_kind = (0..others.len()).map(|dropped| others[dropped..].to_vec());
    for labels in with_kind
        .chain(without_kind)
        .filter(|labels| !labels.is_empty())
    {
        let labels = labels.join(LABEL_SEPARATOR);
        if setter.width(&labels, style)? <= strip.width {
            setter.line(page, strip.top_left(), &labels, style)?;
            break;
        }
    }
    Ok(())
}
