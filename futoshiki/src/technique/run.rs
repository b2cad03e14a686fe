//! A run of signs, and what reading it from one end does to each of its cells.

use latin_core::{Cell, ValueSet, View};
use smallvec::SmallVec;

use super::direction::Direction;
use crate::size::LARGEST;

/// Cells joined by signs that all point the same way, from the smallest up. A run may turn corners.
pub(super) type Run = SmallVec<[Cell; LARGEST]>;

/// What reading a run in one direction does to one of its cells.
#[derive(Clone, Copy)]
pub(super) struct Narrowing {
    pub(super) cell: Cell,
    /// What the cell before it forbids, whether or not this cell has those candidates.
    pub(super) ruled_out: ValueSet,
    /// The candidates that it loses by that. A filled cell loses none.
    pub(super) lost: ValueSet,
    /// The candidates that it keeps, which bound the next cell.
    pub(super) kept: ValueSet,
}

/// Reads `run` in `direction`, and gives its cells in that order.
pub(super) fn narrowings(
    view: &View<'_>,
    direction: Direction,
    run: &[Cell],
) -> impl Iterator<Item = Narrowing> {
    let mut ruled_out = ValueSet::EMPTY;
    (0..run.len()).map(move |index| {
        let cell = match direction {
            Direction::Up => run[index],
            Direction::Down => run[run.len() - 1 - index],
        };
        let values = view.values(cell);
        let lost = if view.is_open(cell) {
            values & ruled_out
        } else {
            ValueSet::EMPTY
        };

        let narrowing = Narrowing {
            cell,
            ruled_out,
            lost,
            kept: values - lost,
        };
        ruled_out = direction.rules_out(narrowing.kept);
        narrowing
    })
}
