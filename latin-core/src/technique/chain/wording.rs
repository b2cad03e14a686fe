//! Telling a chain link by link, and saying why each of its removals follows.

use alloc::vec::Vec;

use super::node::BoardNode;
use super::strong_link::StrongLink;
use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet};
use crate::message::{Clause, losses};
use crate::step::Reason;
use crate::technique::words;

/// Two nodes of which at least one is true, and the candidates that either would rule out.
pub(super) struct Dilemma<const W: usize> {
    pub(super) first: BoardNode<W>,
    pub(super) second: BoardNode<W>,
    pub(super) removals: Vec<Candidate>,
}

impl<const W: usize> Dilemma<W> {
    pub(super) fn new(board: &Board<'_, W>, first: BoardNode<W>, second: BoardNode<W>) -> Self {
        let mut by_second = Vec::new();
        second.each_excluded(board, |excluded| by_second.push(excluded));
        let mut removals = Vec::new();
        first.each_excluded(board, |excluded| {
            if by_second.contains(&excluded) {
                removals.push(excluded);
            }
        });
        Self {
            first,
            second,
            removals,
        }
    }

    /// The cells that lose a candidate.
    pub(super) fn targets(&self) -> CellSet {
        self.removals.iter().map(|removal| removal.cell()).collect()
    }

    /// Names the two cases, and then the candidates that go in both.
    pub(super) fn conclude(&self, board: &Board<'_, W>, reason: &mut Reason<'_>) {
        let Self { first, second, .. } = *self;
        let (first_cells, second_cells) = (first.cell_set(), second.cell_set());
        if first == second {
            reason.tell(words::chain_returns(first_cells, first.value));
            return;
        }
        reason.tell(words::chain_ends(
            first_cells,
            first.value,
            second_cells,
            second.value,
        ));

        // A reader sees when two candidates share a cell or a house, but has to be told of a relation or a cage.
        for &relation in board.rules.relations {
            let rules_out = |node: BoardNode<W>, removal| relation.forbids(node.first(), removal);
            let is_used = |&removal: &Candidate| {
                [first, second].into_iter().any(|node| {
                    needs_relation(board, node, BoardNode::of(removal)) && rules_out(node, removal)
                })
            };
            if self.removals.iter().any(is_used) {
                reason.tell(words::rule(relation));
            }
        }
        let mut cages = Vec::new();
        for &removal in &self.removals {
            for end in [first, second] {
                if let Some(cells) = shared_cage(board, end, BoardNode::of(removal))
                    && !cages.contains(&cells)
                {
                    cages.push(cells);
                    reason.tell(words::same_cage(cells));
                }
            }
        }
        for (values, cells) in losses(&self.removals) {
            reason.conclude(words::either_way(cells, values));
        }
    }
}

/// Tells `link` as a move at `depth`. It follows from `previous`, unless it is the first of its chain.
pub(super) fn tell_link<const W: usize>(
    board: &Board<'_, W>,
    previous: Option<BoardNode<W>>,
    link: &StrongLink<W>,
    depth: usize,
    reason: &mut Reason<'_>,
) {
    let StrongLink { from, to, house } = *link;
    if let Some(previous) = previous {
        tell_relation(board, previous, from, depth, reason);
    }

    let cell = Bits::<W>::cell(from.first_cell);
    let house = house.map(|house| board.geometry().name(house));
    let (from_cells, to_cells) = (from.cell_set(), to.cell_set());
    let clause: Clause = match (house, previous) {
        (None, None) => words::first_link_in_cell(cell, from.value, to.value),
        (None, Some(_)) => words::link_in_cell(cell, from.value, to.value),
        (Some(house), None) => words::first_link_in_house(from.value, from_cells, house, to_cells),
        (Some(house), Some(held)) if held.cells == from.cells && held.value != from.value => {
            words::link_after_cell(held.value, cell, from.value, house, to_cells)
        }
        (Some(house), Some(_)) => words::link_in_house(from.value, from_cells, house, to_cells),
    };
    reason.tell(clause.at_depth(depth));
}

/// Names the relation or the cage by which `node` rules out `excluded`, if it takes one.
pub(super) fn tell_relation<const W: usize>(
    board: &Board<'_, W>,
    node: BoardNode<W>,
    excluded: BoardNode<W>,
    depth: usize,
    reason: &mut Reason<'_>,
) {
    let mut relations = board.rules.relations.iter();
    if let Some(&relation) = relations.find(|it| it.forbids(node.first(), excluded.first()))
        && needs_relation(board, node, excluded)
    {
        reason.tell(words::rule(relation).at_depth(depth));
    }
    if let Some(cells) = shared_cage(board, node, excluded) {
        reason.tell(words::same_cage(cells).at_depth(depth));
    }
}

/// The cells of two nodes of one value that are in one cage, if the nodes are in no one house.
fn shared_cage<const W: usize>(
    board: &Board<'_, W>,
    node: BoardNode<W>,
    other: BoardNode<W>,
) -> Option<CellSet> {
    let both = node.cells | other.cells;
    if node.value != other.value || board.geometry().common_houses(both) != 0 {
        return None;
    }
    let cages = board
        .rules
        .constraints
        .iter()
        .filter(|it| it.is_all_different());
    let meets = |cells: CellSet, node: BoardNode<W>| !(cells & node.cell_set()).is_empty();
    let mut shared = cages.map(|cage| cage.cells() & CellSet::from(both));
    shared.find(|&cells| meets(cells, node) && meets(cells, other))
}

/// Whether two nodes that exclude each other share neither a cell, nor a value that they can't both hold.
fn needs_relation<const W: usize>(
    board: &Board<'_, W>,
    node: BoardNode<W>,
    other: BoardNode<W>,
) -> bool {
    let seen = board.geometry().common_peers(node.cells);
    node.cells != other.cells && !(node.value == other.value && seen.includes(other.cells))
}
