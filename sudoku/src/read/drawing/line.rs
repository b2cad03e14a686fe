//! Telling the lines that may be rows from rules and prose.

use alloc::vec::Vec;

use latin_core::Lines;

use crate::puzzle::box_shape;
use crate::read::blank::is_blank_mark;
use crate::read::row::LONGEST_ROW;
use crate::read::style::is_separator;
use crate::read::word::has_long_word;

/// Enough lines for two of the largest grids with their rules.
const MOST_LINES: usize = 80;

/// An empty row of the smallest grid has this many tabs, if it comes from a spreadsheet.
const TABS_IN_EMPTY_ROW: usize = 3;

/// A line with fewer symbols than this is a word, if it has many letters.
const SHORTEST_ROW_OF_LETTERS: u32 = 9;

/// A line that may be a row.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) whole: &'a str,
    /// Without any quoting at its start, or comment at its end.
    pub(super) text: &'a str,
    /// Whether a blank line or a rule comes before it.
    pub(super) is_after_gap: bool,
}

impl<'a> Line<'a> {
    /// The lines from `first` on that may be rows, up to the next prose.
    pub(super) fn gather(lines: &Lines<'a>, first: &'a str) -> Vec<Self> {
        let mut run = Vec::new();
        let mut is_after_gap = false;
        for whole in lines.from(first).take(MOST_LINES) {
            if whole.len() > LONGEST_ROW {
                break;
            }
            let text = unquoted(whole.split_once('#').map_or(whole, |(text, _comment)| text));
            if is_gap(text) && !run.is_empty() {
                is_after_gap = true;
                continue;
            }
            if is_gap(text) || !(is_like_cells(text) || is_next_row_of_sheet(&run, text)) {
                break;
            }
            run.push(Self {
                whole,
                text,
                is_after_gap,
            });
            is_after_gap = false;
        }
        run
    }
}

/// `line` without the marks that a mail program puts before what it quotes.
fn unquoted(line: &str) -> &str {
    if line.starts_with('>') {
        line.trim_start_matches(['>', ' '])
    } else {
        line
    }
}

/// Whether `text` is an empty line, or a rule that can't be taken for a row of blanks.
fn is_gap(text: &str) -> bool {
    if text.trim().is_empty() {
        return text.matches('\t').count() < TABS_IN_EMPTY_ROW;
    }
    let could_be_empty_row = text.chars().all(|it| is_separator(it) || is_blank_mark(it));
    !text.contains(char::is_alphanumeric) && !could_be_empty_row
}

/// Whether `text` has the fields of a row that `run` still lacks, so that a word in one of them is a bad cell.
fn is_next_row_of_sheet(run: &[Line<'_>], text: &str) -> bool {
    ['\t', ',', ';'].into_iter().any(|separator| {
        let size = text.split(separator).count();
        let lacks_row = box_shape(size).is_some() && (1..size).contains(&run.len());
        let is_as_wide = |row: &Line<'_>| row.text.split(separator).count() == size;
        let is_number = |field: &str| field.trim().parse::<u8>().is_ok();

        lacks_row
            && run.iter().all(is_as_wide)
            && run.iter().any(|row| row.text.contains(char::is_numeric))
            && text.split(separator).any(is_number)
    })
}

/// Whether `text` is more like the cells of one row than like words.
fn is_like_cells(text: &str) -> bool {
    let line = Census::of(text);
    let is_row =
        line.is_mostly_digits() || line.is_row_of_letters_to_g() || line.is_row_of_letters_to_p();
    is_row && !has_long_word(text)
}

/// What a line holds, beside separators and the marks of entries.
struct Census {
    digits_and_blanks: u32,
    /// The other characters, which are mostly letters.
    letters: u32,
    /// A bit for each letter that appears, at its value in base 36. Every other character shares bit 36.
    letters_seen: u64,
    has_bar: bool,
}

impl Census {
    fn of(text: &str) -> Self {
        let mut census = Self {
            digits_and_blanks: 0,
            letters: 0,
            letters_seen: 0,
            has_bar: text.contains('|'),
        };
        for character in text.chars() {
            if character.is_ascii_digit() || is_blank_mark(character) {
                census.digits_and_blanks += 1;
            } else if !is_separator(character) && !matches!(character, 'u' | '+') {
                census.letters += 1;
                census.letters_seen |= letter_bit(character);
            }
        }
        census
    }

    /// A quarter may be labels or slips.
    fn is_mostly_digits(&self) -> bool {
        3 * self.letters <= self.digits_and_blanks
    }

    /// A row in 1-9 A-G. Words such as `faded badge` lack the digits and the bars.
    fn is_row_of_letters_to_g(&self) -> bool {
        let has_digits = 2 * self.digits_and_blanks >= self.letters;
        self.is_long_with_letters_to('g') && (has_digits || self.has_bar)
    }

    /// A row in A-P. It has each letter once, give or take a slip, which words of that length seldom do.
    fn is_row_of_letters_to_p(&self) -> bool {
        let repeats = self.letters - self.letters_seen.count_ones();
        self.is_long_with_letters_to('p') && repeats <= 1
    }

    fn is_long_with_letters_to(&self, last: char) -> bool {
        let is_long = self.digits_and_blanks + self.letters >= SHORTEST_ROW_OF_LETTERS;
        is_long && self.letters_seen < letter_bit(last) << 1
    }
}

fn letter_bit(character: char) -> u64 {
    1 << character.to_digit(36).unwrap_or(36)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    #[test]
    fn a_row_of_digits_may_have_a_label_or_a_slip() {
        assert_guess(
            |text| Census::of(text).is_mostly_digits(),
            &["9..6..7..", "A | 9 . . | 6 O . | 7 . .", "u4 +5 123", "- - - -"],
            &["Puzzle 12", "Grid 01", "A B . ."],
        );
    }

    #[test]
    fn a_row_of_letters_to_g_has_digits_or_bars() {
        assert_guess(
            |text| Census::of(text).is_row_of_letters_to_g(),
            &["4.B.2.CAF1.E", "| A A A A A | A A A A A |"],
            &["faded badge", "4.B.2.CAF1.H", "A.B.C"],
        );
    }

    #[test]
    fn a_row_of_letters_to_p_hardly_repeats_one() {
        assert_guess(
            |text| Census::of(text).is_row_of_letters_to_p(),
            &["ABCDEFGHI", "P.KA..MOBB.."],
            &["Good game again", "ABCDEFGHQ", "ABCD"],
        );
    }

    #[test]
    fn a_gap_is_an_empty_line_or_a_plain_rule() {
        assert_guess(
            is_gap,
            &["", " \t", "---+---", "├───┼───┤", "====="],
            &["\t\t\t", "- - - -", "|...|...|", "--1--"],
        );
    }
}
