//! The game ID of Simon Tatham's Solo, such as `2x2:b2_1_2b4_1b3_3_4b`.
//!
//! Before the colon stand the rows and columns of a box, and letters for the variant and the generator's settings.
//! After it, a number is a cell, `a` to `z` are 1 to 26 empty cells, and `_` parts two numbers. A Jigsaw or a Killer has
//! further parts, which `variant::solo` reads.

use alloc::format;
use alloc::vec::Vec;
use core::cmp::Ordering;

use latin_core::backports::prefix;
use latin_core::{Lines, ParseError};

use super::cells;
use super::found::{Found, Outcome};
use super::variant;
use crate::puzzle::box_shape;

/// As far as a list number or a label may push an ID along the line.
const LATEST_START: usize = 120;

const LARGEST_SIZE: usize = 36;

/// The letters for Killer, Jigsaw and Diagonal.
const VARIANTS: [char; 3] = ['k', 'j', 'x'];

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = prefix(line, LATEST_START);
    let id = start
        .match_indices([':', '#'])
        .find_map(|(mark, _)| GameId::at(line, mark))?;
    if id.is_variant() && !id.is_seed {
        return Some(Found::Variant(
            lines.through(id.body, variant::solo::read(lines, &id)),
        ));
    }
    let outcome = id.to_record(lines);
    // A label such as `4x4:` may stand before a 4x4 that has x for an empty cell.
    let could_be_label = id.letters.is_empty() && id.body.len() == id.size() && !id.is_seed;
    if outcome.is_err() && could_be_label {
        return Some(Found::Damaged(lines.through(id.body, outcome)));
    }
    Some(Found::Certain(lines.through(id.body, outcome)))
}

pub(super) struct GameId<'a> {
    pub(super) settings: &'a str,
    /// The rows and columns of a box. A Jigsaw gives its size and 1.
    pub(super) shape: (usize, usize),
    /// The settings after the shape.
    pub(super) letters: &'a str,
    is_seed: bool,
    pub(super) body: &'a str,
}

impl<'a> GameId<'a> {
    /// The ID whose settings end at the byte `mark` of `line`.
    fn at(line: &'a str, mark: usize) -> Option<Self> {
        let settings = line[..mark]
            .rsplit(|it: char| !it.is_ascii_alphanumeric())
            .next()?;
        let (rows, rest) = split_number(settings)?;
        let (columns, letters) = match rest.strip_prefix('x').and_then(split_number) {
            Some(second) => second,
            None => (1, rest.starts_with('j').then_some(rest)?),
        };

        let is_in_body = |it: char| it.is_ascii_alphanumeric() || matches!(it, '_' | ',' | '.');
        let body = line[mark + 1..]
            .split(|it| !is_in_body(it))
            .next()?
            .trim_end_matches(['.', ',']);
        let is_seed = line[mark..].starts_with('#');
        let is_like_body = if is_seed {
            body.len() > 3
        } else {
            body.contains(|it: char| it.is_ascii_lowercase() || it == '_') && !body.contains('.')
        };
        let id = Self {
            settings,
            shape: (rows, columns),
            letters,
            is_seed,
            body,
        };
        (is_like_body && (2..=LARGEST_SIZE).contains(&id.size())).then_some(id)
    }

    pub(super) const fn size(&self) -> usize {
        self.shape.0 * self.shape.1
    }

    fn is_variant(&self) -> bool {
        let (rows, columns) = self.shape;
        let has_tall_boxes = rows > columns && box_shape(self.size()) == Some((columns, rows));
        has_tall_boxes || self.letters.contains(VARIANTS)
    }

    fn to_record(&self, lines: &Lines<'_>) -> Outcome {
        let refusal = |cause: &str| Err(lines.fault(self.settings, cause));
        if self.is_seed {
            return refusal(
                "this is a random seed of Solo, not a puzzle; copy its game ID, which has a colon",
            );
        }
        let (size, (rows, columns)) = (self.size(), self.shape);
        if box_shape(size) != Some(self.shape) {
            return refusal(&format!(
                "this ID of Solo has boxes of {rows} rows by {columns} columns, which is not a shape that can be read"
            ));
        }

        // A comma parts the ID from the next field of a table.
        let givens = self.body.split(',').next().unwrap_or_default();
        cells::read_numbers(lines, &cells_of(lines, givens, size)?, size)
    }
}

/// The text of each cell in one part of an ID.
pub(super) fn cells_of<'a>(
    lines: &Lines<'_>,
    part: &'a str,
    size: usize,
) -> Result<Vec<&'a str>, ParseError> {
    let found = split_cells(part, size * size);
    let count = match found.len().cmp(&(size * size)) {
        Ordering::Equal => return Ok(found),
        Ordering::Less => "few",
        Ordering::Greater => "many",
    };
    let cause = format!("this ID of Solo has too {count} cells for {size}x{size}");
    Err(lines.fault(part, cause))
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let number: u8 = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.into(), rest))
}

/// The cells of `givens`, until there are more than `most`.
fn split_cells(givens: &str, most: usize) -> Vec<&str> {
    let mut found = Vec::new();
    let mut rest = givens;
    while let Some(first) = rest.bytes().next()
        && found.len() <= most
    {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (token, after) = rest.split_at(digits.max(1));
        match first {
            b'_' => {}
            b'a'..=b'z' => found.resize(found.len() + usize::from(first - b'a') + 1, ""),
            _ => found.push(token),
        }
        rest = after;
    }
    found
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{assert_read, assert_refused};

    #[test]
    fn an_id_is_read_with_any_settings() {
        assert_read(
            "..212..41..334..",
            &[
                "2x2:b2_1_2b4_1b3_3_4b",
                "Game ID: 2x2r2db:b2_1_2b4_1b3_3_4b",
                "https://example.org/solo.html#2x2%3Ab2_1_2b4_1b3_3_4b",
                "4x4:xx212xx41xx334xx",
            ],
        );
        assert_read(&(".".repeat(98) + "A1"), &["2x5:zzzt10_1"]);
    }

    #[test]
    fn what_is_no_plain_sudoku_is_named() {
        assert_refused(&[
            ("3x3#123456789012345", "random seed"),
            ("2x2x:b2_1_2b4_1b3_3_4b", "Diagonal"),
            ("3x2:zj", "tall boxes"),
            ("2x6:zj", "2 rows by 6 columns"),
            ("2x2:b2_1_2b4", "too few cells"),
            ("2x2:b2_1_2b4_1b3_3_5b", "R4C2"),
        ]);
    }
}
