//! The cells and signs on one line of a drawing.

use smallvec::SmallVec;

use super::token::{Dash, Meaning, Token};
use crate::size::LARGEST;

/// More tokens than this are no row of a grid, even of one that is too large.
const MOST_TOKENS: usize = 40;

/// In bytes, with room for padding and for a border of box-drawing characters.
const LONGEST_LINE: usize = 1000;

/// The cells of the largest row, with a sign in every gap.
const TOKENS_IN_FULL_ROW: usize = 2 * LARGEST - 1;

/// What ends a field when the drawing comes from a spreadsheet.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: SmallVec<[Token<'a>; TOKENS_IN_FULL_ROW]>,
    /// In characters or in fields, like the columns of the tokens.
    pub(super) width: usize,
}

impl<'a> Line<'a> {
    /// None if `text` is too long for a row, or is prose or an ID: it has two stray characters together, or a colon.
    pub(super) fn new(text: &'a str, dash: Dash) -> Option<Self> {
        if starts_like_sudoku_line(text) || text.len() > LONGEST_LINE {
            return None;
        }

        let has_fields = text.contains(SEPARATORS);
        let mut tokens = SmallVec::new();
        let mut column = 0;
        let mut follows_stray = false;
        for (at, character) in text.char_indices() {
            let is_empty_box = character == '[' && text[at + 1..].trim_start().starts_with(']');
            let meaning = if is_empty_box {
                Some(Meaning::Blank)
            } else {
                Meaning::of(character, dash)
            };

            let is_stray = meaning == Some(Meaning::Stray);
            if (is_stray && follows_stray) || character == ':' || tokens.len() > MOST_TOKENS {
                return None;
            }
            follows_stray = is_stray;

            if let Some(meaning) = meaning {
                // A sign above or below `[ ]` lines up with its middle, not with its bracket.
                let to_middle = usize::from(is_empty_box && !has_fields);
                tokens.push(Token {
                    text: &text[at..at + character.len_utf8()],
                    column: column + to_middle,
                    meaning,
                });
            }
            if !has_fields || SEPARATORS.contains(&character) {
                column += 1;
            }
        }

        // The last field has no separator to end it.
        let width = if has_fields { column + 1 } else { column };
        Some(Self {
            text,
            tokens,
            width,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &Token<'a>> {
        self.tokens.iter().filter(|token| !token.is_sign())
    }

    pub(super) fn count_cells(&self) -> usize {
        self.cells().count()
    }

    pub(super) fn has_cells(&self) -> bool {
        self.cells().next().is_some()
    }

    pub(super) fn count_strays(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_stray()).count()
    }

    /// Whether the line is plainly a row of a Futoshiki, even with no others near it.
    pub(super) fn is_signed_row(&self) -> bool {
        let has_sign_between_cells = self
            .tokens
            .windows(3)
            .any(|run| !run[0].is_sign() && run[1].is_sign() && !run[2].is_sign());
        has_sign_between_cells
            && self.tokens.iter().any(Token::is_blank)
            && self.count_strays() == 0
    }

    /// The column of the first cell.
    pub(super) fn indent(&self) -> Option<usize> {
        self.cells().next().map(|cell| cell.column)
    }

    /// The signs. A `>` that starts the line is left out, since that more likely quotes a message.
    fn signs(&self) -> impl Iterator<Item = &Token<'a>> {
        let is_quote =
            |token: &Token<'_>| token.text == ">" && token.text.as_ptr() == self.text.as_ptr();
        self.tokens
            .iter()
            .filter(move |token| token.is_sign() && !is_quote(token))
    }

    pub(super) fn has_sign(&self) -> bool {
        self.signs().next().is_some()
    }

    /// The signs, less the head of a `<--` that ends the line.
    pub(super) fn signs_but_arrow(&self) -> impl Iterator<Item = &Token<'a>> {
        let text = self.text.trim_end();
        let has_arrow = text.ends_with('-') && text.trim_end_matches('-').ends_with('<');
        self.signs()
            .take(self.signs().count().saturating_sub(has_arrow.into()))
    }
}

/// Whether `text` starts with more digits and dots than any row has tokens.
///
/// Lines of Sudoku come by the million when the kind is in doubt, so this turns them away before they are cut up.
pub(super) fn starts_like_sudoku_line(text: &str) -> bool {
    let Some(start) = text.as_bytes().get(..=MOST_TOKENS) else {
        return false;
    };
    // A fold, unlike a search that can stop early, is done many bytes at a time.
    start
        .iter()
        .fold(true, |all, byte| all & matches!(byte, b'.' | b'0'..=b'9'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    fn line(text: &str) -> Line<'_> {
        Line::new(text, Dash::Decoration).unwrap()
    }

    #[test]
    fn prose_and_long_lines_are_no_part_of_a_drawing() {
        assert_guess(
            |text| Line::new(text, Dash::Decoration).is_some(),
            &[". < . . 3", "    v   ^", "", "+---+---+", "1 o . ."],
            &["Puzzle 1", "1 oo . .", &". ".repeat(50)],
        );
    }

    #[test]
    fn a_sudoku_line_is_a_long_stretch_of_digits_and_dots() {
        assert_guess(
            starts_like_sudoku_line,
            &[&"1..".repeat(27), &"0".repeat(41)],
            &[&"0".repeat(40), &"1<.".repeat(27)],
        );
    }

    #[test]
    fn a_signed_row_has_a_blank_and_a_sign_between_two_cells() {
        assert_guess(
            |text| line(text).is_signed_row(),
            &[". < . . .", "2 . .>1", "[ ] < [ ] [3] [ ]"],
            &[". . . .", "1 < 2 3 4", "> . . . .", ". < a . ."],
        );
    }

    #[test]
    fn a_mark_of_quotation_is_no_sign() {
        assert_guess(
            |text| line(text).has_sign(),
            &[". > .", "v", " >", "> . < ."],
            &["> . . . .", ". . . ."],
        );
    }
}
