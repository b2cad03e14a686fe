//! The graph in which every path is an alternating inference chain.
//!
//! A strong link says "if not this, then that". It comes from a cell with two candidates, or from a
//! house in which a value's places fall into two nodes. A weak link says "if this, then not that",
//! and comes from a shared cell, a shared house or a relation. A chain takes them in turn:
//!
//! ```text
//!     a === b --- c === d --- e === f        not a, so b, so not c, so d, so not e, so f
//! ```
//!
//! So `a` or `f` is true, and a candidate that each of them would rule out is false.
//!
//! The graph's vertices are the strong links, once in each direction. There is an edge from one to
//! another if a weak link joins the end of the first to the start of the second:
//!
//! ```text
//!     [a === b] --> [c === d] --> [e === f]
//!     [f === e] --> [d === c] --> [b === a]        the same chain, read backwards
//! ```
//!
//! A path can't fail to alternate, so an ordinary breadth-first search finds the shortest chain.

use alloc::vec;
use alloc::vec::Vec;

use super::node::BoardNode;
use super::strong_link::StrongLink;
use crate::board::Board;

/// A vertex: the place of a strong link in [`Graph::links`].
pub(super) type LinkId = usize;

/// The same link in the other direction. The two are listed side by side, the even one first.
pub(super) const fn reversed(link: LinkId) -> LinkId {
    link ^ 1
}

/// The strong links of a board, and which can follow which.
pub(super) struct Graph<'a, const W: usize> {
    pub(super) board: &'a Board<'a, W>,
    pub(super) links: Vec<StrongLink<W>>,
    by_start: LinksByStart,
    /// The edges: for each link, the links that can follow it.
    successors: Vec<Vec<LinkId>>,
}

impl<'a, const W: usize> Graph<'a, W> {
    /// The graph of the links that `admits` accepts, with the edges that `follows` accepts.
    pub(super) fn new(
        board: &'a Board<'a, W>,
        admits: impl Fn(&StrongLink<W>) -> bool,
        follows: impl Fn(&StrongLink<W>, &StrongLink<W>) -> bool,
    ) -> Self {
        let mut links = Vec::new();
        StrongLink::each(board, |link| {
            if admits(&link) {
                links.extend([link, link.reversed()]);
            }
        });
        let mut graph = Self {
            board,
            by_start: LinksByStart::new(&links),
            successors: Vec::with_capacity(links.len()),
            links,
        };

        for link in &graph.links {
            let mut successors = Vec::new();
            graph.each_started_by(link.to, |next| {
                if follows(link, &graph.links[next]) {
                    successors.push(next);
                }
            });
            graph.successors.push(successors);
        }
        graph
    }

    /// The work of one search of the whole graph.
    pub(super) fn work(&self) -> usize {
        4 * self.links.len() + self.board.geometry().size
    }

    /// The links that can follow `link`.
    pub(super) fn successors(&self, link: LinkId) -> &[LinkId] {
        &self.successors[link]
    }

    /// Calls `visit` with each link whose start is false if `node` is true.
    pub(super) fn each_started_by(&self, node: BoardNode<W>, mut visit: impl FnMut(LinkId)) {
        let seen = self.board.geometry().common_peers(node.cells);
        node.each_excluded(self.board, |excluded| {
            for &link in self.by_start.get(BoardNode::<W>::of(excluded).slot()) {
                // A group is listed under its first cell, but is false only if all its cells are.
                let start = self.links[link].from;
                if !start.is_group || (start.value == node.value && seen.includes(start.cells)) {
                    visit(link);
                }
            }
        });
    }
}

/// An index of the links by the slot of their start, in two flat lists.
struct LinksByStart {
    /// The links, ordered by slot.
    links: Vec<LinkId>,
    /// The links of slot `n` are `links[offsets[n]..offsets[n + 1]]`.
    offsets: Vec<u32>,
}

impl LinksByStart {
    fn new<const W: usize>(all: &[StrongLink<W>]) -> Self {
        // This is a counting sort. Each slot's count goes after it, and a running sum turns the
        // counts into offsets.
        let mut offsets = vec![0; BoardNode::<W>::SLOTS + 1];
        for link in all {
            offsets[link.from.slot() + 1] += 1;
        }
        for slot in 1..offsets.len() {
            offsets[slot] += offsets[slot - 1];
        }

        let mut links = vec![0; all.len()];
        let mut next_free = offsets.clone();
        for (id, link) in all.iter().enumerate() {
            let place = &mut next_free[link.from.slot()];
            links[*place as usize] = id;
            *place += 1;
        }
        Self { links, offsets }
    }

    fn get(&self, slot: usize) -> &[LinkId] {
        &self.links[self.offsets[slot] as usize..self.offsets[slot + 1] as usize]
    }
}
