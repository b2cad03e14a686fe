//! The game ID of Simon Tatham's Unequal, such as `4:0,2R,0,…`.
//!
//! After the size comes each cell, row by row: its number or 0, and a letter for each neighbour that it is larger than.
//! Before its number, `a` to `z` stand for 1 to 26 cells that are empty and have no letter.

use core::iter;

use latin_core::backports::prefix;
use latin_core::{Cell, Lines, ParseError, Reading, size_with_article};

use super::certainty::Certainty;
use super::draft::{Draft, Outcome};
use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::sign::End;

/// How far into a line an ID may start. The limit keeps a long line of other puzzles quick to pass over.
const LATEST_START: usize = 120;

/// Two digits and four signs. A longer word after the cells is something else, such as the answer.
const LONGEST_CELL: usize = 6;

/// With fewer cells than this, a number and a colon are more likely a time or a label than a damaged ID.
const FEWEST_CELLS: usize = 3;

pub(super) fn read(lines: &Lines<'_>, certainty: Certainty) -> Option<Reading<Futoshiki>> {
    let line = lines.first();
    let id = GameId::find(line)?;
    if certainty == Certainty::InDoubt && !id.is_plainly_futoshiki() {
        return None;
    }

    // What follows is a rating or an answer, unless it is another ID.
    let last = if GameId::find(id.after).is_some() {
        id.body
    } else {
        line
    };
    Some(lines.through(last, id.to_puzzle(lines)))
}

/// The parts of an ID, as slices of its line.
struct GameId<'a> {
    size: &'a str,
    /// The letters between the size and the colon.
    options: &'a str,
    /// The cells, with their commas.
    body: &'a str,
    /// The rest of the line.
    after: &'a str,
}

impl<'a> GameId<'a> {
    /// The first ID in `line`.
    fn find(line: &'a str) -> Option<Self> {
        let start = prefix(line, LATEST_START);
        for (colon, _) in start.match_indices(':') {
            let (before, options) = split_suffix(&line[..colon], |it| it.is_ascii_alphabetic());
            let (_, size) = split_suffix(before, |it| it.is_ascii_digit());
            // Solo's IDs start with `3x3` or `9j`.
            if size.is_empty()
                || options.starts_with('j')
                || before.trim_end_matches(size).ends_with('x')
            {
                continue;
            }

            let rest = line[colon + 1..].trim_start();
            let (body, after) = rest.split_at(body_length(rest));
            let id = Self {
                size,
                options,
                body,
                after,
            };
            if body.split_terminator(',').count() >= FEWEST_CELLS {
                return Some(id);
            }
        }
        None
    }

    fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.body.split_terminator(',').flat_map(|field| {
            let (skipped, cell) = split_skips(field.trim());
            iter::repeat_n("0", skipped).chain(cell)
        })
    }

    /// Whether a sign or the right number of cells sets this apart from a numbered list of numbers.
    fn is_plainly_futoshiki(&self) -> bool {
        self.body.contains(['U', 'R', 'D', 'L', 'u', 'r', 'd', 'l']) || self.has_every_cell()
    }

    fn has_every_cell(&self) -> bool {
        let Ok(size) = self.size.parse::<usize>() else {
            return false;
        };
        size.checked_mul(size) == Some(self.cells().count())
    }

    fn to_puzzle(&self, lines: &Lines<'_>) -> Outcome {
        if self.options.starts_with(['a', 'A']) {
            let cause = "this ID is for Unequal's Adjacent mode, whose bars are not inequalities";
            return Err(lines.fault(self.options, cause));
        }
        let Ok(size) = self.size.parse() else {
            return Err(lines.fault(self.size, "the size must be 4 to 9"));
        };
        let mut draft = Draft::new(lines, size, self.size)?;

        let count = self.cells().count();
        let area = size * size;
        if count != area {
            let cause = format_args!(
                "the ID has {count} cells, but {a_size} grid has {area}",
                a_size = size_with_article(size)
            );
            return Err(lines.fault(self.body, cause));
        }

        for (cell, text) in Cell::all(size).zip(self.cells()) {
            add_cell(&mut draft, cell, text)?;
        }
        Ok(draft.finish())
    }
}

/// How many cells the letters at the start of `field` skip, and the cell after them. A word is a mistyped cell.
fn split_skips(field: &str) -> (usize, Option<&str>) {
    let cell = field.trim_start_matches(|it: char| it.is_ascii_lowercase());
    let letters = &field[..field.len() - cell.len()];
    let skipped = letters
        .bytes()
        .map(|letter| usize::from(letter - b'a') + 1)
        .sum();
    match cell.bytes().next() {
        Some(b'0'..=b'9') => (skipped, Some(cell)),
        None if is_run_of_skips(letters) => (skipped, None),
        _ => (0, Some(field)),
    }
}

