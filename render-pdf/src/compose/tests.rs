//! Every combination of options keeps its marks apart and inside the margins, or is refused with a remedy.

use latin_core::{Printable, Segment};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_sudoku::{Generator, Level, Sudoku};

use super::compose;
use crate::geometry::{PER_PAGE, Rect};
use crate::page::{Mark, Page};
use crate::pdf::Fonts;
use crate::{Length, Pack, PackError, Paper};

const MARGIN: f32 = 36.0;
const GUTTER: f32 = 27.0;
const TOLERANCE: f32 = 0.01;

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
    let mut placed: Vec<(Rect, bool)> = Vec::new();
    for mark in &page.marks {
        let Some(rect) = bounds(mark, fonts) else {
            continue;
        };
        assert!(
            contains(area, rect),
            "{mark:?} is in the margin of page {number} of {pack:?}"
        );
        let is_text = matches!(mark, Mark::Text(..));
        match mark {
            Mark::Text(_, setting, _) => {
                assert!(setting.size + TOLERANCE >= if pack.style.is_large { 18.0 } else { 7.0 });
            }
            Mark::Path(_, _, Some(pen)) => {
                assert!(pen.width >= 0.75 || pack.style.saves_ink && !pack.style.is_book);
            }
            Mark::Path(..) => {}
        }
        // A grid holds its symbols and lines, and an arrow's shaft runs into its head.
        for &(earlier, was_text) in &placed {
            let is_nested = !was_text
                && (contains(earlier, rect) || contains(rect, earlier) || rect.height < 2.0);
            assert!(
                is_nested || !overlaps(earlier, rect),
                "{mark:?} overlaps on page {number} of {pack:?}"
            );
        }
        placed.push((rect, is_text));
    }
}

fn check_every_combination(puzzle: &dyn Printable) {
    let fonts = Fonts::built_in().unwrap();
    let mut printed = 0;
    for paper in [
        Paper::A4,
        Paper::LETTER,
        "6x9in".parse().unwrap(),
        "297x210mm".parse().unwrap(),
    ] {
        for per_page in PER_PAGE {
            for options in 0..32 {
                let is_on = |option: u32| options >> option & 1 == 1;
                let title = if is_on(0) {
                    "A title that is far too long for one line, ".repeat(3)
                } else {
                    "Club".into()
                };
                let mut pack = Pack::new()
                    .title(title)
                    .footer("settings · seed 18446744073709551615 · version 0.1.0");
                pack = pack
                    .paper(paper)
                    .per_page(per_page)
                    .answers_per_page(per_page)
                    .rules(true)
                    .hints(true);
                pack = pack
                    .large_print(is_on(1))
                    .ink_saving(is_on(2))
                    .name_and_date(is_on(3));
                pack = if is_on(4) {
                    pack.book(Length::points(GUTTER))
                } else {
                    pack
                };
                pack = (0..per_page).fold(pack, |pack, _| pack.puzzle(puzzle));
                let mut number = 0;
                let outcome = compose(&pack, &fonts, &mut |page| {
                    number += 1;
                    check(&pack, &page, number, &fonts);
                });
                assert!(
                    matches!(
                        outcome,
                        Ok(_) | Err(PackError::TooSmall { .. } | PackError::NoRoom(_))
                    ),
                    "{outcome:?}"
                );
                printed += usize::from(outcome.is_ok());
            }
        }
    }
    assert!(
        printed > 250,
        "only {printed} of 640 combinations could be printed"
    );
}

#[test]
fn sudoku_pages_are_sound() {
    let puzzle: Sudoku = Generator::builder(9, Level::Easy)
        .build()
        .unwrap()
        .seeded(1)
        .get(0)
        .unwrap()
        .into_puzzle();
    check_every_combination(&puzzle);
}

#[test]
fn futoshiki_pages_are_sound() {
    let puzzle: Futoshiki = "5:0,0,0,0,0,0,0L,0L,0U,0,0,0L,0R,0,0U,0D,0,0R,0,0L,0,3R,0,0R,0,"
        .parse()
        .unwrap();
    check_every_combination(&puzzle);
}

#[test]
fn childrens_pages_are_sound() {
    check_every_combination(&"k2:12.4.41221.34.21".parse::<KidsGrid>().unwrap());
}
