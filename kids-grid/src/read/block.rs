//! A grid written as rows of squares.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use latin_core::{Lines, Reading};

use super::square::{Outcome, Square, assemble, squares_of_line, theme_of};
use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;
use crate::theme::Theme;

/// The sizes of the levels, give or take a slip.
const FIRST_ROW_LENGTHS: RangeInclusive<usize> = 3..=7;

/// Enough for the largest grid with rules and empty lines between its rows.
const MOST_LATER_LINES: usize = 24;

/// No Sudoku has this size, so a grid of it needs no pictures or title to be a child's.
const ODD_SIZE: usize = 5;

pub(super) struct Block<'a> {
    size: usize,
    rows: Vec<Vec<Square<'a>>>,
    last_line: &'a str,
    /// Whether any line has words of different lengths, as a row of pencil marks does.
    has_uneven_words: bool,
}

impl<'a> Block<'a> {
    /// The grid, whole or damaged, that starts on the line `first`.
    pub(super) fn gather(lines: &Lines<'a>, first: &'a str) -> Option<Self> {
        let squares = squares_of_line(first)?;
        let mut sizes = KidsLevel::all().map(KidsLevel::size);
        if let Some(size) = sizes.find(|size| size * size == squares.len()) {
            return Some(Self {
                size,
                rows: squares.chunks(size).map(<[_]>::to_vec).collect(),
                last_line: first,
                has_uneven_words: has_uneven_words(first),
            });
        }
        if !FIRST_ROW_LENGTHS.contains(&squares.len()) {
            return None;
        }

        let mut block = Self {
            size: squares.len(),
            rows: vec![squares],
            last_line: first,
            has_uneven_words: has_uneven_words(first),
        };
        block.add_rows(lines.after(first).take(MOST_LATER_LINES));
        block.is_like_grid().then_some(block)
    }

    /// Takes as many rows as the grid is wide. The first row gives the width, unless the next two outvote it.
    fn add_rows(&mut self, later: impl Iterator<Item = &'a str>) {
        for line in later {
            let Some(row) = squares_of_line(line) else {
                break;
            };
            if row.is_empty() {
                continue;
            }
            self.rows.push(row);
            self.last_line = line;
            self.has_uneven_words |= has_uneven_words(line);
            if let [_, second, third] = &self.rows[..]
                && second.len() == third.len()
            {
                self.size = second.len();
            }
            if self.rows.len() >= self.size {
                break;
            }
        }
    }

    /// A lone row of pictures is a worksheet's key, and so is one that the rows below don't match.
    fn is_like_grid(&self) -> bool {
        let is_first_row_matched =
            self.rows.len() > 1 && self.rows[0].len().abs_diff(self.size) <= 1;
        is_first_row_matched && KidsLevel::all().any(|level| level.size() == self.size)
    }

    /// Whether this can't be a Sudoku.
    pub(super) fn is_plainly_childs(&self) -> bool {
        if self.has_labels() {
            return false;
        }
        self.has_pictures() || (self.size == ODD_SIZE && self.is_square() && !self.has_uneven_words)
    }

    /// Whether the first row and column are the header and the index of a table, with nothing in the corner.
    fn has_labels(&self) -> bool {
        let top = self.rows[0].iter().map(|square| square.text);
        let side = self.rows.iter().map(|row| row[0].text);
        let counts = |labels: [&str; 5]| top.clone().eq(labels);
        top.clone().eq(side)
            && (counts(["", "0", "1", "2", "3"]) || counts(["", "1", "2", "3", "4"]))
    }

    fn has_pictures(&self) -> bool {
        let mut themes = self.rows.iter().flatten().filter_map(Square::theme);
        themes.any(Theme::has_pictures)
    }

    fn is_square(&self) -> bool {
        self.rows.len() == self.size && self.rows.iter().all(|row| row.len() == self.size)
    }

    /// Reads the grid as `titled_level`, or else as the level that it comes nearest to.
    pub(super) fn read(
        &self,
        lines: &Lines<'_>,
        titled_level: Option<KidsLevel>,
    ) -> Reading<KidsGrid> {
        let reading = lines.through(self.last_line, self.to_puzzle(lines, titled_level));
        if self.rows.len() >= self.size {
            reading.whole()
        } else {
            reading
        }
    }

    fn to_puzzle(&self, lines: &Lines<'_>, titled_level: Option<KidsLevel>) -> Outcome {
        let size = titled_level.map_or(self.size, KidsLevel::size);
        for (number, row) in (1..).zip(&self.rows) {
            let count = row.len();
            if count != size {
                let cause = format_args!(
                    "row {number} has {count} squares, not {size}; mark empty ones with a dot"
                );
                return Err(lines.fault(row[0].text, cause));
            }
        }
        let rows = self.rows.len();
        if rows < size {
            let cause = format_args!("the grid ends after row {rows} of {size}");
            return Err(lines.fault(self.last_line, cause));
        }

        let squares = self.rows.concat();
        let empty = squares.iter().filter(|square| square.is_empty()).count();
        let level = titled_level.unwrap_or_else(|| nearest_level(size, empty));
        let theme = theme_of(&squares).unwrap_or(level.theme());
        assemble(lines, level, theme, &squares)
    }
}

fn has_uneven_words(line: &str) -> bool {
    let words = line
        .split([' ', '\t', '|', ',', ';', '[', ']', '"'])
        .filter(|word| !word.is_empty());
    let mut lengths = words.map(|word| word.chars().count());
    let first = lengths.next();
    lengths.any(|length| Some(length) != first)
}

/// The level of this size whose number of empty squares is nearest to `empty`.
fn nearest_level(size: usize, empty: usize) -> KidsLevel {
    let distance = |level: &KidsLevel| {
        let range = level.empty_squares();
        empty.abs_diff(empty.clamp(*range.start(), *range.end()))
    };
    KidsLevel::all()
        .filter(|level| level.size() == size)
        .min_by_key(distance)
        .unwrap_or(KidsLevel::OneToFind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_takes_the_level_that_is_nearest_in_empty_squares() {
        for (size, empty, level) in [(4, 0, 1), (4, 3, 1), (4, 4, 2), (4, 16, 3), (6, 1, 5)] {
            assert_eq!(nearest_level(size, empty).number(), level);
        }
    }
}
