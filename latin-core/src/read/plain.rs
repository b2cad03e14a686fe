//! Asking a kind to read text that is not JSON, CSV or a link, so that a failed guess costs nothing.

use super::{Lines, Readable, Reading};
use crate::backports::prefix;

/// A label such as `Today's puzzle:` is no longer than this.
const LONGEST_LABEL: usize = 40;

/// The most cells in a row. As many on a line may be a whole 4x4, or a row of a 16x16.
const LONGEST_ROW: usize = 16;

/// The puzzle, whole or damaged, that starts on the first line.
#[inline]
pub(super) fn read<P: Readable>(lines: &Lines<'_>) -> Option<Reading<P>> {
    match P::read(lines) {
        Some(reading) if reading.result.is_ok() => Some(reading),
        failed => read_after_label(lines).or_else(|| before_next_puzzle(lines, failed?)),
    }
}

/// Reads a grid whose first row shares its line with a label.
fn read_after_label<P: Readable>(lines: &Lines<'_>) -> Option<Reading<P>> {
    let line = lines.first();
    let colon = prefix(line, LONGEST_LABEL).find(':')?;
    let (label, rest) = (&line[..colon], &line[colon + 1..]);
    // `k2:` and `3x3:` are part of a puzzle, and have no space after them.
    if !label.contains(char::is_alphabetic) || rest.trim().is_empty() {
        return None;
    }
    let reading = lines.read_from::<P>(rest.strip_prefix([' ', '\t'])?)?;
    let spans_lines = reading.length > line.len();
    (spans_lines && reading.result.is_ok()).then_some(reading)
}

/// Ends a `failed` reading before any later line of it that is a puzzle by itself. What is left may be no fault,
/// and neither is a count above a grid.
fn before_next_puzzle<P: Readable>(lines: &Lines<'_>, failed: Reading<P>) -> Option<Reading<P>> {
    let taken = lines.text().get(..failed.length).unwrap_or_default();
    if taken.contains('\n') && is_count(lines.first()) {
        return None;
    }
    match taken
        .lines()
        .skip(1)
        .find(|line| is_puzzle::<P>(lines, line))
    {
        Some(next) => Some(lines.read_only(&taken[..lines.offset(next)])?.whole()),
        None => Some(failed),
    }
}

/// Whether `line` is a small number or two, such as the number of puzzles or their size.
fn is_count(line: &str) -> bool {
    let mut numbers = line.trim_matches(' ').split(' ');
    numbers.clone().count() <= 2
        && numbers.all(|number| number.len() <= 2 && number.parse::<u8>().is_ok())
}

/// Whether `line` is a puzzle, and can't be a row of one.
pub(super) fn is_puzzle<P: Readable>(lines: &Lines<'_>, line: &str) -> bool {
    let Some(Reading {
        result: Ok(record), ..
    }) = lines.read_only::<P>(line)
    else {
        return false;
    };
    let givens = record.puzzle().clues().givens();
    let repeats_value = givens.count_filled() > givens.size();
    givens.as_slice().len() > LONGEST_ROW || repeats_value || line.contains(':')
}
