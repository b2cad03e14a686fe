//! Every combination of options keeps its marks apart and inside the margins, or is one that is expected to be refused.

use std::error::Error;

use latin_core::{Figure, Grid, Guide, Panel, Printable, Segment};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_sudoku::Sudoku;

use super::compose;
use crate::geometry::{PER_PAGE, Rect};
use crate::page::{Mark, Page};
use crate::pdf::Fonts;
use crate::{Length, Pack, PackError, PackPart};

const MARGIN: f32 = 36.0;
const GUTTER: f32 = 27.0;
const TOLERANCE: f32 = 0.01;
/// How far the thick outline of a walkthrough's picture reaches into a side margin, in points. On other pages it stays out.
const WALKTHROUGH_OVERSHOOT: f32 = 0.65;

const A4: &str = "a4";
const LETTER: &str = "letter";
const TRADE: &str = "6x9in";
const LANDSCAPE: &str = "297x210mm";

fn bounds(mark: &Mark, fonts: &Fonts) -> Option<Rect> {
    match mark {
        Mark::Text((x, y), setting, text) => {
            let font = fonts.of_weight(setting.is_bold);
            let width = text
                .chars()
                .map(|letter| font.advance(letter).unwrap())
                .sum::<f32>()
                * setting.size;
            Some(Rect {
                left: *x,
                top: y - 0.76 * setting.size,
                width,
                height: setting.size,
            })
        }
        Mark::Path(path, _, pen) => {
            let ends = path.segments().iter().filter_map(|segment| match *segment {
                Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
                Segment::Close => None,
            });
            let half = pen.map_or(0.0, |pen| pen.width / 2.0);
            let (left, top) = ends.clone().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
            let (right, bottom) = ends.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
            let (width, height) = (right - left + 2.0 * half, bottom - top + 2.0 * half);
            Some(Rect {
                left: left - half,
                top: top - half,
                width,
                height,
            })
        }
    }
}

fn contains(outer: Rect, inner: Rect) -> bool {
    let edges = [
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right() - inner.right(),
        outer.bottom() - inner.bottom(),
    ];
    edges.into_iter().all(|gap| gap > -TOLERANCE)
}

fn overlaps(a: Rect, b: Rect) -> bool {
    a.left.max(b.left) + TOLERANCE < a.right().min(b.right())
        && a.top.max(b.top) + TOLERANCE < a.bottom().min(b.bottom())
}

fn check(pack: &Pack<'_>, page: &Page, number: usize, fonts: &Fonts) {
    let paper = (
        pack.paper.width().to_points(),
        pack.paper.height().to_points(),
    );
    let area = Rect::within_margins(
        paper,
        MARGIN,
        if pack.style.is_book { GUTTER } else { 0.0 },
        number,
    );
    let is_walkthrough = page
        .marks
        .iter()
        .any(|mark| matches!(mark, Mark::Text(_, _, text) if text.starts_with("Step by step")));
    let area_for_lines = if is_walkthrough {
        Rect {
            left: area.left - WALKTHROUGH_OVERSHOOT,
            width: area.width + 2.0 * WALKTHROUGH_OVERSHOOT,
            ..area
        }
    } else {
        area
    };

    let mut placed = Vec::new();
    for mark in &page.marks {
        let Some(rect) = bounds(mark, fonts) else {
            continue;
        };
        let is_text = matches!(mark, Mark::Text(..));
        assert!(
            contains(if is_text { area } else { area_for_lines }, rect),
            "{mark:?} is in the margin of page {number} of {pack:?}"
        );
        match mark {
            Mark::Text(_, setting, _) => {
                assert!(setting.size + TOLERANCE >= if pack.style.is_large { 18.0 } else { 7.0 });
            }
            Mark::Path(_, _, Some(pen)) => {
                assert!(pen.width >= 0.75 || pack.style.saves_ink && !pack.style.is_book);
            }
            Mark::Path(..) => {}
        }
        placed.push(Placed {
            mark,
            rect,
            is_text,
        });
    }
    if let Some(mark) = first_collision(&placed, is_walkthrough) {
        panic!("{mark:?} overlaps on page {number} of {pack:?}");
    }
}

/// A mark, and the room that it takes.
struct Placed<'a> {
    mark: &'a Mark,
    rect: Rect,
    is_text: bool,
}

