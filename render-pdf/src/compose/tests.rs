//! Every combination of options keeps what it prints apart and inside the margins, or is expected to be refused.

use std::error::Error;

use latin_core::{Figure, Grid, Guide, Panel, Path, Printable, Segment};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_sudoku::Sudoku;

use crate::page::{Element, Page};
use crate::pdf::Fonts;
use crate::rect::Rect;
use crate::{Chapter, Length, Pack, PackError, PackPart, Paper};

const MARGIN: f32 = 36.0;
const GUTTER: f32 = 27.0;
const TOLERANCE: f32 = 0.01;
/// How far the thick outline of a walkthrough's picture reaches into a side margin, in points. On other pages it stays out.
const WALKTHROUGH_OVERSHOOT: f32 = 0.65;

const A4: &str = "a4";
const LETTER: &str = "letter";
const TRADE: &str = "6x9in";
const LANDSCAPE: &str = "297x210mm";

/// An element of a page, and the room that it takes.
struct Placed<'a> {
    element: &'a Element,
    bounds: Rect,
}

impl<'a> Placed<'a> {
    /// An empty path takes no room.
    fn new(element: &'a Element, fonts: &Fonts) -> Option<Self> {
        /// How far tall letters rise above the baseline, as a share of the font size.
        const ASCENT: f32 = 0.76;

        let bounds = match element {
            Element::Text { start, style, text } => {
                let font = fonts.of_weight(style.weight);
                let advances = text.chars().map(|letter| font.advance(letter).unwrap());
                Rect {
                    left: start.0,
                    top: start.1 - ASCENT * style.size,
                    width: advances.sum::<f32>() * style.size,
                    height: style.size,
                }
            }
            Element::Fill { path, .. } => path_bounds(path, 0.0)?,
            Element::Stroke { path, pen } => path_bounds(path, pen.width)?,
        };
        Some(Self { element, bounds })
    }

    const fn is_text(&self) -> bool {
        matches!(self.element, Element::Text { .. })
    }
}

/// The box around the ends of a path's segments, and around a line of this width through them.
fn path_bounds(path: &Path, line_width: f32) -> Option<Rect> {
    let ends = path.segments().iter().filter_map(|segment| match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    });
    let (left, top) = ends.clone().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
    let (right, bottom) = ends.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
    Some(Rect {
        left: left - line_width / 2.0,
        top: top - line_width / 2.0,
        width: right - left + line_width,
        height: bottom - top + line_width,
    })
}

fn contains(outer: Rect, inner: Rect) -> bool {
    let gaps = [
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right() - inner.right(),
        outer.bottom() - inner.bottom(),
    ];
    gaps.into_iter().all(|gap| gap > -TOLERANCE)
}

fn overlaps(first: Rect, second: Rect) -> bool {
    let shared_width = first.right().min(second.right()) - first.left.max(second.left);
    let shared_height = first.bottom().min(second.bottom()) - first.top.max(second.top);
    shared_width > TOLERANCE && shared_height > TOLERANCE
}

/// Whether the centres are within two points of each other, across and down.
fn are_concentric(first: Rect, second: Rect) -> bool {
    let across = first.left.midpoint(first.right()) - second.left.midpoint(second.right());
    let down = first.top.midpoint(first.bottom()) - second.top.midpoint(second.bottom());
    across.abs() < 2.0 && down.abs() < 2.0
}

/// A page, with what is needed to judge it and to say which it is.
struct PageCheck<'a> {
    combination: Combination,
    number: usize,
    placed: Vec<Placed<'a>>,
}

impl<'a> PageCheck<'a> {
    fn new(combination: Combination, page: &'a Page, number: usize, fonts: &Fonts) -> Self {
        let elements = page.elements.iter();
        let placed = elements.filter_map(|element| Placed::new(element, fonts));
        Self {
            combination,
            number,
            placed: placed.collect(),
        }
    }

    #[track_caller]
    fn assert(&self, holds: bool, placed: &Placed<'_>, fault: &str) {
        assert!(
            holds,
            "{:?} {fault} on page {} of {:?}",
            placed.element, self.number, self.combination
        );
    }