/// Whether `word` is the shortest way to skip some cells: any number of `z`, and then one letter.
fn is_run_of_skips(word: &str) -> bool {
    !word.is_empty()
        && word.trim_start_matches('z').len() <= 1
        && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Adds the number and the signs of one cell, such as `2RD`.
fn add_cell(draft: &mut Draft<'_>, cell: Cell, text: &str) -> Result<(), ParseError> {
    let letters = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let digits = &text[..text.len() - letters.len()];
    if digits.is_empty() {
        let cause = format_args!("{cell} must start with its number, or 0 if empty");
        return Err(draft.fault(text, cause));
    }
    draft.add_given(cell, digits)?;

    for (at, character) in letters.char_indices() {
        let letter = &letters[at..at + character.len_utf8()];
        let Some(side) = Side::from_letter(character) else {
            let cause = format_args!("{cell} has {letter:?}; a sign is U, R, D or L");
            return Err(draft.fault(letter, cause));
        };
        draft.add_sign(cell, side, End::Wide, letter)?;
    }
    Ok(())
}

/// Splits `text` before the characters at its end that pass `test`.
fn split_suffix(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.trim_end_matches(test).len())
}

/// The length of the cells at the start of `text`.
///
/// An ID has no closing mark. It may have spaces after its commas and may lack its last comma, so the work is to tell
/// a last cell from a rating, an answer or another ID that follows.
fn body_length(text: &str) -> usize {
    let mut length = 0;
    for piece in text.split_inclusive(',') {
        let field = Field::new(piece);
        if field.is_inner_cell() {
            length += piece.len();
            continue;
        }

        // A last cell without a comma must be spaced as the others are.
        let is_id_spaced = text[..length].contains(' ');
        if field.is_like_cell() && field.is_spaced == is_id_spaced {
            length += piece.len() - field.after.len();
        }
        break;
    }
    length
}

/// The text up to and including a comma, cut after its first word.
struct Field<'a> {
    /// Whether space comes before the word.
    is_spaced: bool,
    /// The letters and digits.
    word: &'a str,
    after: &'a str,
}

impl<'a> Field<'a> {
    fn new(piece: &'a str) -> Self {
        let trimmed = piece.trim_start();
        let after = trimmed.trim_start_matches(char::is_alphanumeric);
        Self {
            is_spaced: trimmed.len() < piece.len(),
            word: &trimmed[..trimmed.len() - after.len()],
            after,
        }
    }

    /// Whether the word is short and has its number, and is neither the size of another ID nor a decimal number.
    fn is_like_cell(&self) -> bool {
        let (skipped, cell) = split_skips(self.word);
        let has_number = cell.is_none_or(|cell| cell.starts_with(|it: char| it.is_ascii_digit()));
        (has_number && (skipped == 0 || !self.is_spaced))
            && self.word.len() <= LONGEST_CELL
            && !self.after.starts_with([':', '.'])
    }

    /// Whether this is a cell and its comma. Any short word right after a comma counts, so that a mistyped cell is
    /// reported as one. An empty field doesn't: a doubled comma ends the ID, as it ends a CSV field.
    fn is_inner_cell(&self) -> bool {
        let is_short_word = (1..=LONGEST_CELL).contains(&self.word.len());
        self.after == "," && is_short_word && (!self.is_spaced || self.is_like_cell())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{assert_guess, assert_read};

    #[test]
    fn an_id_is_a_number_a_colon_and_at_least_three_cells() {
        assert_guess(
            |line| GameId::find(line).is_some(),
            &["4:0,0R,0,", "Game ID: 5dx: 0, 0, 1", "4a:0,0,0"],
            &[
                "4:0,0,",
                "Step 4: r1c1 = 9",
                "at 12:30, 4 May",
                "size:0,0,0,",
                "0,0,0,",
            ],
        );
    }

    #[test]
    fn a_sign_or_a_full_grid_makes_an_id_plain() {
        assert_guess(
            |line| GameId::find(line).unwrap().is_plainly_futoshiki(),
            &["4:0,0R,0,", "4:0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,"],
            &["4:0,0,0,", "1: 5,3,0,0,7,0,0,0,0"],
        );
    }

    #[test]
    fn letters_skip_empty_cells() {
        assert_read(
            "4:2D,0,0,0,0,0L,0,0,0,0,0,0U,0,0,0R,0,",
            &[
                "4:2D,d0L,e0U,b0R,0,",
                "4:2D,d0L,e0U,b0R,a",
                "4:2D,d,0L,e0U,b0R,a,",
            ],
        );
    }

    #[test]
    fn the_cells_end_before_whatever_follows_them() {
        for (text, body) in [
            ("0,2R,0,", "0,2R,0,"),
            ("0,2R,0 hard", "0,2R,0"),
            ("0, 2R, 0", "0, 2R, 0"),
            ("0,oops,0,", "0,oops,0,"),
            ("0,2R,0, 7", "0,2R,0,"),
            ("0,2R,0, hard,", "0,2R,0,"),
            ("0,2R,0,,7,", "0,2R,0,"),
            ("0,2R,0,2.5", "0,2R,0,"),
            ("0,2R,0,4:0,0,", "0,2R,0,"),
            ("0,2R,0,1234341221434321,", "0,2R,0,"),
        ] {
            assert_eq!(&text[..body_length(text)], body, "{text}");
        }
    }
}
