//! A cell's address.

use core::fmt;
use core::str::FromStr;

use super::NameError;

/// A row and a column, counted from 0 at the top left.
///
/// People count from 1, so `Cell::new(3, 6)` is shown as `R4C7`, and as `r4c7` with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in `row` and `column`. Numbers over 255 are taken as 255, which is off every grid.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        const fn clamp(number: usize) -> u8 {
            if number > u8::MAX as usize {
                u8::MAX
            } else {
                number as u8
            }
        }
        Self {
            row: clamp(row),
            column: clamp(column),
        }
    }

    /// Every cell of a grid with `size` rows, row by row.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The cell's place in a row-by-row list of a grid with `size` rows, if it is on that grid.
    #[inline]
    pub const fn index(self, size: usize) -> Option<usize> {
        if self.row() < size && self.column() < size {
            self.row().saturating_mul(size).checked_add(self.column())
        } else {
            None
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row() + 1, self.column() + 1);
        if f.alternate() {
            write!(f, "r{row}c{column}")
        } else {
            write!(f, "R{row}C{column}")
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Cell {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        read_cell(text).ok_or_else(|| NameError::new(text, "a cell like r4c7"))
    }
}

fn read_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some(Cell {
        row: read_index(row)?,
        column: read_index(column)?,
    })
}

/// Reads a number counted from 1 as one counted from 0.
pub(super) fn read_index(digits: &str) -> Option<u8> {
    let number: u16 = digits.parse().ok()?;
    u8::try_from(number.checked_sub(1)?).ok()
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn people_count_from_one() {
        let cell = Cell::new(3, 11);
        assert_eq!(format!("{cell} {cell:#}"), "R4C12 r4c12");
        assert_eq!("R4c12".parse(), Ok(cell));
    }

    #[test]
    fn other_text_is_no_cell() {
        for text in ["", "r0c1", "r1", "r1c", "c1r1", "r300c1", "r1c1 "] {
            assert!(text.parse::<Cell>().is_err(), "{text:?}");
        }
    }
}