    fn is_walkthrough(&self) -> bool {
        self.placed.iter().any(|placed| match placed.element {
            Element::Text { text, .. } => text.ends_with("Step by step"),
            _ => false,
        })
    }

    fn assert_inside_margins(&self) {
        let area = self.combination.within_margins(self.number);
        let mut area_for_lines = area;
        if self.is_walkthrough() {
            area_for_lines.left -= WALKTHROUGH_OVERSHOOT;
            area_for_lines.width += 2.0 * WALKTHROUGH_OVERSHOOT;
        }
        for placed in &self.placed {
            let area = if placed.is_text() {
                area
            } else {
                area_for_lines
            };
            self.assert(contains(area, placed.bounds), placed, "is in the margin");
        }
    }

    fn assert_large_enough(&self) {
        let smallest_text = if self.combination.is_large { 18.0 } else { 7.0 };
        let allows_thin_lines = self.combination.saves_ink && !self.combination.is_book;
        for placed in &self.placed {
            let is_large_enough = match placed.element {
                Element::Text { style, .. } => style.size + TOLERANCE >= smallest_text,
                Element::Stroke { pen, .. } => pen.width >= 0.75 || allows_thin_lines,
                Element::Fill { .. } => true,
            };
            self.assert(is_large_enough, placed, "is too fine");
        }
    }

    fn assert_apart(&self) {
        for (index, later) in self.placed.iter().enumerate() {
            for earlier in &self.placed[..index] {
                if overlaps(earlier.bounds, later.bounds) {
                    self.assert(self.may_overlap(earlier, later), later, "overlaps");
                }
            }
        }
    }

    fn may_overlap(&self, earlier: &Placed<'_>, later: &Placed<'_>) -> bool {
        // A grid holds its symbols and lines, and an arrow's shaft runs into its head.
        let is_nested =
            contains(earlier.bounds, later.bounds) || contains(later.bounds, earlier.bounds);
        let is_shaft = later.bounds.height < 2.0;
        if !earlier.is_text() && (is_nested || is_shaft) {
            return true;
        }

        // The picture of a step lays shading, discs and arrows over each other and over its pencil marks.
        let are_both_text = earlier.is_text() && later.is_text();
        let holds_both = |grid: &Placed<'_>| {
            contains(grid.bounds, earlier.bounds) && contains(grid.bounds, later.bounds)
        };
        // So does a sample in the legend, which has no grid around it.
        let is_sample = are_concentric(earlier.bounds, later.bounds);
        !are_both_text && self.is_walkthrough() && (is_sample || self.placed.iter().any(holds_both))
    }
}

/// One way to lay out a pack.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate option")]
struct Combination {
    paper: &'static str,
    per_page: usize,
    has_long_title: bool,
    is_large: bool,
    saves_ink: bool,
    has_name_and_date: bool,
    is_book: bool,
}

impl Combination {
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for paper in [A4, LETTER, TRADE, LANDSCAPE] {
            for per_page in [1, 2, 4, 6, 8] {
                // Each of the five options is one bit.
                for options in 0..1 << 5 {
                    let is_on = |bit: u32| options & (1 << bit) != 0;
                    all.push(Self {
                        paper,
                        per_page,
                        has_long_title: is_on(0),
                        is_large: is_on(1),
                        saves_ink: is_on(2),
                        has_name_and_date: is_on(3),
                        is_book: is_on(4),
                    });
                }
            }
        }
        all
    }

    /// The room inside the margins. A book's odd pages are bound on the left.
    fn within_margins(self, page_number: usize) -> Rect {
        let paper: Paper = self.paper.parse().unwrap();
        let gutter = if self.is_book { GUTTER } else { 0.0 };
        let is_bound_on_left = page_number % 2 == 1;
        Rect {
            left: MARGIN + if is_bound_on_left { gutter } else { 0.0 },
            top: MARGIN,
            width: paper.width().to_points() - 2.0 * MARGIN - gutter,
            height: paper.height().to_points() - 2.0 * MARGIN,
        }
    }

    /// Rules and walkthroughs are laid out alike however many puzzles share a page, so one count is enough to try them.
    const fn has_rules_and_walkthroughs(self) -> bool {
        self.per_page == 1
    }

    /// A pack with one full page of `puzzle`, and the other kinds of page.
    fn pack(self, puzzle: &dyn Printable) -> Pack<'_> {
        let mut pack = self
            .empty_pack()
            .rules(self.has_rules_and_walkthroughs())
            .walkthroughs(self.has_rules_and_walkthroughs());
        for _ in 0..self.per_page {
            pack = pack.puzzle(puzzle);
        }
        pack
    }

    fn empty_pack<'a>(self) -> Pack<'a> {
        let title = if self.has_long_title {
            "A title that is far too long for one line, ".repeat(3)
        } else {
            "Club".into()
        };
        let mut pack = Pack::new()
            .title(title)
            .footer("settings · seed 18446744073709551615 · version 0.1.0")
            .paper(self.paper.parse().unwrap())
            .per_page(self.per_page)
            .answers_per_page(self.per_page)
            .hints(true)
            .large_print(self.is_large)
            .ink_saving(self.saves_ink)
            .name_and_date(self.has_name_and_date);
        if self.is_book {
            pack = pack.book(Length::points(GUTTER));
        }
        pack
    }
}

