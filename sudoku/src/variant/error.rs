//! What can be wrong with a variant's rules.

use latin_core::{Cell, GridError, size_with_article};

use super::Cage;

/// Houses or a cage that a puzzle can't have. The message names the one at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// There is no such size, or a cell is off the grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// No boxes tile a grid of this size, and no regions were given.
    #[error("{} grid has no boxes, so it needs regions", size_with_article(*.0))]
    NoBoxes(usize),
    /// The boxes are not those of the grid, either way round.
    #[error("{a_size} Sudoku has no boxes of {rows} rows by {columns} columns", a_size = size_with_article(*.size))]
    #[non_exhaustive]
    Boxes {
        /// The rows of a box.
        rows: usize,
        /// Its columns.
        columns: usize,
        /// The size of the grid.
        size: usize,
    },
    /// The map of regions does not have one label for each cell.
    #[error("the map of regions has {found} cells, but the grid has {expected}")]
    #[non_exhaustive]
    MapSize {
        /// The cells of the grid.
        expected: usize,
        /// The labels of the map.
        found: usize,
    },
    /// A region does not have one cell for each value.
    #[error("the region that starts at {start} has {found} cells, but needs {expected}")]
    #[non_exhaustive]
    RegionSize {
        /// Its first cell.
        start: Cell,
        /// The size of the grid.
        expected: usize,
        /// Its number of cells.
        found: usize,
    },
    /// Windows were asked for at this size.
    #[error("a Windoku is 9x9, not {0}x{0}")]
    WindokuSize(usize),
    /// A cage was asked for at this size.
    #[error("a Killer is at most 9x9, not {0}x{0}")]
    KillerSize(usize),
    /// A cage has no cell.
    #[error("a cage must have a cell")]
    EmptyCage,
    /// One cage lists this cell twice.
    #[error("a cage names {0} twice")]
    RepeatedCell(Cell),
    /// The cage has more cells than there are values.
    #[error("the cage {0} has more cells than there are different values")]
    CageSize(Cage),
    /// No different values make the cage's sum.
    #[error(
        "the cage {cage} can't be made: its values add up to at least {least} and at most {most}"
    )]
    #[non_exhaustive]
    Sum {
        /// The cage.
        cage: Cage,
        /// The smallest sum for its number of cells.
        least: usize,
        /// The largest.
        most: usize,
    },
    /// The first cage has a cell of the second.
    #[error("the cage {0} overlaps the cage {1}")]
    Overlap(Cage, Cage),
}