/// The first mark that lies on an earlier one and is not meant to.
fn first_collision<'a>(placed: &[Placed<'a>], is_walkthrough: bool) -> Option<&'a Mark> {
    for (index, later) in placed.iter().enumerate() {
        for earlier in &placed[..index] {
            if !overlaps(earlier.rect, later.rect) {
                continue;
            }
            // A grid holds its symbols and lines, and an arrow's shaft runs into its head.
            let is_nested =
                contains(earlier.rect, later.rect) || contains(later.rect, earlier.rect);
            let is_shaft = later.rect.height < 2.0;
            if !earlier.is_text && (is_nested || is_shaft) {
                continue;
            }
            // The picture of a step lays shading, discs and arrows over each other and over its pencil marks.
            let holds_both = |grid: &Placed<'_>| {
                contains(grid.rect, earlier.rect) && contains(grid.rect, later.rect)
            };
            let are_both_text = earlier.is_text && later.is_text;
            if is_walkthrough && !are_both_text && placed.iter().any(holds_both) {
                continue;
            }
            return Some(later.mark);
        }
    }
    None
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
            for per_page in PER_PAGE {
                for options in 0..32 {
                    let is_on = |option: u32| options >> option & 1 == 1;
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

    /// Those pages are laid out alike however many puzzles share a page, so one count is enough to try them.
    const fn has_rules_and_walkthroughs(self) -> bool {
        self.per_page == 1
    }

    /// A pack with one full page of `puzzle`, and the other kinds of page.
    fn pack(self, puzzle: &dyn Printable) -> Pack<'_> {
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
            .rules(self.has_rules_and_walkthroughs())
            .walkthroughs(self.has_rules_and_walkthroughs())
            .large_print(self.is_large)
            .ink_saving(self.saves_ink)
            .name_and_date(self.has_name_and_date);
        if self.is_book {
            pack = pack.book(Length::points(GUTTER));
        }
        for _ in 0..self.per_page {
            pack = pack.puzzle(puzzle);
        }
        pack
    }
}

/// A puzzle whose pictures are drawn once, since drawing the children's takes far longer than laying them out.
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

/// Checks every page that is printed. `refusal` names the part of a pack that is expected not to fit, if any.
fn check_every_combination(puzzle: &dyn Printable, refusal: fn(Combination) -> Option<PackPart>) {
    let fonts = Fonts::built_in().unwrap();
    let puzzle = Drawn::new(puzzle);
    for combination in Combination::all() {
        let pack = combination.pack(&puzzle);
        let mut number = 0;
        let outcome = compose(&pack, &fonts, &mut |page| {
            number += 1;
            check(&pack, &page, number, &fonts);
        });
        let refused = match outcome {
            Ok(_) => None,
            Err(PackError::TooSmall { part, .. } | PackError::NoRoom(part)) => Some(part),
            Err(other) => panic!("{combination:?} failed: {other}"),
        };
        assert_eq!(refused, refusal(combination), "{combination:?}");
    }
}

fn refusal_of_sudoku(layout: Combination) -> Option<PackPart> {
    let has_both_headers = layout.has_long_title && layout.has_name_and_date;
    let has_either_header = layout.has_long_title || layout.has_name_and_date;
    let most_puzzles = match (layout.paper, layout.is_large) {
        (LETTER, false) if layout.has_name_and_date => 6,
        (TRADE, false) if has_both_headers => 4,
        (TRADE, false) => 6,
        (_, false) => 8,
        (A4, true) if has_both_headers => 1,
        (LETTER, true) if has_either_header => 1,
        (TRADE, true) => 1,
        (_, true) => 2,
    };
    // A page of answers has a heading, so it can hold fewer grids than a page of puzzles.
    let most_answers = match (layout.paper, layout.is_large) {
        (A4, true) if layout.has_long_title => 1,
        (LETTER, true) => 1,
        _ => most_puzzles,
    };
    if layout.per_page > most_puzzles {
        Some(PackPart::Puzzles)
    } else if layout.per_page > most_answers {
        Some(PackPart::Answers)
    } else if layout.has_rules_and_walkthroughs() && layout.is_large {
        // Pencil marks of 18 points make a 9x9 grid too large for all these papers.
        Some(PackPart::Walkthroughs)
    } else {
        None
    }
}

fn refusal_of_futoshiki(layout: Combination) -> Option<PackPart> {
    let most_puzzles = match (layout.paper, layout.is_large) {
        (TRADE, false) if layout.has_long_title || layout.has_name_and_date => 6,
        (_, false) => 8,
        (TRADE, true) => 1,
        (LANDSCAPE, true) => 2,
        (_, true) => 4,
    };
    let fits_large_marks = matches!(layout.paper, A4 | LETTER);
    if layout.per_page > most_puzzles {
        Some(PackPart::Puzzles)
    } else if layout.has_rules_and_walkthroughs() && layout.is_large && !fits_large_marks {
        Some(PackPart::Walkthroughs)
    } else {
        None
    }
}

fn refusal_of_childrens_grid(layout: Combination) -> Option<PackPart> {
    let most_puzzles = match (layout.paper, layout.is_large) {
        (TRADE, true) if layout.has_long_title && layout.has_name_and_date => 2,
        (TRADE, true) => 4,
        (A4 | LETTER, true) => 6,
        _ => 8,
    };
    (layout.per_page > most_puzzles).then_some(PackPart::Puzzles)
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