/// A puzzle whose figures are made once, so that it is not solved again for every combination.
struct Drawn<'a> {
    puzzle: &'a dyn Printable,
    figure: Figure,
    key: Figure,
    legend: Option<Figure>,
    panels: Vec<Panel>,
}

impl<'a> Drawn<'a> {
    fn new(puzzle: &'a dyn Printable) -> Self {
        Self {
            puzzle,
            figure: puzzle.figure(None),
            key: puzzle.key().unwrap(),
            legend: puzzle.legend(),
            panels: puzzle.panels(),
        }
    }
}

impl Printable for Drawn<'_> {
    fn name(&self) -> String {
        self.puzzle.name()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        match entries {
            Some(_) => self.puzzle.figure(entries),
            None => self.figure.clone(),
        }
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.key.clone())
    }

    fn level_name(&self) -> Option<String> {
        self.puzzle.level_name()
    }

    fn legend(&self) -> Option<Figure> {
        self.legend.clone()
    }

    fn first_hint(&self) -> Option<String> {
        self.puzzle.first_hint()
    }

    fn panels(&self) -> Vec<Panel> {
        self.panels.clone()
    }

    fn guide(&self) -> Option<Guide> {
        self.puzzle.guide()
    }
}

fn check_pages(pack: &Pack<'_>, combination: Combination, fonts: &Fonts) -> Result<(), PackError> {
    let mut number = 0;
    pack.lay_out(fonts, &mut |page| {
        number += 1;
        let check = PageCheck::new(combination, &page, number, fonts);
        check.assert_inside_margins();
        check.assert_large_enough();
        check.assert_apart();
    })?;
    Ok(())
}

/// Checks every page that is printed. `refusal` names the part of a pack that is expected not to fit, if any.
fn check_every_combination(puzzle: &dyn Printable, refusal: fn(Combination) -> Option<PackPart>) {
    let fonts = Fonts::built_in().unwrap();
    let puzzle = Drawn::new(puzzle);
    for combination in Combination::all() {
        let outcome = check_pages(&combination.pack(&puzzle), combination, &fonts);
        let refused = match outcome {
            Ok(()) => None,
            Err(PackError::TooSmall { part, .. } | PackError::NoRoom(part)) => Some(part),
            Err(other) => panic!("{combination:?} failed: {other}"),
        };
        assert_eq!(refused, refusal(combination), "{combination:?}");
    }
}

fn refusal_of_sudoku(options: Combination) -> Option<PackPart> {
    let has_both_headers = options.has_long_title && options.has_name_and_date;
    let has_either_header = options.has_long_title || options.has_name_and_date;
    let most_puzzles = match (options.paper, options.is_large) {
        (LETTER, false) if options.has_name_and_date => 6,
        (TRADE, false) if has_both_headers => 4,
        (TRADE, false) => 6,
        (_, false) => 8,
        (A4, true) if has_both_headers => 1,
        (LETTER, true) if has_either_header => 1,
        (TRADE, true) => 1,
        (_, true) => 2,
    };
    if options.per_page > most_puzzles {
        Some(PackPart::Puzzles)
    } else if options.has_rules_and_walkthroughs() && options.is_large {
        // Pencil marks of 18 points make a 9x9 grid too large for all these papers.
        Some(PackPart::Walkthroughs)
    } else {
        None
    }
}

