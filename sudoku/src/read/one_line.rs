//! A puzzle in one word or in brackets, with whatever stands round it on its line.

use latin_core::{Grid, Lines, Puzzle, Record};

use super::array;
use super::found::{Found, Outcome};
use super::list::OPENERS;
use super::word::{self, Word, is_inside_word, is_like_puzzle, is_rounded_number};
use crate::puzzle::Sudoku;

/// The commonest form by far, read without allocating: a line of 81 digits and dots.
#[inline]
pub(super) fn read_bare(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    // Any other character becomes a number over 9, which the grid refuses.
    let numbers = bytes.map(|byte| match byte {
        b'.' => 0,
        _ => byte.wrapping_sub(b'0'),
    });
    let givens = Grid::from_numbers(&numbers).ok()?;
    let record = Record::new(Sudoku::from_givens(givens).ok()?);
    Some(Found::Certain(lines.through(line, Ok(record))))
}

/// Reads the first long word or list in brackets on the line.
pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let mut rest = lines.first();
    loop {
        rest = &rest[rest.find(|it| is_inside_word(it) || OPENERS.contains(&it))?..];
        if rest.starts_with(OPENERS) {
            if let Some(found) = array::read(lines, rest) {
                return Some(found);
            }
            rest = &rest[1..];
        } else {
            let word = Word::at_start(rest);
            if is_meant_as_puzzle(&word) {
                return Some(read_word(lines, &word));
            }
            rest = word.after;
        }
    }
}

fn is_meant_as_puzzle(word: &Word<'_>) -> bool {
    is_like_puzzle(word.text) || is_rounded_number(word.text)
}

/// Reads `word`, and the line up to the next puzzle on it.
fn read_word(lines: &Lines<'_>, word: &Word<'_>) -> Found {
    let mut outcome = word::read(lines, word.text);
    let mut last = lines.first();

    if let Some(next) = Word::all(word.after).find(is_meant_as_puzzle) {
        let between = &word.after[..word.after.len() - next.text.len() - next.after.len()];
        let is_in_comment = between.contains(" #");
        if !is_in_comment {
            let next_outcome = word::read(lines, next.text);
            if is_answer_to(&outcome, &next_outcome) {
                outcome = next_outcome;
                last = next.text;
            } else {
                last = between;
            }
        }
    }

    if outcome.is_ok() {
        Found::Certain(lines.through(last, outcome))
    } else {
        Found::Damaged(lines.through(last, outcome))
    }
}

/// Whether `first` is just the answer, written before its puzzle.
fn is_answer_to(first: &Outcome, next: &Outcome) -> bool {
    let (Ok(first), Ok(next)) = (first, next) else {
        return false;
    };
    let answer = first.puzzle().givens();
    next.puzzle().givens() != answer && next.puzzle().clues().is_solved_by(answer)
}
