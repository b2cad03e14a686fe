//! A square of cells, each empty or holding a value.
//!
//! [`Grid::random_latin_square`] is in `generate/square.rs`, with the walk that draws it.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use smallvec::{SmallVec, smallvec};

use super::{Candidate, Cell, CellSet, GridError, MAX_SIZE, Value};

/// The cells that are held without an allocation: those of a 9x9 grid, rounded up to whole words.
const INLINE_CELLS: usize = 88;

/// The base in which `0`-`9` and `A`-`G` are the digits.
const SYMBOL_RADIX: u32 = MAX_SIZE as u32 + 1;

/// A square of cells, each empty or holding a value: a puzzle's givens, a player's entries or an
/// answer.
///
/// Its text form is the bare cells, row by row, with `.` for an empty one.
///
/// ```
/// use latin_core::{Cell, Grid, Value};
///
/// let mut grid: Grid = "12.. .... .... ...4".parse()?;
/// grid.set(Cell::new(1, 0), Value::new(3))?;
/// assert_eq!(grid.to_string(), "12..3..........4");
/// # Ok::<(), latin_core::GridError>(())
/// ```
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: usize,
    cells: SmallVec<[Option<Value>; INLINE_CELLS]>,
}

impl Grid {
    /// An empty grid of `size` rows.
    ///
    /// # Errors
    /// The size is not 2 to 16.
    pub fn new(size: usize) -> Result<Self, GridError> {
        GridError::check_size(size)?;
        Ok(Self::blank(size))
    }

    /// The grid with these numbers, row by row, where 0 is an empty cell.
    ///
    /// # Errors
    /// The numbers don't make a square of size 2 to 16, or one is larger than the size.
    #[inline]
    pub fn from_numbers(numbers: &[u8]) -> Result<Self, GridError> {
        let size = numbers.len().isqrt();
        if size * size != numbers.len() {
            return Err(GridError::CellCount(numbers.len()));
        }
        let mut grid = Self::new(size)?;

        // The largest number is found without a branch for each cell. Only a bad grid is searched.
        let largest = numbers
            .iter()
            .fold(0, |largest, &number| number.max(largest));
        if usize::from(largest) > size {
            for (cell, &number) in Cell::all(size).zip(numbers) {
                let value = usize::from(number);
                if value > size {
                    return Err(GridError::Value { cell, value, size });
                }
            }
        }

        for (cell, &number) in grid.cells.iter_mut().zip(numbers) {
            *cell = Value::of_checked(number);
        }
        Ok(grid)
    }

    /// An empty grid of a size that is known to be supported.
    pub(crate) fn blank(size: usize) -> Self {
        Self {
            size,
            cells: smallvec![None; size * size],
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The value in `cell`; none if it is empty or off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Value> {
        self.cells[cell.index(self.size)?]
    }

    /// Fills or empties `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        let index = self.index_for(cell, value)?;
        self.cells[index] = value;
        Ok(())
    }

    /// Every cell's content, row by row.
    #[inline]
    pub fn as_slice(&self) -> &[Option<Value>] {
        &self.cells
    }

    /// The filled cells and their values, row by row.
    pub fn filled(&self) -> impl Iterator<Item = Candidate> + Clone {
        Cell::all(self.size)
            .zip(&self.cells)
            .filter_map(|(cell, value)| Some(Candidate::new(cell, (*value)?)))
    }

    /// How many cells are filled.
    pub fn count_filled(&self) -> usize {
        self.cells.iter().filter(|value| value.is_some()).count()
    }

    /// The cells that the two grids fill with different values.
    pub fn differences(&self, other: &Self) -> CellSet {
        let mut differences = CellSet::EMPTY;
        for entry in self.filled() {
            if let Some(value) = other.get(entry.cell())
                && value != entry.value()
            {
                differences |= entry.cell();
            }
        }
        differences
    }

    /// As [`set`](Self::set), for a value that is known to fit. A cell that is off the grid is passed over.
    pub(crate) fn put(&mut self, cell: Cell, value: Option<Value>) {
        if let Some(index) = cell.index(self.size) {
            self.cells[index] = value;
        }
    }

    /// Every cell's content. Whoever writes here keeps the values within the size.
    pub(crate) fn as_mut_slice(&mut self) -> &mut [Option<Value>] {
        &mut self.cells
    }

    /// Where `cell` is stored, provided that it can hold `value`.
    pub(super) fn index_for(&self, cell: Cell, value: Option<Value>) -> Result<usize, GridError> {
        let size = self.size;
        let index = cell.index(size).ok_or(GridError::OffGrid(cell))?;
        match value.map(Value::get) {
            Some(value) if value > size => Err(GridError::Value { cell, value, size }),
            _ => Ok(index),
        }
    }
}

impl Clone for Grid {
    /// One block copy, where the derived form would go cell by cell.
    fn clone(&self) -> Self {
        Self {
            size: self.size,
            cells: SmallVec::from_slice(&self.cells),
        }
    }
}

impl Grid {
    /// Adds the bytes of its text form to `out`, without the cost of a formatter.
    #[doc(hidden)]
    pub fn append_to(&self, out: &mut Vec<u8>) {
        out.extend(self.symbols());
    }

    fn symbols(&self) -> impl ExactSizeIterator<Item = u8> {
        self.cells.iter().map(|&value| Value::symbol(value))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Batches print millions of grids, so this makes one write, with no branch for each cell.
        let mut symbols = [0; MAX_SIZE * MAX_SIZE];
        for (place, symbol) in symbols.iter_mut().zip(self.symbols()) {
            *place = symbol;
        }
        let text = core::str::from_utf8(&symbols[..self.cells.len()]).map_err(|_| fmt::Error)?;
        f.write_str(text)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl FromStr for Grid {
    type Err = GridError;

    /// Reads bare cells. `0` is an empty cell too, and white space is passed over.
    fn from_str(text: &str) -> Result<Self, GridError> {
        let mut numbers = SmallVec::<[u8; MAX_SIZE * MAX_SIZE]>::new();
        for symbol in text.chars() {
            match symbol.to_digit(SYMBOL_RADIX) {
                Some(number) => numbers.push(number as u8),
                None if symbol == '.' => numbers.push(0),
                None if symbol.is_whitespace() => {}
                None => return Err(GridError::Symbol(symbol)),
            }
        }
        Self::from_numbers(&numbers)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn bad_cells_are_named() {
        let fault = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
        assert_eq!(fault("123"), "3 cells do not make a square grid");
        assert_eq!(
            fault("...3"),
            "R2C2 can't hold 3, since the values run from 1 to 2"
        );
        assert!(fault("..h.").starts_with("'h' is no cell"));
        assert!(fault("").starts_with("size 0 is not supported"));
    }

    #[test]
    fn a_refused_edit_changes_nothing() {
        let mut grid = Grid::new(4).unwrap();
        assert!(grid.set(Cell::new(0, 4), Value::new(1)).is_err());
        assert!(grid.set(Cell::new(0, 0), Value::new(5)).is_err());
        assert_eq!(grid.count_filled(), 0);
    }
}