fn refusal_of_futoshiki(options: Combination) -> Option<PackPart> {
    let most_puzzles = match (options.paper, options.is_large) {
        (TRADE, false) if options.has_long_title || options.has_name_and_date => 6,
        (_, false) => 8,
        (TRADE, true) => 1,
        (LANDSCAPE, true) => 2,
        (_, true) => 4,
    };
    let fits_large_marks = matches!(options.paper, A4 | LETTER);
    if options.per_page > most_puzzles {
        Some(PackPart::Puzzles)
    } else if options.has_rules_and_walkthroughs() && options.is_large && !fits_large_marks {
        Some(PackPart::Walkthroughs)
    } else {
        None
    }
}

fn refusal_of_childrens_grid(options: Combination) -> Option<PackPart> {
    let most_puzzles = match (options.paper, options.is_large) {
        (TRADE, true) if options.has_long_title && options.has_name_and_date => 2,
        (TRADE, true) => 4,
        (A4 | LETTER, true) => 6,
        _ => 8,
    };
    if options.per_page > most_puzzles {
        Some(PackPart::Puzzles)
    } else {
        None
    }
}

#[test]
fn sudoku_pages_are_sound() {
    // Few cells are left, which keeps the walkthrough short, but they need pencil marks and a chain.
    let puzzle: Sudoku =
        "7983256....3861972162794853.846.27.99714835262.69.7.8..195.82678271.6.956.5279..8"
            .parse()
            .unwrap();
    check_every_combination(&puzzle, refusal_of_sudoku);
}

#[test]
fn futoshiki_pages_are_sound() {
    let puzzle: Futoshiki = "5:0,0,0,0,0,0,0L,0L,0U,0,0,0L,0R,0,0U,0D,0,0R,0,0L,0,3R,0,0R,0,"
        .parse()
        .unwrap();
    check_every_combination(&puzzle, refusal_of_futoshiki);
}

#[test]
fn childrens_pages_are_sound() {
    let puzzle: KidsGrid = "k2:12.4.41221.34.21".parse().unwrap();
    check_every_combination(&puzzle, refusal_of_childrens_grid);
}

/// Checks the pages of every combination that `fill` turns into a pack. Returns how many packs fitted their paper.
fn check_packs<'a>(fill: impl Fn(Combination, Pack<'a>) -> Option<Pack<'a>>) -> usize {
    let fonts = Fonts::built_in().unwrap();
    let mut fitted = 0;
    for combination in Combination::all() {
        let Some(pack) = fill(combination, combination.empty_pack()) else {
            continue;
        };
        match check_pages(&pack, combination, &fonts) {
            Ok(()) => fitted += 1,
            Err(PackError::TooSmall { .. }) => {}
            Err(other) => panic!("{combination:?} failed: {other}"),
        }
    }
    fitted
}

#[test]
fn a_books_pages_are_sound() {
    let sudoku: Sudoku = "..212..41..334..".parse().unwrap();
    let kids: KidsGrid = "k2:12.4.41221.34.21".parse().unwrap();
    let fitted = check_packs(|options, pack| {
        let first = Chapter::new("First").introduction("Some words. ".repeat(200));
        let book = pack
            .subtitle("A subtitle")
            .author("An author")
            .copyright("One line\nAnd another")
            .chapter(first.puzzles([&sudoku; 13]))
            .chapter(Chapter::new("A long name for a chapter, ".repeat(3)).puzzle(&kids));
        (options.is_book && !options.has_name_and_date && options.per_page <= 2).then_some(book)
    });
    assert!(fitted >= 50, "{fitted}");
}

#[test]
fn a_class_sets_pages_are_sound() {
    let kids: KidsGrid = "k2:12.4.41221.34.21".parse().unwrap();
    let fitted = check_packs(|options, pack| {
        let class_set = pack.puzzles([&kids; 8]).sheets(2).tiles(true);
        (options.per_page == 4).then_some(class_set)
    });
    assert!(fitted >= 100, "{fitted}");
}
