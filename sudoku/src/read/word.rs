//! A whole puzzle on one line.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Grid, Lines, Record};

use super::rows::LONGEST_ROW;
use super::split::{Style, letters};
use super::symbols::{
    Outcome, has_one_blank_mark, interpret, is_blank_mark, is_blank_or_zero, is_like_4x4, size_of,
};
use super::{Found, array, pencil_marks};
use crate::puzzle::Sudoku;

/// A word this long is a puzzle of 6x6 or more, or a damaged one; no row is as long.
const LONG: usize = 30;

/// The commonest form by far, read without allocating: a line of 81 digits and dots.
#[inline]
pub(super) fn plain(lines: &Lines<'_>) -> Option<Found> {
    let bytes: &[u8; 81] = lines.first().as_bytes().try_into().ok()?;
    let numbers = bytes.map(|byte| {
        if byte == b'.' {
            0
        } else {
            byte.wrapping_sub(b'0')
        }
    });
    let puzzle = Grid::from_numbers(&numbers)
        .and_then(Sudoku::from_givens)
        .ok()?;
    Some(Found::Whole(
        lines.through(lines.first(), Ok(Record::new(puzzle))),
    ))
}

/// The first long word or list in brackets on the line, whatever stands round it.
pub(super) fn first(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let mut ahead = sightings(line);
    let (word, rest) = loop {
        match ahead.next()? {
            ("", rest) => match array::read(lines, rest) {
                None => {}
                found => return found,
            },
            found => break found,
        }
    };
    let outcome = read(lines, word);
    // A later word may be another puzzle. It is a comment's if a `#` comes first.
    let next = ahead
        .find(|(word, _)| !word.is_empty())
        .map(|(next, after)| (next, &rest[..rest.len() - after.len() - next.len()]));
    let (last, outcome) = match (next.filter(|(_, between)| !between.contains(" #")), outcome) {
        (Some((next, _)), Ok(record)) if is_answer_of(&record, &read(lines, next)) => {
            (next, read(lines, next))
        }
        (Some((_, between)), outcome) => (between, outcome),
        (None, outcome) => (line, outcome),
    };
    let found = if outcome.is_ok() {
        Found::Whole
    } else {
        Found::Damaged
    };
    Some(found(lines.through(last, outcome)))
}

/// A 4x4, or any puzzle whose cells or rows are spread along the line.
pub(super) fn spread(lines: &Lines<'_>) -> Option<Found> {
    let line = Some(lines.first()).filter(|line| line.len() <= LONGEST_ROW)?;
    let text = line.split(" #").next().unwrap_or(line);
    let whole = |cells: &[&str]| interpret(lines, cells, size_of(cells.len())?).ok();
    let splits = [
        Style::Fields(','),
        Style::Fields(';'),
        Style::Fields('\t'),
        Style::Words,
        Style::Letters,
    ]
    .map(|style| style.split(text));
    let is_meant = |cells: &&Vec<&str>| {
        has_one_blank_mark(cells)
            || cells.len() == text.trim().len() && !text.contains(['-', '_', '*'])
            || is_like_4x4(cells)
            || cells.len() > LONG
                && cells.iter().any(|cell| !is_blank_or_zero(cell))
                && !text.contains("--")
    };
    if let Some(record) = splits
        .iter()
        .filter(is_meant)
        .find_map(|cells| whole(cells))
    {
        return Some(Found::Whole(lines.through(line, Ok(record))));
    }
    if let Some((word, rest)) =
        words(text).find(|(word, _)| word.len() == 16 && is_like_4x4(&cells(word)))
    {
        let has_next = words(rest).any(|(word, _)| word.len() == 16);
        return Some(Found::Whole(
            lines.through(if has_next { word } else { line }, read(lines, word)),
        ));
    }
    let is_cell = |cell: &&&str| is_blank_or_zero(cell) || cell.parse::<u8>().is_ok();
    let is_damaged = |cells: &&Vec<&str>| {
        cells.len() >= 14
            && has_one_blank_mark(cells)
            && 8 * cells.iter().filter(is_cell).count() >= 7 * cells.len()
    };
    let cells = splits
        .iter()
        .filter(is_damaged)
        .min_by_key(|cells| size_of(cells.len()).is_none())?;
    Some(Found::Damaged(
        lines.through(line, counted(lines, text, cells)),
    ))
}

pub(super) fn has_long_word(text: &str) -> bool {
    words(text).any(|(word, _)| is_like_puzzle(word))
}

