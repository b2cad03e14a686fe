//! Drawings in which an empty cell is a space, so that only the places of the digits and signs tell the cells.
//!
//! The reader guesses a [`Frame`] from the extent of the text, and accepts it if every token then stands in a place
//! where it may.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, Reading};

use super::draft::{Draft, Outcome};
use super::line::Line;
use super::token::{Dash, Meaning, Token};
use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::size::{LARGEST, SIZES};

/// The columns from one cell to the next, as in `1<2` and `1 < 2`.
const NARROW_PITCH: usize = 2;
const WIDE_PITCH: usize = 4;

/// Text that fits no frame is reported as a damaged drawing if it has signs on this many lines.
const FEWEST_SIGNED_LINES: usize = 3;

/// Reads the drawing whose first line is `start`.
pub(super) fn read<'a>(lines: &'a Lines<'a>, start: &Line<'a>) -> Option<Reading<Futoshiki>> {
    let block = gather(lines.from(start.text));
    if !block.iter().any(Line::has_sign) {
        return None;
    }

    if let Some(frame) = Frame::find(&block) {
        let block = &block[..frame.height()];
        return Some(lines.through(block.last()?.text, frame.to_puzzle(lines, block)));
    }

    if !is_meant_as_drawing(&block) {
        return None;
    }
    let last = block.iter().rfind(|line| !line.is_empty())?;
    let cause = "the cells of this drawing can't be told apart; mark each empty one with a dot";
    Some(lines.through(last.text, Err(lines.fault(start.text, cause))))
}

/// The first lines that hold nothing but digits and signs, as many as the largest drawing can need.
fn gather<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Line<'a>> {
    let mut block = Vec::new();
    for text in lines.take(2 * LARGEST) {
        let Some(line) = Line::new(text, Dash::Decoration) else {
            break;
        };
        if line
            .tokens
            .iter()
            .any(|token| token.is_blank() || token.is_stray())
        {
            break;
        }
        block.push(line);
    }
    block
}

fn is_meant_as_drawing(block: &[Line<'_>]) -> bool {
    let starts_at_once = block.first().is_some_and(|line| !line.is_empty());
    let signed_lines = block.iter().filter(|line| line.has_sign()).count();
    starts_at_once && signed_lines >= FEWEST_SIGNED_LINES
}

/// Where the cells are: on every other line, a `pitch` apart from column `indent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    size: usize,
    pitch: usize,
    indent: usize,
}

impl Frame {
    fn find(block: &[Line<'_>]) -> Option<Self> {
        Self::of_padded(block).or_else(|| Self::of_trimmed(block))
    }

    /// The frame of a drawing whose lines are all padded to the same width.
    fn of_padded(block: &[Line<'_>]) -> Option<Self> {
        let width = block.first()?.width;
        let height = block.iter().take_while(|line| line.width == width).count();
        let size = height.div_ceil(2);

        for pitch in [WIDE_PITCH, NARROW_PITCH] {
            let first_to_last_cell = pitch * (size - 1) + 1;
            for right_margin in [0, 1] {
                let Some(indent) = width.checked_sub(first_to_last_cell + right_margin) else {
                    continue;
                };
                let frame = Self {
                    size,
                    pitch,
                    indent,
                };
                if frame.fits(block) {
                    return Some(frame);
                }
            }
        }
        None
    }

    /// The frame of a drawing without trailing spaces. Only its tokens show how large it is, so they must touch the
    /// first row, the last row and the last column.
    fn of_trimmed(block: &[Line<'_>]) -> Option<Self> {
        let touches_first_row = block.iter().take(2).any(|line| !line.is_empty());
        if !touches_first_row {
            return None;
        }
        let last_line = block.iter().rposition(|line| !line.is_empty())?;
        let last_column = block
            .iter()
            .filter_map(|line| line.tokens.last())
            .map(|token| token.column)
            .max()?;

        let size = last_line.div_ceil(2) + 1;
        for pitch in [NARROW_PITCH, WIDE_PITCH] {
            let frame = Self {
                size,
                pitch,
                indent: 0,
            };
            let is_square = last_column.div_ceil(pitch) + 1 == size;
            if is_square && frame.fits(block) {
                return Some(frame);
            }
        }
        None
    }

    /// The number of lines: the rows, and a line of signs between each two.
    const fn height(self) -> usize {
        2 * self.size - 1
    }

    /// Whether the frame is of a Futoshiki's size, holds a sign, and has a place for every token.
    fn fits(self, block: &[Line<'_>]) -> bool {
        let Some(block) = block.get(..self.height()) else {
            return false;
        };
        let places_every_token = block.iter().enumerate().all(|(index, line)| {
            line.tokens
                .iter()
                .all(|token| self.cell(index, token).is_some())
        });
        SIZES.contains(&self.size) && block.iter().any(Line::has_sign) && places_every_token
    }

    /// The cell that a digit fills, or that is left of a sign or above it. None if the token is out of place.
    fn cell(self, line_index: usize, token: &Token<'_>) -> Option<Cell> {
        let column = token.column.checked_sub(self.indent)?;
        if column > self.pitch * (self.size - 1) {
            return None;
        }

        let is_on_row = line_index.is_multiple_of(2);
        let offset_from_cell = match token.meaning {
            Meaning::Digit if is_on_row => 0,
            Meaning::SidewaysSign(_) if is_on_row => self.pitch / 2,
            Meaning::SidewaysSign(_) | Meaning::UprightSign(_) if !is_on_row => 0,
            _ => return None,
        };
        if column % self.pitch != offset_from_cell {
            return None;
        }
        Some(Cell::new(line_index / 2, column / self.pitch))
    }

    fn to_puzzle<'a>(self, lines: &'a Lines<'a>, block: &[Line<'a>]) -> Outcome {
        let mut draft = Draft::new(lines, self.size, lines.first())?;
        for (index, line) in block.iter().enumerate() {
            let is_on_row = index.is_multiple_of(2);
            for token in &line.tokens {
                let Some(cell) = self.cell(index, token) else {
                    continue;
                };
                match token.meaning.first_end() {
                    None => draft.add_given(cell, token.text)?,
                    Some(_) if is_on_row => draft.add_sign_to_right(cell, token)?,
                    Some(end) => draft.add_sign(cell, Side::Below, end, token.text)?,
                }
            }
        }
        Ok(draft.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    #[test]
    fn a_frame_is_found_from_the_padding_or_from_the_outermost_tokens() {
        let frame = |pitch, indent| {
            Some(Frame {
                size: 4,
                pitch,
                indent,
            })
        };
        let padded = ["  1<     ", &["\n         "; 6].concat()].concat();
        for (text, expected) in [
            (padded.as_str(), frame(NARROW_PITCH, 2)),
            ("1<\n\n\n\n\n\n      2", frame(NARROW_PITCH, 0)),
            ("1 <\n\n\n\n\n\n            2", frame(WIDE_PITCH, 0)),
            // The last column is not touched, a digit stands between two cells, and the first row is not touched.
            ("1<\n\n\n\n\n\n    2", None),
            ("1<\n\n 3\n\n\n\n      2", None),
            ("\n\n1<\n\n\n\n      2", None),
        ] {
            assert_eq!(Frame::find(&gather(text.lines())), expected, "\n{text}");
        }
    }

    #[test]
    fn three_lines_with_signs_are_meant_as_a_drawing() {
        assert_guess(
            |text| is_meant_as_drawing(&gather(text.lines())),
            &["1 <\n v\n  > 2"],
            &["1 <\n v\n2", "\n1 <\n v\n  > 2", "1 <\n v\n. > 2"],
        );
    }
}
