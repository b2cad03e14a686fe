//! Where a grid's cells are in a figure.

use super::{Path, Point};
use crate::grid::Cell;

/// Rows of unit cells, with or without lanes between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    size: usize,
    /// The gap between neighbouring cells, where a Futoshiki has its signs.
    lane: f32,
    /// The room above and to the left of the cells, where a figure has its labels.
    border: f32,
}

impl Lattice {
    pub(crate) fn new(size: usize, lane: f32) -> Self {
        Self {
            size,
            lane: lane.max(0.0),
            border: 0.0,
        }
    }

    /// The same cells, moved down and to the right by `border`.
    pub(super) fn shifted(self, border: f32) -> Self {
        Self {
            border: self.border + border,
            ..self
        }
    }

    /// The number of rows.
    pub const fn size(self) -> usize {
        self.size
    }

    /// The centre of `cell`.
    pub fn centre(self, cell: Cell) -> Point {
        let along = |index: usize| self.border + index as f32 * (1.0 + self.lane) + 0.5;
        (along(cell.column()), along(cell.row()))
    }

    /// The width of the whole grid, which is also its height.
    pub(super) fn side(self) -> f32 {
        self.size as f32 * (1.0 + self.lane) - self.lane
    }

    /// A square about the centre of each of `cells`. A `side` of 1 fills the cell.
    pub(crate) fn squares(self, cells: impl IntoIterator<Item = Cell>, side: f32) -> Path {
        cells
            .into_iter()
            .map(|cell| Path::square(self.centre(cell), side))
            .collect()
    }
}
