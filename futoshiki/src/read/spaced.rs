//! Drawings in which an empty cell is a space, so that only the places of the marks tell the cells.

use alloc::vec::Vec;

use latin_core::{Cell, Lines};

use super::draft::{Draft, Outcome};
use super::marks::{Dash, Line, Mark, Meaning};
use crate::size::{LARGEST, SIZES};

/// The columns from one cell to the next.
const PITCHES: [usize; 2] = [2, 4];

/// Where the cells are: on every other line, a `pitch` apart from column `indent`.
#[derive(Clone, Copy)]
struct Frame {
    size: usize,
    pitch: usize,
    indent: usize,
}

/// Returns the last line of the drawing that starts at `start`, and what it holds.
pub(super) fn read<'a>(lines: &'a Lines<'a>, start: &Line<'a>) -> Option<(&'a str, Outcome)> {
    let is_spaced = |line: &Line<'_>| {
        !line
            .marks
            .iter()
            .any(|it| it.meaning == Meaning::Blank || it.is_stray())
    };
    let block = lines
        .from(start.text)
        .map_while(|line| Line::new(line, Dash::Decoration).filter(is_spaced));
    let block: Vec<Line<'a>> = block.take(2 * LARGEST).collect();
    if !block.iter().any(Line::has_sign) {
        return None;
    }
    if let Some(frame) = padded(&block).or_else(|| trimmed(&block)) {
        let block = &block[..2 * frame.size - 1];
        return Some((block.last()?.text, frame.to_puzzle(lines, block)));
    }
    let last = block.iter().rfind(|line| !line.marks.is_empty())?;
    let is_drawing =
        block.iter().filter(|line| line.has_sign()).count() > 2 && !start.marks.is_empty();
    let cause = "the cells of this drawing can't be told apart; mark each empty one with a dot";
    is_drawing.then(|| (last.text, Err(lines.fault(start.text, cause))))
}

/// The frame of a drawing whose lines all have the same width.
fn padded(block: &[Line<'_>]) -> Option<Frame> {
    let width = block.first()?.width;
    let size = block
        .iter()
        .take_while(|line| line.width == width)
        .count()
        .div_ceil(2);
    let ends = PITCHES
        .into_iter()
        .rev()
        .flat_map(|pitch| [(pitch, 1), (pitch, 2)]);
    ends.filter_map(|(pitch, end)| {
        Some(Frame {
            size,
            pitch,
            indent: width.checked_sub(pitch * (size - 1) + end)?,
        })
    })
    .find(|frame| frame.fits(block))
}

/// The frame of a drawing without trailing spaces. Its marks must reach the last row and the last column.
fn trimmed(block: &[Line<'_>]) -> Option<Frame> {
    let width = block
        .iter()
        .filter_map(|line| line.marks.last())
        .map(|mark| mark.column)
        .max()?;
    let height = block.iter().rposition(|line| !line.marks.is_empty())?;
    let frames = PITCHES.into_iter().map(|pitch| Frame {
        size: width.div_ceil(pitch) + 1,
        pitch,
        indent: 0,
    });
    let is_anchored = block.iter().take(2).any(|line| !line.marks.is_empty());
    frames
        .filter(|frame| is_anchored && frame.size == height.div_ceil(2) + 1)
        .find(|frame| frame.fits(block))
}

impl Frame {
    fn fits(self, block: &[Line<'_>]) -> bool {
        let Some(block) = block
            .get(..2 * self.size - 1)
            .filter(|_| SIZES.contains(&self.size))
        else {
            return false;
        };
        block.iter().any(Line::has_sign)
            && block
                .iter()
                .enumerate()
                .all(|(y, line)| line.marks.iter().all(|it| self.cell(y, it).is_some()))
    }

    /// The cell that a mark on line `y` fills, or that is left of it or above it. None if it is out of place.
    fn cell(self, y: usize, mark: &Mark<'_>) -> Option<Cell> {
        let x = mark
            .column
            .checked_sub(self.indent)
            .filter(|&x| x <= self.pitch * (self.size - 1))?;
        let offset = match (y % 2, mark.meaning) {
            (
                0,
                Meaning::Sign {
                    is_upright: false, ..
                },
            ) => self.pitch / 2,
            (0, Meaning::Filled) | (1, Meaning::Sign { .. }) => 0,
            _ => return None,
        };
        (x % self.pitch == offset).then(|| Cell::new(y / 2, x / self.pitch))
    }

    fn to_puzzle<'a>(self, lines: &'a Lines<'a>, block: &[Line<'a>]) -> Outcome {
        let mut draft = Draft::new(lines, self.size, lines.first())?;
        for (y, line) in block.iter().enumerate() {
            for (cell, mark) in line
                .marks
                .iter()
                .filter_map(|mark| Some((self.cell(y, mark)?, mark)))
            {
                match mark.meaning {
                    Meaning::Sign {
                        is_first_larger, ..
                    } if y % 2 == 1 => {
                        draft.sign(cell, (1, 0), is_first_larger, mark.text)?;
                    }
                    Meaning::Sign { .. } => draft.sign_beside(cell, mark)?,
                    _ => draft.give(cell, mark.text)?,
                }
            }
        }
        Ok(draft.finish())
    }
}
