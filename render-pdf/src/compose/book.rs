//! A book: the front matter, the chapters, the hints and the answers.
//!
//! The contents and the captions name pages that come later, and the gutter depends on how many pages there are. So the
//! book is first set in drafts that are thrown away, each with what the last one found, until nothing moves.

use std::ops::Range;

use latin_core::Printable;

use super::caption::LABEL_SEPARATOR;
use super::front_matter::{self, Listing};
use super::grid_area::Look;
use super::grid_pages::GridPages;
use super::hints::{self, ListedHint};
use super::numbered_puzzle::{NumberedPuzzle, is_mixed, kind_of, title_for};
use super::pager::Pager;
use super::rules::{self, Section};
use crate::chapter::Chapter;
use crate::error::PackError;
use crate::length::Length;
use crate::page::Page;
use crate::settings::Settings;
use crate::typesetter::Typesetter;
use crate::wording::normalised;
use crate::words;

/// The least inner margin that Amazon's KDP takes, in inches, for books of up to so many pages.
const INNER_MARGINS: [(usize, f32); 5] = [
    (150, 0.375),
    (300, 0.5),
    (500, 0.625),
    (700, 0.75),
    (usize::MAX, 0.875),
];

/// The least outer margin that it takes. A book whose own margin is wider gets as much more at the inner edge too.
const LEAST_OUTER_MARGIN: Length = Length::inches(0.25);

/// All that does not depend on where the pages break.
struct Book<'a> {
    title: String,
    chapters: Vec<PreparedChapter>,
    puzzles: Vec<NumberedPuzzle<'a>>,
    hints: Vec<ListedHint>,
}

struct PreparedChapter {
    title: String,
    /// Which puzzles it has, and their kind, size and level.
    summary: String,
    introduction: String,
    /// The rules and tips that no earlier chapter has given.
    rules: Vec<Section>,
    /// Its places among the book's puzzles.
    puzzles: Range<usize>,
}

/// The pages on which a draft had things.
#[derive(Default)]
struct PageMap {
    chapters: Vec<usize>,
    hints: usize,
    answers: usize,
    keys: Vec<usize>,
    page_count: usize,
}

