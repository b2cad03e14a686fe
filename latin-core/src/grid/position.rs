//! A player's work on a puzzle.

use alloc::vec;
use alloc::vec::Vec;

use super::{Cell, Grid, GridError, Value, ValueSet};

/// What a player has written so far: entries in pen, and marks in pencil.
///
/// The entries may repeat the puzzle's givens or leave them out.
///
/// ```
/// use latin_core::{Cell, Position, Value, ValueSet};
///
/// let mut position = Position::new(9)?;
/// position.set(Cell::new(0, 2), Value::new(4))?;
/// position.set_marks(Cell::new(0, 3), ValueSet::up_to(2))?;
/// # Ok::<(), latin_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    entries: Grid,
    /// Each cell's marks, row by row.
    marks: Vec<ValueSet>,
}

impl Position {
    /// A position with nothing written, on a grid of `size` rows.
    ///
    /// # Errors
    /// The size is not 2 to 16.
    pub fn new(size: usize) -> Result<Self, GridError> {
        Grid::new(size).map(Self::from)
    }

    /// The number of rows.
    pub const fn size(&self) -> usize {
        self.entries.size()
    }

    /// The values written in pen.
    pub const fn entries(&self) -> &Grid {
        &self.entries
    }

    /// Writes or rubs out the entry in `cell`. Its marks stay, for when the entry is rubbed out.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.entries.set(cell, value)
    }

    /// The pencil marks in `cell`.
    pub fn marks(&self, cell: Cell) -> ValueSet {
        match cell.index(self.size()) {
            Some(index) => self.marks[index],
            None => ValueSet::EMPTY,
        }
    }

    /// Replaces the pencil marks in `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or a mark is larger than the size.
    pub fn set_marks(&mut self, cell: Cell, marks: ValueSet) -> Result<(), GridError> {
        let index = self.entries.index_for(cell, marks.last())?;
        self.marks[index] = marks;
        Ok(())
    }

    /// These entries, with `marks` in the empty cells.
    pub(crate) fn with_marks(entries: Grid, marks: impl Fn(Cell) -> ValueSet) -> Self {
        let marks_if_empty = |cell| match entries.get(cell) {
            Some(_) => ValueSet::EMPTY,
            None => marks(cell),
        };
        Self {
            marks: Cell::all(entries.size()).map(marks_if_empty).collect(),
            entries,
        }
    }

    /// The cells that have marks, with their marks.
    pub(crate) fn marked(&self) -> impl Iterator<Item = (Cell, ValueSet)> {
        Cell::all(self.size())
            .zip(self.marks.iter().copied())
            .filter(|(_, marks)| !marks.is_empty())
    }
}

impl From<Grid> for Position {
    /// The position with these entries and no marks.
    fn from(entries: Grid) -> Self {
        Self {
            marks: vec![ValueSet::EMPTY; entries.as_slice().len()],
            entries,
        }
    }
}
