//! The signs between cells.

use latin_core::message::Message;
use latin_core::{Cell, Comparison, Relation};

pub(crate) const SMALLER_THAN: Message = Message::new(
    "smaller-than",
    &[],
    "smaller than",
    " Completes step-relation and step-broken.",
);

pub(crate) static SMALLER: Comparison =
    Comparison::new(SMALLER_THAN.template(), |first, second| first < second)
        .with_key(SMALLER_THAN.key());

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

    /// The sign that has `cell` at that `end`, and `other` at the opposite one.
    pub(crate) const fn with_end(cell: Cell, end: End, other: Cell) -> Self {
        match end {
            End::Narrow => Self::new(cell, other),
            End::Wide => Self::new(other, cell),
        }
    }

    pub(crate) const fn reversed(self) -> Self {
        Self::new(self.larger, self.smaller)
    }

    pub(crate) const fn joins_neighbours(self) -> bool {
        let rows_apart = self.smaller.row().abs_diff(self.larger.row());
        let columns_apart = self.smaller.column().abs_diff(self.larger.column());
        rows_apart + columns_apart == 1
    }
}

/// One end of a sign. The smaller cell is at the narrow end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Narrow,
    Wide,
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