/// The runs of letters, digits and blanks, each with the text after it. An opening bracket gives an empty word, with
/// the text from that bracket on.
fn words(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_inside =
        |letter: char| letter.is_alphanumeric() || is_blank_mark(letter) || letter == '+';
    let mut rest = line;
    core::iter::from_fn(move || {
        let from =
            &rest[rest.find(|letter| is_inside(letter) || array::OPENERS.contains(&letter))?..];
        let (word, after) =
            from.split_at(from.find(|letter| !is_inside(letter)).unwrap_or(from.len()));
        rest = if word.is_empty() { &after[1..] } else { after };
        Some((word, after))
    })
}

fn sightings(line: &str) -> impl Iterator<Item = (&str, &str)> {
    words(line)
        .filter(|(word, _)| word.is_empty() || is_like_puzzle(word) || is_rounded_number(word))
}

fn is_like_puzzle(word: &str) -> bool {
    if word.len() < LONG {
        return false;
    }
    let count = |test: fn(char) -> bool| word.chars().filter(|&letter| test(letter)).count();
    let (length, digits) = (count(|it| it != '+'), count(|it| matches!(it, '1'..='9')));
    let (blanks, symbols) = (
        count(|it| it == '0' || is_blank_mark(it)),
        count(|it| it.is_digit(26)),
    );
    let (others, is_square) = (length - digits - blanks, size_of(length).is_some());
    let uses_letters = (length >= 90 || digits == 0 && is_square)
        && (8 * blanks >= length || is_square && length >= 90);
    length >= LONG
        && if blanks == length {
            is_square && count(|it| matches!(it, '.' | '0')) == length
        } else {
            others == 0
                || digits >= 6 && 8 * others <= length
                || uses_letters && 8 * (symbols + blanks) >= 7 * length
        }
}

/// Whether this is what a spreadsheet makes of a long row of digits, such as `4.00802E+80`.
fn is_rounded_number(word: &str) -> bool {
    let parts = word.split_once("E+").or_else(|| word.split_once("e+"));
    parts.is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok() && matches!(power.parse(), Ok(11..=255_u8))
    })
}

/// The cells of a word, where `+` belongs to the cell after it.
pub(super) fn cells(word: &str) -> Vec<&str> {
    word.split_inclusive(|letter| letter != '+').collect()
}

fn read(lines: &Lines<'_>, word: &str) -> Outcome {
    if is_rounded_number(word) {
        let cause = "a spreadsheet has rounded this puzzle to a number, and its digits are lost; \
                     format the column as text and save it again";
        return Err(lines.fault(word, cause));
    }
    // The end of a sentence is no cell, where the puzzle has another mark for empty.
    let bare = word
        .strip_suffix(['.', '?'])
        .filter(|bare| !bare.contains(&word[bare.len()..]));
    let word = bare
        .filter(|bare| size_of(cells(bare).len()).is_some())
        .unwrap_or(word);
    let length = letters(word).count();
    match Sudoku::sizes().find(|size| size.pow(3) == length && size_of(length).is_none()) {
        Some(size) => pencil_marks::read(lines, word, size),
        None => counted(lines, word, &cells(word)),
    }
}

pub(super) fn counted(lines: &Lines<'_>, text: &str, cells: &[&str]) -> Outcome {
    if let Some(size) = size_of(cells.len()) {
        return interpret(lines, cells, size);
    }
    let count = cells.len();
    let fits = |size: &usize| {
        cells.iter().all(|cell| {
            cell.parse().is_ok_and(|value: usize| value <= *size)
                || !cell.starts_with(char::is_numeric)
        })
    };
    let size = Sudoku::sizes()
        .filter(fits)
        .min_by_key(|size| count.abs_diff(size * size))
        .unwrap_or(9);
    let remedy = match count < size * size {
        true if cells.contains(&"0") && cells.first() != Some(&"0") => "were leading zeros lost?",
        true => "write . or 0 for each empty cell",
        false => "put each puzzle on a line of its own, with a space before any remark",
    };
    Err(lines.fault(
        text,
        format!(
            "there are {count} cells, but a {size}x{size} needs {}; {remedy}",
            size * size
        ),
    ))
}

/// Whether `record` is just the answer, written before its puzzle.
fn is_answer_of(record: &Record<Sudoku>, next: &Outcome) -> bool {
    use latin_core::Puzzle;
    let answer = record.puzzle().givens();
    next.as_ref().is_ok_and(|next| {
        next.puzzle().givens() != answer && next.puzzle().clues().is_solved_by(answer)
    })
}
