//! A word that holds a whole puzzle, such as `..8....1.74…`.

use alloc::vec::Vec;

use latin_core::Lines;

use super::blank::is_blank_mark;
use super::cells::{self, size_of};
use super::found::Outcome;
use super::pencil_marks;
use crate::puzzle::Sudoku;

/// A word this long is a puzzle of 6x6 or more, or a damaged one; no row is as long.
pub(super) const LONG: usize = 30;

/// A word this long is a 10x10 or more, or a damaged one, so it needs letters.
const NEEDS_LETTERS: usize = 90;

pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    /// The rest of the line.
    pub(super) after: &'a str,
}

/// Whether `character` can be part of a word. A plus sign marks the cell after it as an entry.
pub(super) fn is_inside_word(character: char) -> bool {
    character.is_alphanumeric() || is_blank_mark(character) || character == '+'
}

impl<'a> Word<'a> {
    /// The word that `text` starts with.
    pub(super) fn at_start(text: &'a str) -> Self {
        let length = text.find(|it| !is_inside_word(it)).unwrap_or(text.len());
        let (text, after) = text.split_at(length);
        Self { text, after }
    }

    /// The runs of letters, digits and blanks.
    pub(super) fn all(line: &'a str) -> impl Iterator<Item = Self> {
        let mut rest = line;
        core::iter::from_fn(move || {
            let word = Self::at_start(&rest[rest.find(is_inside_word)?..]);
            rest = word.after;
            Some(word)
        })
    }
}

pub(super) fn has_long_word(text: &str) -> bool {
    Word::all(text).any(|word| is_like_puzzle(word.text))
}

/// Whether `word` is a puzzle, whole or damaged, rather than a rule, a hash or an identifier.
pub(super) fn is_like_puzzle(word: &str) -> bool {
    if word.len() < LONG {
        return false;
    }
    let census = Census::of(word);
    if census.length < LONG {
        return false;
    }
    if census.blanks == census.length {
        return census.is_empty_grid();
    }
    census.is_mostly_digits() || census.is_in_letters()
}

/// How many characters of each sort a word has.
struct Census {
    /// All but the plus signs.
    length: usize,
    /// From 1 to 9.
    digits: usize,
    /// Zero is among them.
    blanks: usize,
    dots_and_zeros: usize,
    /// From 0 to 9 and from A to P.
    symbols: usize,
}

impl Census {
    fn of(word: &str) -> Self {
        let count = |test: fn(char) -> bool| word.chars().filter(|&it| test(it)).count();
        Self {
            length: count(|it| it != '+'),
            digits: count(|it| matches!(it, '1'..='9')),
            blanks: count(|it| it == '0' || is_blank_mark(it)),
            dots_and_zeros: count(|it| matches!(it, '.' | '0')),
            symbols: count(|it| it.is_digit(26)),
        }
    }

    fn is_square(&self) -> bool {
        size_of(self.length).is_some()
    }

    /// A run of dashes or stars is a rule, whatever its length.
    fn is_empty_grid(&self) -> bool {
        self.is_square() && self.dots_and_zeros == self.length
    }

    /// Up to an eighth may be slips, if there are enough digits to show that a puzzle was meant.
    fn is_mostly_digits(&self) -> bool {
        let slips = self.length - self.digits - self.blanks;
        slips == 0 || (self.digits >= 6 && 8 * slips <= self.length)
    }

    fn is_in_letters(&self) -> bool {
        let has_blanks = 8 * self.blanks >= self.length;
        let is_like_grid = if self.length >= NEEDS_LETTERS {
            has_blanks || self.is_square()
        } else {
            has_blanks && self.is_square() && self.digits == 0
        };
        let has_few_slips = 8 * (self.symbols + self.blanks) >= 7 * self.length;
        is_like_grid && has_few_slips
    }
}

/// Whether this is what a spreadsheet makes of a long row of digits, such as `4.00802E+80`.
pub(super) fn is_rounded_number(word: &str) -> bool {
    let Some((digits, power)) = word.split_once("E+").or_else(|| word.split_once("e+")) else {
        return false;
    };
    let is_number = digits.replacen('.', "", 1).parse::<u128>().is_ok();
    is_number && matches!(power.parse(), Ok(11..=255_u8))
}

/// The cells of a word, where `+` belongs to the cell after it.
pub(super) fn split(word: &str) -> Vec<&str> {
    word.split_inclusive(|it| it != '+').collect()
}

pub(super) fn read(lines: &Lines<'_>, word: &str) -> Outcome {
    if is_rounded_number(word) {
        let cause = "a spreadsheet has rounded this puzzle to a number, and its digits are lost; \
                     format the column as text and save it again";
        return Err(lines.fault(word, cause));
    }
    let word = without_end_of_sentence(word);
    let length = word.chars().count();
    if size_of(length).is_none()
        && let Some(size) = Sudoku::sizes().find(|size| size.pow(3) == length)
    {
        return pencil_marks::read(lines, word, size);
    }
    cells::read_any_size(lines, word, &split(word))
}

/// A full stop or a question mark is no cell, if the puzzle is whole without it and has another mark for empty.
fn without_end_of_sentence(word: &str) -> &str {
    for end in ['.', '?'] {
        if let Some(puzzle) = word.strip_suffix(end)
            && !puzzle.contains(end)
            && size_of(split(puzzle).len()).is_some()
        {
            return puzzle;
        }
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    #[test]
    fn a_puzzle_is_a_long_word_of_symbols_and_blanks() {
        assert_guess(
            is_like_puzzle,
            &[
                &"1..".repeat(27),
                &"1..".repeat(26),
                &"12....O..".repeat(9),
                &".".repeat(81),
                &"A..".repeat(27),
                &"1A.G".repeat(64),
            ],
            &[
                &"1..".repeat(9),
                &"-".repeat(81),
                &".".repeat(80),
                &"A..".repeat(26),
                "da39a3ee5e6b4b0d3255bfef95601890afd80709",
                "a_long_name_with_many_words_in_it_1",
            ],
        );
    }

    #[test]
    fn a_rounded_number_has_a_large_power() {
        assert_guess(
            is_rounded_number,
            &["4.00802E+80", "1e+15"],
            &["3.0e+00", "E+80", "400802"],
        );
    }
}
