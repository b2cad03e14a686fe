//! The commonest input by far: a long list of 9x9 puzzles, each as bare cells on a line.
//!
//! Most of the reader's work is on what one line means for another: a title may state a rule, a full grid may be the
//! answer to the puzzle before it, and a grid of digits may be a map of its regions or cages. None of that applies to a
//! line with many empty cells, if nothing is pending and the next line is another such. So all but the last line of
//! such a list are read here, at once.

use crate::grid::Grid;

const CELLS: usize = 81;

/// A map may name one region `0` and one `.`, and neither has more than nine cells.
const MOST_EMPTY_IN_A_MAP: u8 = 18;

/// The bytes of such a line, with its line feed.
pub(super) const LINE_LENGTH: usize = CELLS + 1;

/// The givens of the first line of `text`, if it and the next line are both such puzzles.
pub(super) fn first_of_several(text: &str) -> Option<Grid> {
    let (first, rest) = text.as_bytes().split_first_chunk()?;
    numbers(rest.first_chunk()?)?;
    Grid::from_numbers(&numbers(first)?).ok()
}

/// The number in each cell, unless `line` is anything but digits and dots with many empty cells among them.
fn numbers(line: &[u8; LINE_LENGTH]) -> Option<[u8; CELLS]> {
    let mut numbers = [0; CELLS];
    let (mut empty, mut most) = (0, 0);
    // With no early exit, this compiles to a few vector instructions.
    for (number, &byte) in numbers.iter_mut().zip(line) {
        *number = if byte == b'.' {
            0
        } else {
            byte.wrapping_sub(b'0')
        };
        empty += u8::from(*number == 0);
        most = most.max(*number);
    }
    (line[CELLS] == b'\n' && empty > MOST_EMPTY_IN_A_MAP && most <= 9).then_some(numbers)
}
