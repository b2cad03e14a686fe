//! The words beside a grid: its number and labels, and in a book the page of its key or its puzzle.

use super::grid_area::{GridArea, GridPlace, Look};
use super::numbered_puzzle::NumberedPuzzle;
use crate::error::PackError;
use crate::page::{Page, TextStyle};
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::{Align, Typesetter};
use crate::words;

/// The space between a puzzle's number and its labels, as a share of the labels' font size.
const NUMBER_GAP: f32 = 0.7;

pub(super) const LABEL_SEPARATOR: &str = " · ";

/// Sets the words of `puzzle` at `place`. `other_page` is where a book has its key, or for a key its puzzle.
pub(super) fn add(
    setter: &Typesetter<'_>,
    page: &mut Page,
    (area, place): (GridArea, GridPlace),
    puzzle: &NumberedPuzzle<'_>,
    other_page: Option<usize>,
) -> Result<(), PackError> {
    let number_style = area.number_style();
    let small = setter.style.running_head();
    let label_style = match (area.look, area.purpose) {
        (Look::Sheet, _) => setter.style.caption(),
        (Look::Book, Purpose::Puzzle) => setter.style.body(),
        (Look::Book, Purpose::Key) => small,
    };

    let mut strip = place.caption;
    let width = setter.line(
        page,
        strip.top_left(),
        &puzzle.number.to_string(),
        number_style,
    )?;
    strip.take_left(width + NUMBER_GAP * label_style.size);
    // The labels share the number's baseline.
    strip.take_top(number_style.size - label_style.size);

    match (area.look, area.purpose, other_page) {
        (Look::Book, Purpose::Key, Some(number)) => {
            strip.width = place.grid.right() - strip.left;
            let text = setter.wording.replaceable(words::on_page(number));
            add_first_that_fits(
                setter,
                page,
                strip,
                Align::Right,
                &[text, number.to_string()],
                small,
            )
        }
        (Look::Book, Purpose::Puzzle, Some(number)) => {
            let (left, top) = place.below_grid();
            let below = Rect {
                left,
                top,
                ..place.grid
            };
            let texts = [words::answer_on_page(number), words::on_page(number)];
            let texts = texts.map(|text| setter.wording.replaceable(text));
            add_first_that_fits(setter, page, below, Align::Right, &texts, small)?;
            add_first_that_fits(
                setter,
                page,
                strip,
                Align::Left,
                &labels(puzzle, area.look),
                label_style,
            )
        }
        _ => add_first_that_fits(
            setter,
            page,
            strip,
            Align::Left,
            &labels(puzzle, area.look),
            label_style,
        ),
    }
}

/// The puzzle's labels in one line, and then ever fewer of them. The kind matters most, and then the level.
fn labels(puzzle: &NumberedPuzzle<'_>, look: Look) -> Vec<String> {
    let NumberedPuzzle {
        kind, size, level, ..
    } = puzzle;
    let choices = match look {
        Look::Sheet => vec![
            vec![kind, size, level],
            vec![kind, level],
            vec![kind],
            vec![size, level],
            vec![level],
        ],
        // A chapter's first page gives the size.
        Look::Book => vec![vec![level, kind], vec![kind], vec![level]],
    };
    let in_one_line = |labels: Vec<&Option<String>>| {
        let labels: Vec<&str> = labels.into_iter().flatten().map(String::as_str).collect();
        labels.join(LABEL_SEPARATOR)
    };
    choices
        .into_iter()
        .map(in_one_line)
        .filter(|line| !line.is_empty())
        .collect()
}

fn add_first_that_fits(
    setter: &Typesetter<'_>,
    page: &mut Page,
    strip: Rect,
    align: Align,
    texts: &[String],
    style: TextStyle,
) -> Result<(), PackError> {
    for text in texts {
        if setter.width(text, style)? <= strip.width {
            return setter.aligned(page, strip, align, text, style);
        }
    }
    Ok(())
}
