//! A change of a grid's labels and lines, as a value.

use super::TransformError;
use super::permutation::Permutation;
use crate::grid::{Cell, CellSet, Grid, GridError, MAX_SIZE, Position, Value, ValueSet};

/// A way to move the cells of a grid and to relabel its values.
///
/// Start from the [identity](Self::identity), and add one change after another. The same transform then applies to a
/// puzzle, through the puzzle's `transformed`, and to its answer and a player's position. Lines count from 0.
///
/// ```
/// use latin_core::{Grid, Transform};
///
/// let transform = Transform::identity(4)?.swap_rows(0, 1)?.reflect_left_right();
/// let grid: Grid = "12.. .... .... ...4".parse()?;
/// let moved = transform.grid(&grid)?;
/// assert_eq!(moved.to_string(), "......21....4...");
/// assert_eq!(transform.inverse().grid(&moved)?, grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Transform {
    pub(super) size: usize,
    /// Whether rows and columns change places. That comes before they are rearranged.
    pub(super) transposes: bool,
    pub(super) rows: Permutation,
    pub(super) columns: Permutation,
    pub(super) values: Permutation,
}

/// # Building
impl Transform {
    /// The transform that changes nothing in a grid of `size` rows.
    ///
    /// # Errors
    /// The size is not 2 to 16.
    pub fn identity(size: usize) -> Result<Self, TransformError> {
        GridError::check_size(size)?;
        Ok(Self::unchanged(size))
    }

    pub(super) fn unchanged(size: usize) -> Self {
        Self {
            size,
            transposes: false,
            rows: Permutation::identity(),
            columns: Permutation::identity(),
            values: Permutation::identity(),
        }
    }

    /// The number of rows of the grids that it applies to.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Then reflects the grid in the diagonal from its top left, so that rows become columns.
    pub const fn transpose(self) -> Self {
        Self {
            transposes: !self.transposes,
            rows: self.columns,
            columns: self.rows,
            ..self
        }
    }

    /// Then reflects the grid so that its top row becomes the bottom one.
    pub fn reflect_top_bottom(self) -> Self {
        self.move_rows(&Permutation::reversal(self.size))
    }

    /// Then reflects the grid so that its left column becomes the right one.
    pub fn reflect_left_right(self) -> Self {
        self.move_columns(&Permutation::reversal(self.size))
    }

    /// Then turns the grid clockwise by a quarter.
    pub fn rotate(self) -> Self {
        self.transpose().reflect_left_right()
    }

    /// Then swaps two rows.
    ///
    /// # Errors
    /// One is off the grid.
    pub fn swap_rows(self, a: usize, b: usize) -> Result<Self, TransformError> {
        Ok(self.move_rows(&self.swap("row", 1, a, b)?))
    }

    /// Then swaps two columns.
    ///
    /// # Errors
    /// One is off the grid.
    pub fn swap_columns(self, a: usize, b: usize) -> Result<Self, TransformError> {
        Ok(self.move_columns(&self.swap("column", 1, a, b)?))
    }

    /// Then swaps two bands. A band is a row of boxes, which are `height` rows high.
    ///
    /// # Errors
    /// One is off the grid, or bands of that height don't fill it.
    pub fn swap_bands(self, a: usize, b: usize, height: usize) -> Result<Self, TransformError> {
        Ok(self.move_rows(&self.swap("band", height, a, b)?))
    }

    /// Then swaps two stacks. A stack is a column of boxes, which are `width` columns wide.
    ///
    /// # Errors
    /// One is off the grid, or stacks of that width don't fill it.
    pub fn swap_stacks(self, a: usize, b: usize, width: usize) -> Result<Self, TransformError> {
        Ok(self.move_columns(&self.swap("stack", width, a, b)?))
    }

    /// Then turns the value 1 into the first of `labels`, 2 into the second, and so on.
    ///
    /// # Errors
    /// The labels are not the grid's values, each of them once.
    pub fn relabel(self, labels: &[usize]) -> Result<Self, TransformError> {
        let listed: ValueSet = labels.iter().copied().filter_map(Value::new).collect();
        if labels.len() != self.size || listed != ValueSet::up_to(self.size) {
            return Err(TransformError::NotEachValueOnce);
        }
        Ok(self.move_values(&Permutation::from_fn(self.size, |index| labels[index] - 1)))
    }

