//! The game ID of Simon Tatham's Unequal, such as `4:0,2R,0,…`.

use latin_core::{Cell, Lines, Reading};

use super::Kind;
use super::draft::{Draft, Outcome};
use crate::puzzle::Futoshiki;
use crate::sign::SIDES;

/// How far into a line an ID may start. The limit keeps a long line of other puzzles quick to pass over.
const LATEST_START: usize = 120;

/// Two digits and four signs. A longer word after the cells is something else, such as the answer.
const LONGEST_CELL: usize = 6;

struct Id<'a> {
    size: &'a str,
    /// The letters between the size and the colon.
    options: &'a str,
    body: &'a str,
}

pub(super) fn read(lines: &Lines<'_>, kind: Kind) -> Option<Reading<Futoshiki>> {
    let line = lines.first();
    let (id, rest) = Id::find(line)?;
    if kind == Kind::InDoubt && !id.body.contains(char::is_alphabetic) && !id.has_every_cell() {
        return None;
    }
    // What follows is a rating or an answer, unless it is another ID.
    let last = if Id::find(rest).is_some() {
        id.body
    } else {
        line
    };
    Some(lines.through(last, id.to_puzzle(lines)))
}

impl<'a> Id<'a> {
    /// The first ID in `line`, and the text after it.
    fn find(line: &'a str) -> Option<(Self, &'a str)> {
        let start = &line[..line.floor_char_boundary(LATEST_START)];
        start.match_indices(':').find_map(|(colon, _)| {
            let (before, after) = (&line[..colon], line[colon + 1..].trim_start());
            let numbered = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
            let size = &numbered[numbered
                .trim_end_matches(|it: char| it.is_ascii_digit())
                .len()..];
            let (body, rest) = after.split_at(body_length(after));
            let id = Self {
                size,
                options: &before[numbered.len()..],
                body,
            };
            (!size.is_empty() && id.cells().nth(2).is_some()).then_some((id, rest))
        })
    }

    fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.body.split_terminator(',').map(str::trim)
    }

    fn has_every_cell(&self) -> bool {
        self.size
            .parse()
            .is_ok_and(|size: usize| size.checked_mul(size) == Some(self.cells().count()))
    }

    fn to_puzzle(&self, lines: &Lines<'_>) -> Outcome {
        if self.options.starts_with(['a', 'A']) {
            let cause = "this ID is for Unequal's Adjacent mode, whose bars are not inequalities";
            return Err(lines.fault(self.options, cause));
        }
        let size = self
            .size
            .parse()
            .map_err(|_| lines.fault(self.size, "the size must be 4 to 9"))?;
        let mut draft = Draft::new(lines, size, self.size)?;
        let count = self.cells().count();
        if count != size * size {
            let cause = format_args!(
                "the ID has {count} cells, but a {size}x{size} grid has {}",
                size * size
            );
            return Err(lines.fault(self.body, cause));
        }
        for (cell, text) in Cell::all(size).zip(self.cells()) {
            let letters = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
            if letters.len() == text.len() {
                return Err(draft.fault(
                    text,
                    format_args!("{cell} must start with its number, or 0 if empty"),
                ));
            }
            draft.give(cell, &text[..text.len() - letters.len()])?;
            for letter in letters.matches(|_| true) {
                let side = SIDES
                    .iter()
                    .find(|(name, _)| letter.starts_with([*name, name.to_ascii_lowercase()]));
                let unknown = || {
                    draft.fault(
                        letter,
                        format_args!("{cell} has {letter:?}; a sign is U, R, D or L"),
                    )
                };
                draft.sign(cell, side.ok_or_else(unknown)?.1, true, letter)?;
            }
        }
        Ok(draft.finish())
    }
}

/// The length of the cells at the start of `text`. A space belongs to them only between a comma and a short cell.
fn body_length(text: &str) -> usize {
    let mut length = 0;
    for piece in text.split_inclusive(',') {
        let cell = piece.trim_start();
        // A doubled comma ends the ID where a CSV field does.
        if cell == "," {
            break;
        }
        let after = cell.trim_start_matches(char::is_alphanumeric);
        let is_spaced = cell.len() < piece.len();
        let is_cell =
            cell.starts_with(|it: char| it.is_ascii_digit()) && !after.starts_with([':', '.']);
        if after == "," && (is_cell || !is_spaced) && cell.len() <= LONGEST_CELL + 1 {
            length += piece.len();
            continue;
        }
        // Only an ID that is spaced throughout may end in a spaced cell without a comma.
        let may_end = is_cell
            && cell.len() - after.len() <= LONGEST_CELL
            && is_spaced == text[..length].contains(' ');
        return length
            + if may_end {
                piece.len() - after.len()
            } else {
                0
            };
    }
    length
}