pub(super) fn compose(
    chapters: &[Chapter<'_>],
    settings: &Settings,
    setter: Typesetter<'_>,
    deliver: &mut dyn FnMut(Page),
) -> Result<String, PackError> {
    let book = Book::prepare(chapters, settings, &setter)?;
    let with_gutter = |gutter| Settings {
        gutter: Some(gutter),
        ..settings.clone()
    };

    // A page number takes the same room whatever it is, so only the gutter can move anything. That never shrinks, and
    // has few sizes, so this ends.
    let mut gutter = gutter_for(0, settings);
    let map = loop {
        let map = book.print(&with_gutter(gutter), setter, &PageMap::default(), &mut drop)?;
        let needed = gutter_for(map.page_count, settings);
        if needed <= gutter {
            break map;
        }
        gutter = needed;
    };
    book.print(&with_gutter(gutter), setter, &map, deliver)?;
    Ok(book.title)
}

/// What is added to the inner margin of a book of so many pages, unless the caller has chosen that.
fn gutter_for(page_count: usize, settings: &Settings) -> Length {
    settings.gutter.unwrap_or_else(|| {
        let bracket = INNER_MARGINS
            .iter()
            .position(|&(most, _)| page_count <= most);
        let inner = Length::inches(INNER_MARGINS[bracket.unwrap_or(0)].1);
        Length::points(
            inner.to_points()
                - LEAST_OUTER_MARGIN
                    .to_points()
                    .min(settings.margin.to_points()),
        )
    })
}

impl<'a> Book<'a> {
    fn prepare(
        chapters: &[Chapter<'a>],
        settings: &Settings,
        setter: &Typesetter<'_>,
    ) -> Result<Self, PackError> {
        let all: Vec<&dyn Printable> = chapters.iter().flat_map(|it| it.puzzles.clone()).collect();
        let mut book = Self {
            title: title_for(&all, settings, setter)?,
            chapters: Vec::new(),
            puzzles: Vec::new(),
            hints: Vec::new(),
        };

        let mut rules_given = Vec::new();
        for chapter in chapters {
            let first = book.puzzles.len();
            book.add_puzzles(chapter, settings, setter)?;
            let puzzles = &book.puzzles[first..];
            let mut rules = Vec::new();
            if settings.contents.rules != Some(false) {
                rules = rules::sections(puzzles, &mut rules_given);
            }
            book.chapters.push(PreparedChapter {
                title: normalised(&chapter.title),
                summary: summary(puzzles, setter).ok_or(PackError::Empty)?,
                introduction: chapter.introduction.clone(),
                rules,
                puzzles: first..book.puzzles.len(),
            });
        }
        if settings.contents.hints {
            book.hints = hints::of(&book.puzzles, setter);
        }
        Ok(book)
    }

    fn add_puzzles(
        &mut self,
        chapter: &Chapter<'a>,
        settings: &Settings,
        setter: &Typesetter<'_>,
    ) -> Result<(), PackError> {
        let settings = Settings {
            per_page: chapter.per_page.or(settings.per_page),
            answers_per_page: chapter.answers_per_page.or(settings.answers_per_page),
            ..settings.clone()
        };
        let is_mixed = is_mixed(&chapter.puzzles);
        for &printable in &chapter.puzzles {
            let mut puzzle =
                NumberedPuzzle::new(printable, self.puzzles.len() + 1, &settings, setter)?;
            if is_mixed || puzzle.is_shaded {
                puzzle.name_kind(setter);
            }
            self.puzzles.push(puzzle);
        }
        Ok(())
    }

    /// Sets the whole book with the page numbers of an `earlier` draft, and returns those that it has itself.
    fn print(
        &self,
        settings: &Settings,
        setter: Typesetter<'_>,
        earlier: &PageMap,
        deliver: &mut dyn FnMut(Page),
    ) -> Result<PageMap, PackError> {
        let mut pager = Pager::with_running_head(settings, setter, &self.title, deliver)?;
        let mut map = PageMap::default();

        let ornament = self.puzzles[0].printable.figure(None);
        front_matter::print_title_page(&self.title, &ornament, &mut pager)?;
        front_matter::print_copyright_page(&self.title, &mut pager)?;
        front_matter::print_listings(
            words::contents(),
            &self.listings(earlier, settings, &setter),
            &mut pager,
        )?;

        let mut puzzle_pages = Vec::new();
        for (number, chapter) in (1..).zip(&self.chapters) {
            pager.skip_to_right_hand();
            map.chapters.push(pager.page_number());
            chapter.print_opening(number, &mut pager)?;
            let puzzles = &self.puzzles[chapter.puzzles.clone()];
            let pages = GridPages::of_puzzles(puzzles, Look::Book, Some(&chapter.title), &pager)?;
            puzzle_pages.extend(pages.print(&mut pager, &earlier.keys)?);
        }

        if !self.hints.is_empty() {
            pager.skip_to_right_hand();
            map.hints = pager.page_number();
            let title = setter.wording.replaceable(words::hints());
            hints::add(
                &self.hints,
                front_matter::open_part(None, title, &mut pager)?,
            )?;
        }
        if settings.contents.answers {
            pager.skip_to_right_hand();
            map.answers = pager.page_number();
            self.open_answers(earlier, &mut pager)?;
            let pages = GridPages::of_answers(&self.puzzles, Look::Book, &pager)?;
            map.keys = pages.print(&mut pager, &puzzle_pages)?;
        }

        // A leaf has two sides.
        pager.skip_to_right_hand();
        map.page_count = pager.page_number() - 1;
        Ok(map)
    }

    /// Tells where each chapter's answers start. That page also keeps the last puzzle from facing them.
    fn open_answers(&self, earlier: &PageMap, pager: &mut Pager<'_>) -> Result<(), PackError> {
        let mut listings = Vec::new();
        for chapter in &self.chapters {
            listings.push(Listing {
                title: chapter.title.clone(),
                summary: String::new(),
                page: earlier
                    .keys
                    .get(chapter.puzzles.start)
                    .copied()
                    .unwrap_or(0),
            });
        }
        front_matter::print_listings(words::answers(), &listings, pager)
    }

    fn listings(
        &self,
        map: &PageMap,
        settings: &Settings,
        setter: &Typesetter<'_>,
    ) -> Vec<Listing> {
        let mut listings = Vec::new();
        for (index, chapter) in self.chapters.iter().enumerate() {
            listings.push(Listing {
                title: chapter.title.clone(),
                summary: chapter.summary.clone(),
                page: map.chapters.get(index).copied().unwrap_or(0),
            });
        }
        let back_matter = [
            (!self.hints.is_empty(), words::hints(), map.hints),
            (settings.contents.answers, words::answers(), map.answers),
        ];
        for (is_printed, title, page) in back_matter {
            if is_printed {
                listings.push(Listing {
                    title: setter.wording.replaceable(title),
                    summary: String::new(),
                    page,
                });
            }
        }
        listings
    }
}

impl PreparedChapter {
    fn print_opening(&self, number: usize, pager: &mut Pager<'_>) -> Result<(), PackError> {
        let setter = pager.setter;
        let label = setter.wording.replaceable(words::chapter(number));
        let mut flow = front_matter::open_part(Some(&label), self.title.clone(), pager)?;
        flow.add_prose(&self.summary, setter.style.caption())?;
        flow.add_prose(&self.introduction, setter.style.body())?;

        let how_to_play = words::how_to_play().into();
        for section in &self.rules {
            let heading = match self.rules.len() {
                1 => section.has_rules().then_some(&how_to_play),
                _ => Some(section.kind()),
            };
            section.add(&mut flow, heading)?;
        }
        flow.finish();
        Ok(())
    }
}

/// Such as "Puzzles 1 to 20 · Sudoku · 9×9 · Easy". None if there are no puzzles.
fn summary(puzzles: &[NumberedPuzzle<'_>], setter: &Typesetter<'_>) -> Option<String> {
    let (first, last) = (puzzles.first()?.number, puzzles.last()?.number);
    let numbers = if first == last {
        words::puzzle(first)
    } else {
        words::puzzle_range(first, last)
    };

    let mut lists: [Vec<String>; 3] = Default::default();
    for puzzle in puzzles {
        let kind = setter.wording.replaceable(kind_of(puzzle.printable));
        let labels = [Some(kind), puzzle.size.clone(), puzzle.level.clone()];
        for (list, label) in lists.iter_mut().zip(labels) {
            if let Some(label) = label.filter(|it| !list.contains(it)) {
                list.push(label);
            }
        }
    }
    let mut parts = vec![setter.wording.replaceable(numbers)];
    parts.extend(
        lists
            .iter()
            .filter(|it| !it.is_empty())
            .map(|it| it.join(", ")),
    );
    Some(parts.join(LABEL_SEPARATOR))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inner_margin_grows_with_the_page_count() {
        let inner = |pages, margin| {
            let settings = Settings {
                margin: Length::inches(margin),
                ..Settings::default()
            };
            margin + gutter_for(pages, &settings).to_points() / 72.0
        };
        let counts = [24, 150, 151, 300, 301, 501, 701];
        let are_near = |found: [f32; 7], expected: [f32; 7]| {
            found
                .iter()
                .zip(expected)
                .all(|(a, b)| (a - b).abs() < 1e-4)
        };
        let of_kdp = [0.375, 0.375, 0.5, 0.5, 0.625, 0.75, 0.875];
        assert!(are_near(counts.map(|it| inner(it, 0.1)), of_kdp));
        assert!(are_near(
            counts.map(|it| inner(it, 0.5)),
            of_kdp.map(|it| it + 0.25)
        ));
    }
}
