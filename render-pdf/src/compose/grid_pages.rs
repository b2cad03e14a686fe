//! Pages of puzzles, and pages of their answers.

use super::caption::{self, LABEL_SEPARATOR};
use super::grid_area::{GridArea, Look};
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use super::{tiles, worksheet};
use crate::error::{PackError, PackPart};
use crate::length::Length;
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::words;

/// The numbers of grids that a page can hold.
const PER_PAGE: [usize; 7] = [1, 2, 4, 6, 8, 9, 12];

/// Large print puts this many times fewer puzzles on a page than their kind suggests.
const LARGE_PRINT_DIVISOR: usize = 3;
/// A cell is comfortable, and not merely usable, at this many times its least side.
const COMFORT: f32 = 1.25;
/// Someone who has paid for a book expects room for pencil marks: cells of at least this side, in points.
const COMFORTABLE_IN_BOOK: f32 = 24.0;

/// The puzzles or their answers, shared out among pages on which their cells are known to be large enough.
pub(super) struct GridPages<'a> {
    kind: PageKind<'a>,
    plans: Vec<PagePlan<'a>>,
}

/// What one page holds.
struct PagePlan<'a> {
    puzzles: &'a [NumberedPuzzle<'a>],
    /// The number of slots, some of which may stay empty.
    per_page: usize,
}

/// What a page of grids shows, and what it has above them.
#[derive(Clone, Copy)]
struct PageKind<'a> {
    purpose: Purpose,
    look: Look,
    /// What the pages of puzzles say that they hold, such as a chapter's title.
    heading: Option<&'a str>,
}

impl<'a> GridPages<'a> {
    pub(super) fn of_puzzles(
        puzzles: &'a [NumberedPuzzle<'a>],
        look: Look,
        heading: Option<&'a str>,
        pager: &Pager<'_>,
    ) -> Result<Self, PackError> {
        let purpose = Purpose::Puzzle;
        Self::plan(
            PageKind {
                purpose,
                look,
                heading,
            },
            puzzles,
            pager,
        )
    }

    pub(super) fn of_answers(
        puzzles: &'a [NumberedPuzzle<'a>],
        look: Look,
        pager: &Pager<'_>,
    ) -> Result<Self, PackError> {
        let (purpose, heading) = (Purpose::Key, None);
        Self::plan(
            PageKind {
                purpose,
                look,
                heading,
            },
            puzzles,
            pager,
        )
    }

    fn plan(
        kind: PageKind<'a>,
        puzzles: &'a [NumberedPuzzle<'a>],
        pager: &Pager<'_>,
    ) -> Result<Self, PackError> {
        // No page has more above its grids than one with every sort of puzzle would, so that stands for them all.
        let area = kind.area(&kind.start_page(pager, puzzles)?, pager);

        let mut plans = Vec::new();
        for sheet in puzzles.chunk_by(|a, b| a.sheet == b.sheet) {
            let mut limits = Vec::new();
            for puzzle in sheet {
                limits.push(match puzzle.asked_per_page(kind.purpose) {
                    Some(asked) => checked_per_page(area, puzzle, asked)?,
                    None if kind.is_of_exercises() => checked_per_page(area, puzzle, 2)
                        .or_else(|_| checked_per_page(area, puzzle, 1))?,
                    None => suitable_per_page(area, puzzle, sheet.len())?,
                });
            }
            plans.extend(paginate(sheet, &limits));
        }
        Ok(Self { kind, plans })
    }

    /// The number of pages, without any of tiles.
    pub(super) const fn len(&self) -> usize {
        self.plans.len()
    }

    /// Prints the pages, and returns the page of each grid in turn.
    ///
    /// `other_pages` has, by a puzzle's number less 1, the page that its caption is to point to.
    pub(super) fn print(
        &self,
        pager: &mut Pager<'_>,
        other_pages: &[usize],
    ) -> Result<Vec<usize>, PackError> {
        let setter = pager.setter;
        let purpose = self.kind.purpose;

        let mut pages = Vec::new();
        for (index, plan) in self.plans.iter().enumerate() {
            let draft = self.kind.start_page(pager, plan.puzzles)?;
            let area = self.kind.area(&draft, pager);
            let mut page = draft.page;
            let mut cells = Vec::new();
            for (slot, puzzle) in plan.puzzles.iter().enumerate() {
                let place = area.place(puzzle.extent(purpose), plan.per_page, slot);
                let other_page = other_pages.get(puzzle.number - 1).copied();
                caption::add(&setter, &mut page, (area, place), puzzle, other_page)?;
                let figure = puzzle.figure(purpose)?;
                setter.figure(
                    &mut page,
                    &figure,
                    place.grid.top_left(),
                    place.cell,
                    purpose,
                )?;
                pages.push(pager.page_number());
                cells.push(place.cell);
            }
            page.bookmark = self.bookmark(&setter, index);
            pager.finish_page(page);

            if purpose == Purpose::Puzzle && pager.settings.contents.tiles {
                tiles::print(plan.puzzles, &cells, pager)?;
            }
        }
        Ok(pages)
    }

    /// The answers have one bookmark. The puzzles of a pack have one wherever a page starts with another sheet, kind,
    /// size or level.
    fn bookmark(&self, setter: &Typesetter<'_>, index: usize) -> Option<String> {
        let name_of = |index: usize| {
            let first = &self.plans[index].puzzles[0];
            match (self.kind.purpose, first.sheet) {
                (Purpose::Key, _) => Some(setter.wording.replaceable(words::answers())),
                (Purpose::Puzzle, Some(sheet)) => {
                    Some(setter.wording.replaceable(words::sheet(sheet)))
                }
                (Purpose::Puzzle, None) if self.kind.look == Look::Book => None,
                (Purpose::Puzzle, None) => Some(self.kind.heading.map_or_else(
                    || {
                        let puzzles = setter.wording.replaceable(words::puzzles());
                        format!("{puzzles}: {}", first.labels().join(LABEL_SEPARATOR))
                    },
                    String::from,
                )),
            }
        };
        let name = name_of(index);
        if index > 0 && name == name_of(index - 1) {
            None
        } else {
            name
        }
    }
}