    /// Then turns the smallest value into the largest, and so on. Signs and sums change to match.
    pub fn reverse_values(self) -> Self {
        self.move_values(&Permutation::reversal(self.size))
    }

    /// This transform, and `next` after it.
    ///
    /// # Errors
    /// The two are for different sizes.
    pub fn then(self, next: &Self) -> Result<Self, TransformError> {
        GridError::check_same_size(self.size, next.size)?;
        let turned = if next.transposes {
            self.transpose()
        } else {
            self
        };
        let moved = turned.move_rows(&next.rows).move_columns(&next.columns);
        Ok(moved.move_values(&next.values))
    }

    /// The transform that undoes this one.
    pub fn inverse(&self) -> Self {
        let moved_back = Self {
            rows: self.rows.inverse(),
            columns: self.columns.inverse(),
            values: self.values.inverse(),
            ..Self::unchanged(self.size)
        };
        if self.transposes {
            moved_back.transpose()
        } else {
            moved_back
        }
    }

    fn swap(
        &self,
        what: &'static str,
        length: usize,
        a: usize,
        b: usize,
    ) -> Result<Permutation, TransformError> {
        Permutation::block_swap(self.size, length, a, b).ok_or(TransformError::OutOfRange { what })
    }

    fn move_rows(mut self, next: &Permutation) -> Self {
        self.rows = self.rows.then(next);
        self
    }

    fn move_columns(mut self, next: &Permutation) -> Self {
        self.columns = self.columns.then(next);
        self
    }

    fn move_values(mut self, next: &Permutation) -> Self {
        self.values = self.values.then(next);
        self
    }
}

/// # Applying
impl Transform {
    /// Where `cell` goes. One that is off the grid stays off it.
    #[inline]
    pub fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = if self.transposes {
            (cell.column(), cell.row())
        } else {
            (cell.row(), cell.column())
        };
        Cell::new(self.rows.image(row), self.columns.image(column))
    }

    /// Where `cells` go.
    pub fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    /// What `value` becomes.
    #[inline]
    pub fn value(&self, value: Value) -> Value {
        Value::at(self.values.image(value.index()))
    }

    /// What `grid` becomes, such as a puzzle's answer.
    ///
    /// # Errors
    /// The grid is of another size.
    pub fn grid(&self, grid: &Grid) -> Result<Grid, TransformError> {
        GridError::check_same_size(self.size, grid.size())?;
        let mut moved = Grid::blank(self.size);
        for entry in grid.filled() {
            moved.set(self.cell(entry.cell()), Some(self.value(entry.value())))?;
        }
        Ok(moved)
    }

    /// What a player's entries and marks become.
    ///
    /// # Errors
    /// The position is of another size.
    pub fn position(&self, position: &Position) -> Result<Position, TransformError> {
        let mut moved = Position::from(self.grid(position.entries())?);
        for (cell, marks) in position.marked() {
            let marks = marks.iter().map(|value| self.value(value)).collect();
            moved.set_marks(self.cell(cell), marks)?;
        }
        Ok(moved)
    }

    /// Whether it turns the smallest value into the largest, and so on.
    #[doc(hidden)]
    pub fn reverses_values(&self) -> bool {
        self.values == Permutation::reversal(self.size)
    }

    /// The same moves of the cells, with the values of `grid` numbered in the order in which they then appear.
    ///
    /// No other relabelling makes the moved grid less. The values that the grid lacks come last.
    pub(super) fn relabelled_to_least(self, grid: &Grid) -> Self {
        let back = self.inverse();
        let in_new_order = Cell::all(self.size).filter_map(|cell| grid.get(back.cell(cell)));

        let mut labels = [0; MAX_SIZE];
        let mut labelled = ValueSet::EMPTY;
        for value in in_new_order.chain(ValueSet::up_to(self.size)) {
            if !labelled.contains(value) {
                labels[value.index()] = labelled.len();
                labelled |= value;
            }
        }
        Self {
            values: Permutation::from_fn(self.size, |index| labels[index]),
            ..self
        }
    }
}
