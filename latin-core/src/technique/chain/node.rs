//! The statements that a chain's links join.

use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, MAX_SIZE, Value};
use crate::step::Node;

/// The statement that `value` is in one of `cells`. It is a step's [`Node`] in the board's width.
///
/// Most nodes are one candidate. A node of several cells is what the field calls a group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BoardNode<const W: usize> {
    pub(super) cells: Bits<W>,
    pub(super) value: Value,
    // These two follow from `cells`, and are kept because the search asks for them often.
    pub(super) first_cell: usize,
    pub(super) is_group: bool,
}

impl<const W: usize> BoardNode<W> {
    /// The number of slots: one for each value in each cell.
    pub(super) const SLOTS: usize = 64 * W * MAX_SIZE;

    pub(super) fn new(cells: Bits<W>, value: Value) -> Self {
        Self {
            cells,
            value,
            first_cell: cells.first().unwrap_or(0),
            is_group: cells.len() > 1,
        }
    }

    pub(super) fn of(candidate: Candidate) -> Self {
        let cell = Bits::<W>::index(candidate.cell());
        Self {
            cells: Bits::of(cell),
            value: candidate.value(),
            first_cell: cell,
            is_group: false,
        }
    }

    /// The place of the node's first candidate in a table of [`Self::SLOTS`] entries.
    pub(super) fn slot(self) -> usize {
        self.first_cell * MAX_SIZE + self.value.index()
    }

    /// The node's first candidate, which is all of it unless it is a group.
    pub(super) fn first(self) -> Candidate {
        Candidate::new(Bits::<W>::cell(self.first_cell), self.value)
    }

    pub(super) fn cell_set(self) -> CellSet {
        self.cells.into()
    }

    /// Calls `visit` with each open candidate that is false if the node is true: its weak links.
    #[inline]
    pub(super) fn each_excluded(self, board: &Board<'_, W>, mut visit: impl FnMut(Candidate)) {
        for candidate in board
            .places_seeing(self.cells, self.value)
            .holding(self.value)
        {
            visit(candidate);
        }
        // A group does not say which of its cells has the value, so that is all that it excludes.
        if self.is_group {
            return;
        }

        let own = self.first();
        for other in board.candidates_of(self.first_cell) {
            if other != own {
                visit(other);
            }
        }
        for relation in board.rules.relations {
            let Some(related) = relation.other(own.cell()).map(Bits::<W>::index) else {
                continue;
            };
            if !board.open().has(related) {
                continue;
            }
            for other in board.candidates_of(related) {
                if relation.forbids(own, other) {
                    visit(other);
                }
            }
        }
    }
}

impl<const W: usize> From<BoardNode<W>> for Node {
    fn from(node: BoardNode<W>) -> Self {
        Self::new(node.cell_set(), node.value)
    }
}