impl PageKind<'_> {
    /// Exercises come with their pencil marks, so they need no spare room to write any in.
    fn is_of_exercises(self) -> bool {
        self.look == Look::Sheet && self.heading.is_some()
    }

    /// A page for `puzzles`, with everything but their grids.
    fn start_page(
        self,
        pager: &Pager<'_>,
        puzzles: &[NumberedPuzzle<'_>],
    ) -> Result<Draft, PackError> {
        let setter = &pager.setter;
        let sheet = puzzles.first().and_then(|puzzle| puzzle.sheet);
        let sheet = sheet.map(|sheet| setter.wording.replaceable(words::sheet(sheet)));
        let heading_of = |parts: [Option<String>; 2]| {
            let parts: Vec<String> = parts.into_iter().flatten().collect();
            parts.join(LABEL_SEPARATOR)
        };

        if self.purpose == Purpose::Key {
            let answers = setter.wording.replaceable(words::answers());
            return pager.start_key_page(&heading_of([Some(answers), sheet]));
        }
        if self.look == Look::Book {
            return pager.start_page(self.heading);
        }

        let held = self
            .heading
            .map(String::from)
            .or_else(|| worksheet::level_title(setter, puzzles));
        let mut draft = pager.start_page(Some(&heading_of([sheet, held])))?;
        if pager.settings.contents.name_and_date {
            worksheet::add_name_and_date(setter, &mut draft)?;
        }
        worksheet::add_instruction_and_legends(setter, &mut draft, puzzles)?;
        Ok(draft)
    }

    const fn area(self, draft: &Draft, pager: &Pager<'_>) -> GridArea {
        GridArea {
            body: draft.body,
            style: pager.setter.style,
            purpose: self.purpose,
            look: self.look,
        }
    }
}

/// `asked`, if the puzzle's cells are large enough at that many a page.
fn checked_per_page(
    area: GridArea,
    puzzle: &NumberedPuzzle<'_>,
    asked: usize,
) -> Result<usize, PackError> {
    if !PER_PAGE.contains(&asked) {
        return Err(PackError::PerPage(asked));
    }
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

/// The number a page that suits the puzzle, lowered until its cells are comfortable. It is one of `total` puzzles.
fn suitable_per_page(
    area: GridArea,
    puzzle: &NumberedPuzzle<'_>,
    total: usize,
) -> Result<usize, PackError> {
    let is_large = area.style.is_large;
    let mut wanted = match (area.look, area.purpose) {
        (_, Purpose::Puzzle) if is_large => puzzle.printable.per_page() / LARGE_PRINT_DIVISOR,
        (_, Purpose::Puzzle) => puzzle.printable.per_page(),
        (Look::Sheet, Purpose::Key) => puzzle.printable.keys_per_page(),
        (Look::Book, Purpose::Key) => usize::MAX,
    };
    // A small pack gets no more slots than it needs.
    if let Some(enough) = PER_PAGE.into_iter().find(|&count| count >= total) {
        wanted = wanted.min(enough);
    }

    let extent = puzzle.extent(area.purpose);
    let least = extent.smallest_cell(area.style, area.purpose);
    let comfortable = match (area.look, area.purpose) {
        _ if is_large => least,
        (Look::Book, Purpose::Key) => least,
        (Look::Book, Purpose::Puzzle) => COMFORTABLE_IN_BOOK.max(least * COMFORT),
        (Look::Sheet, _) => least * COMFORT,
    };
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
