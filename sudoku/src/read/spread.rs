//! A line that is too short or too broken up to be a long word: a 4x4, or cells with separators between them.

use alloc::vec::Vec;

use latin_core::Lines;

use super::blank::{has_values_and_like_blanks, is_blank_or_zero};
use super::cells::{self, is_like_4x4, size_of};
use super::drawing::counts_columns;
use super::found::Found;
use super::row::LONGEST_ROW;
use super::style::{Style, words};
use super::word::{self, Word};

const STYLES: [Style; 5] = [
    Style::Fields(','),
    Style::Fields(';'),
    Style::Fields('\t'),
    Style::Words,
    Style::Characters,
];

/// A 4x4 that has lost two cells is still reported.
const FEWEST_CELLS_WHEN_DAMAGED: usize = 14;

/// Reads a 4x4 that can't be the first row of a 16x16, since it has a value twice. No later line is needed for that.
pub(super) fn read_certain_4x4(lines: &Lines<'_>) -> Option<Found> {
    const LONGEST_4X4: usize = 100;
    let line = lines.first();
    if line.len() > LONGEST_4X4 {
        return None;
    }
    let cells = Style::Characters.split(line);
    let count = |value: &&str| cells.iter().filter(|cell| *cell == value).count();
    let repeats_value = ["1", "2", "3", "4"].iter().any(|value| count(value) > 1);
    let has_one_cell_in_each_word = Style::Words.split(line).len() == cells.len();
    let is_one_word = line.trim().len() == cells.len();
    let is_certain =
        is_like_4x4(&cells) && repeats_value && (is_one_word || has_one_cell_in_each_word);
    is_certain.then(|| read(lines))?
}

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    if line.len() > LONGEST_ROW || counts_columns(line) {
        return None;
    }
    let text = line.split_once(" #").map_or(line, |(text, _comment)| text);
    let splits = STYLES.map(|style| match style {
        // Words of many lengths are the pencil marks of one row.
        Style::Characters if has_uneven_words(text) => Vec::new(),
        _ => style.split(text),
    });

    for cells in &splits {
        if is_meant_as_puzzle(text, cells)
            && let Some(size) = size_of(cells.len())
            && let Ok(record) = cells::read(lines, cells, size)
        {
            return Some(Found::Certain(lines.through(line, Ok(record))));
        }
    }
    read_4x4_word(lines, text).or_else(|| read_damaged(lines, text, &splits))
}

/// Whether the words of `text` have three lengths or more. A line that was cut anywhere has two.
fn has_uneven_words(text: &str) -> bool {
    let mut lengths: Vec<usize> = words(text).map(|word| word.chars().count()).collect();
    lengths.sort_unstable();
    lengths.dedup();
    lengths.len() > 2 && !text.contains(['.', '0'])
}

/// Whether the `cells` of `text` are a puzzle, given that there is the right number of them.
fn is_meant_as_puzzle(text: &str, cells: &[&str]) -> bool {
    let is_one_word = cells.len() == text.trim().len();
    let could_be_rule = text.contains(['-', '_', '*']);
    let is_long = cells.len() > word::LONG && cells.iter().any(|cell| !is_blank_or_zero(cell));

    has_values_and_like_blanks(cells)
        || is_like_4x4(cells)
        || (is_one_word && !could_be_rule)
        || (is_long && !text.contains("--"))
}

/// Reads a 4x4 that has other words round it.
fn read_4x4_word(lines: &Lines<'_>, text: &str) -> Option<Found> {
    let has_length_of_4x4 = |word: &Word<'_>| word.text.len() == 16;
    let found = Word::all(text)
        .filter(has_length_of_4x4)
        .find(|word| is_like_4x4(&word::split(word.text)))?;

    let has_another = Word::all(found.after).any(|word| has_length_of_4x4(&word));
    let last = if has_another {
        found.text
    } else {
        lines.first()
    };
    let outcome = word::read(lines, found.text);
    Some(Found::Certain(lines.through(last, outcome)))
}

fn read_damaged(lines: &Lines<'_>, text: &str, splits: &[Vec<&str>]) -> Option<Found> {
    // A split with the right number of cells names the faulty one, which helps more than a count.
    let cells = splits
        .iter()
        .filter(|cells| is_like_damaged_puzzle(cells))
        .min_by_key(|cells| size_of(cells.len()).is_none())?;
    let outcome = cells::read_any_size(lines, text, cells);
    Some(Found::Damaged(
        lines.through(lines.first(), outcome).whole(),
    ))
}

fn is_like_damaged_puzzle(cells: &[&str]) -> bool {
    let is_slip = |cell: &str| !is_blank_or_zero(cell) && cell.parse::<u8>().is_err();
    let slips = cells.iter().filter(|cell| is_slip(cell)).count();
    cells.len() >= FEWEST_CELLS_WHEN_DAMAGED
        && has_values_and_like_blanks(cells)
        && 8 * slips <= cells.len()
}
