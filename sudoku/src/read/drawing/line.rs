//! Telling the lines that may be rows from rules and prose.

use alloc::vec::Vec;

use latin_core::Lines;

use super::margin::without_word_for_row;
use crate::puzzle::box_shape;
use crate::read::blank::{is_blank_mark, is_blank_word};
use crate::read::cells::HIGHLIGHTS;
use crate::read::row::LONGEST_ROW;
use crate::read::style::{Style, is_bar, is_separator, words};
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
    /// Without any quoting or word for "row" at its start, or comment at its end.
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
            let mut text = unquoted(without_side_text(without_comment(whole)));
            if !text.trim_start().starts_with('|') {
                text = without_word_for_row(text);
            }
            if is_gap(text) && !run.is_empty() {
                is_after_gap = true;
                continue;
            }
            if is_gap(text)
                || !(is_like_cells(without_word_for_row(text)) || is_next_row_of_sheet(&run, text))
            {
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

/// `line` up to a `#`, a `//` or an arrow. A `#` that marks a cell of a forum's grid starts no comment.
fn without_comment(line: &str) -> &str {
    let is_highlight = |offset: usize| {
        let (before, after) = (&line[..offset], &line[offset + 1..]);
        let touches_digit =
            before.ends_with(char::is_numeric) || after.starts_with(char::is_numeric);
        let is_within_row =
            after.contains('|') || (words(line).count() == 9 && !line.contains('.'));
        touches_digit && is_within_row
    };
    let hash = line
        .match_indices('#')
        .map(|(offset, _)| offset)
        .find(|&offset| !is_highlight(offset));
    let starts = [hash, line.find(" // "), line.find(" <-")];
    &line[..starts.into_iter().flatten().min().unwrap_or(line.len())]
}

/// `line` up to its right border, if words stand beside that, or the full stop that ends a row in LaTeX.
fn without_side_text(line: &str) -> &str {
    let is_border = |it: char| is_bar(it) || matches!(it, '+' | '─'..='╿');
    if !line.trim_start().starts_with(is_border) {
        return line;
    }
    let inside = line.trim_end_matches(|it| !is_border(it));
    let beside = &line[inside.len()..];
    let is_words = beside.starts_with(' ') && !is_like_cells(beside);
    let ends_latex_row = beside.trim_end() == "." && inside.matches('|').count() > 4;
    if (is_words && inside.trim().chars().count() > 1) || ends_latex_row {
        inside
    } else {
        line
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
    (is_row || is_row_of_fields(text)) && !has_long_word(text)
}

/// Whether `text` is a row of a large grid in which an empty cell has no mark, and so adds nothing to a census.
fn is_row_of_fields(text: &str) -> bool {
    const SMALLEST_WITH_LETTERS: usize = 10;
    let styles = [
        Style::Bars,
        Style::Fields('\t'),
        Style::Fields(','),
        Style::Fields(';'),
    ];
    styles.into_iter().any(|style| {
        let cells = style.split(text);
        cells.len() >= SMALLEST_WITH_LETTERS && cells.iter().all(|cell| cell.len() <= 1)
    })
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
        for word in words(text) {
            if is_blank_word(word) && word.contains(char::is_alphabetic) {
                census.digits_and_blanks += 1;
                continue;
            }
            for character in word.chars() {
                let is_highlight =
                    HIGHLIGHTS.contains(&character) && word.contains(char::is_numeric);
                if character.is_ascii_digit() || is_blank_mark(character) {
                    census.digits_and_blanks += 1;
                } else if !matches!(character, 'u' | '+') && !is_highlight {
                    census.letters += 1;
                    census.letters_seen |= letter_bit(character);
                }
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
            &[
                "9..6..7..",
                "A | 9 . . | 6 O . | 7 . .",
                "u4 +5 123",
                "- - - -",
            ],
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
