//! The game ID of Simon Tatham's Solo, such as `2x2:b2_1_2b4_1b3_3_4b`.
//!
//! Before the colon stand the rows and columns of a box, and letters for the variant and the generator's settings.
//! After it, a number is a cell, `a` to `z` are 1 to 26 empty cells, and `_` parts two numbers.

use alloc::format;
use alloc::vec::Vec;

use latin_core::Lines;

use super::cells;
use super::found::{Found, Outcome};
use crate::puzzle::box_shape;

/// As far as a list number or a label may push an ID along the line.
const LATEST_START: usize = 120;

const LARGEST_SIZE: usize = 36;

const VARIANTS: [(char, &str); 3] = [('k', "Killer"), ('j', "Jigsaw"), ('x', "Diagonal")];

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = &line[..line.floor_char_boundary(LATEST_START)];
    let id = start
        .match_indices([':', '#'])
        .find_map(|(mark, _)| GameId::at(line, mark))?;
    let outcome = id.to_record(lines);
    // A label such as `4x4:` may stand before a 4x4 that has x for an empty cell.
    let could_be_label = id.letters.is_empty() && id.body.len() == id.size() && !id.is_seed;
    if outcome.is_err() && could_be_label {
        return Some(Found::Damaged(lines.through(id.body, outcome)));
    }
    Some(Found::Certain(lines.through(id.body, outcome)))
}

struct GameId<'a> {
    settings: &'a str,
    /// The rows and columns of a box. A Jigsaw gives its size and 1.
    shape: (usize, usize),
    /// The settings after the shape.
    letters: &'a str,
    is_seed: bool,
    body: &'a str,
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

    const fn size(&self) -> usize {
        self.shape.0 * self.shape.1
    }

    fn to_record(&self, lines: &Lines<'_>) -> Outcome {
        let refusal = |cause: &str| Err(lines.fault(self.settings, cause));
        if self.is_seed {
            return refusal(
                "this is a random seed of Solo, not a puzzle; copy its game ID, which has a colon",
            );
        }
        if let Some((_, name)) = VARIANTS
            .iter()
            .find(|(letter, _)| self.letters.contains(*letter))
        {
            return refusal(&format!(
                "this ID of Solo is for a {name} Sudoku, whose further rules can't be read"
            ));
        }
        let (size, (rows, columns)) = (self.size(), self.shape);
        if box_shape(size) != Some(self.shape) {
            return refusal(&format!(
                "this ID of Solo has boxes of {rows} rows by {columns} columns, which is not a shape that can be read"
            ));
        }

        // A comma parts the ID from the next field of a table.
        let givens = self.body.split(',').next().unwrap_or_default();
        let found = split_cells(givens, size * size);
        if found.len() != size * size {
            let count = if found.len() < size * size {
                "few"
            } else {
                "many"
            };
            return Err(lines.fault(
                givens,
                format!("this ID of Solo has too {count} cells for {size}x{size}"),
            ));
        }
        cells::read_numbers(lines, &found, size)
    }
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
            ("4j:p,a_b_c_d", "Jigsaw"),
            ("2x2k:p,a_b_c_d,3a4a", "Killer"),
            ("3x2:zj", "3 rows by 2 columns"),
            ("2x2:b2_1_2b4", "too few cells"),
            ("2x2:b2_1_2b4_1b3_3_5b", "R4C2"),
        ]);
    }
}
