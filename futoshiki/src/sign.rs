//! The signs between cells.

use latin_core::{Cell, Comparison, Relation};

static SMALLER: Comparison = Comparison::new("smaller than", |first, second| first < second);

/// The letters that a game ID gives the four neighbours, with their offsets in rows and columns.
pub(crate) const SIDES: [(char, (isize, isize)); 4] =
    [('U', (-1, 0)), ('R', (0, 1)), ('D', (1, 0)), ('L', (0, -1))];

/// Says that one cell holds a smaller number than its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sign {
    smaller: Cell,
    larger: Cell,
}

impl Sign {
    /// The sign whose narrow end points at `smaller`.
    pub const fn new(smaller: Cell, larger: Cell) -> Self {
        Self { smaller, larger }
    }

    /// The cell at the narrow end.
    pub const fn smaller(self) -> Cell {
        self.smaller
    }

    /// The cell at the wide end.
    pub const fn larger(self) -> Cell {
        self.larger
    }

    /// The sign that `relation` stands for, if it is one.
    #[inline]
    pub fn from_relation(relation: Relation) -> Option<Self> {
        let (smaller, larger) = relation.cells();
        relation.is(&SMALLER).then_some(Self { smaller, larger })
    }

    pub(crate) const fn joins_neighbours(self) -> bool {
        let (a, b) = (self.smaller, self.larger);
        a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
    }
}

impl From<Sign> for Relation {
    fn from(sign: Sign) -> Self {
        Self::new(sign.smaller, sign.larger, &SMALLER)
    }
}

/// Why a sign can't be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SignError {
    /// This cell is not on the grid.
    #[error("{0} is off the grid")]
    OffGrid(Cell),
    /// These cells share no side.
    #[error("{0} and {1} are not neighbours, so no sign fits between them")]
    NotNeighbours(Cell, Cell),
    /// The signs would lead from this cell back to itself.
    #[error("the signs form a circle through {0}, which would have to be smaller than itself")]
    Circle(Cell),
}

/// The signs among `relations`.
#[inline]
pub(crate) fn signs(relations: &[Relation]) -> impl Iterator<Item = Sign> + Clone {
    relations.iter().copied().filter_map(Sign::from_relation)
}

/// The cell at `offset` from `cell`, if it is on a grid of `size` rows.
pub(crate) fn neighbour(cell: Cell, (rows, columns): (isize, isize), size: usize) -> Option<Cell> {
    let (row, column) = (
        cell.row().checked_add_signed(rows)?,
        cell.column().checked_add_signed(columns)?,
    );
    (row.max(column) < size).then(|| Cell::new(row, column))
}
