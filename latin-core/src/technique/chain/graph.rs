//! The strong links of a board, and the breadth-first walk along them.
//!
//! A strong link says "if not this, then that". A weak link says "if this, then not that", and leads from the
//! end of one strong link to the start of the next. Taken in turn they make an alternating inference chain:
//!
//! ```text
//!     a === b --- c === d --- e === f        not a, so b, so not c, so d, so not e, so f
//! ```
//!
//! So `a` or `f` is true, and a candidate that each of them would rule out is false.
//!
//! The graph's vertices are the strong links, once in each direction, and its edges are the weak links. Every path is
//! therefore a chain that alternates, and a breadth-first walk finds the shortest. A strong link comes from a cell with
//! two candidates, or from a house in which a value's places fall into two nodes. A node of several cells is what the
//! field calls a group. Weak links come from cells, houses and relations, but a group has only those of houses.

use alloc::vec;
use alloc::vec::Vec;

use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, MAX_SIZE, Value, ones};
use crate::step::{self, Part, Premise, Reason};

/// The claim that `value` is in one of `cells`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node<const W: usize> {
    pub(super) cells: Bits<W>,
    pub(super) value: Value,
    /// The first of the cells, and whether there are more.
    pub(super) cell: usize,
    pub(super) is_group: bool,
}

impl<const W: usize> Node<W> {
    fn new(cells: Bits<W>, value: Value) -> Self {
        Self {
            cells,
            value,
            cell: cells.first().unwrap_or(0),
            is_group: cells.len() > 1,
        }
    }

    pub(super) fn of(candidate: Candidate) -> Self {
        let cell = Bits::<W>::index(candidate.cell());
        Self {
            cells: Bits::of(cell),
            value: candidate.value(),
            cell,
            is_group: false,
        }
    }

    /// A number for the node's first candidate, below [`Self::SLOTS`].
    pub(super) fn slot(self) -> usize {
        self.cell * MAX_SIZE + self.value.index()
    }

    pub(super) const SLOTS: usize = 64 * W * MAX_SIZE;

    pub(super) fn public(self) -> step::Node {
        step::Node::new(self.cells.into(), self.value)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Strong<const W: usize> {
    pub(super) from: Node<W>,
    pub(super) to: Node<W>,
    /// The house that has no other place for the value, or none for a cell with two candidates.
    pub(super) house: Option<usize>,
}

/// Strong links come in pairs: link `n ^ 1` is link `n` backwards.
pub(super) struct Graph<'a, const W: usize> {
    pub(super) board: &'a Board<'a, W>,
    pub(super) links: Vec<Strong<W>>,
    /// The links ordered by their start's slot, and where each slot's begin.
    by_start: Vec<usize>,
    slot_starts: Vec<u32>,
    /// For each link, the links that can follow it.
    onward: Vec<Vec<usize>>,
}

impl<'a, const W: usize> Graph<'a, W> {
    /// The graph of the links that `admits`, in which one can come after another if `follows`.
    pub(super) fn new(
        board: &'a Board<'a, W>,
        admits: impl Fn(&Strong<W>) -> bool,
        follows: impl Fn(&Strong<W>, &Strong<W>) -> bool,
    ) -> Self {
        let mut links = Vec::new();
        each_strong_link(board, |link| {
            if admits(&link) {
                links.extend([
                    link,
                    Strong {
                        from: link.to,
                        to: link.from,
                        ..link
                    },
                ]);
            }
        });
        let mut by_start: Vec<usize> = (0..links.len()).collect();
        by_start.sort_by_key(|&link| links[link].from.slot());
        let mut slot_starts = vec![0; Node::<W>::SLOTS + 1];
        for link in &links {
            slot_starts[link.from.slot() + 1] += 1;
        }
        for slot in 1..slot_starts.len() {
            slot_starts[slot] += slot_starts[slot - 1];
        }
        let mut graph = Self {
            board,
            links,
            by_start,
            slot_starts,
            onward: Vec::new(),
        };
        let onward = |link: &Strong<W>| {
            graph
                .started_by(link.to)
                .filter(|&next| follows(link, &graph.links[next]))
                .collect()
        };
        graph.onward = graph.links.iter().map(onward).collect();
        graph
    }

    /// The work of one walk.
    pub(super) fn work(&self) -> usize {
        4 * self.links.len() + self.board.geometry().size
    }

    /// The open candidates that are false if `node` is true.
    pub(super) fn excluded_by(
        &self,
        node: Node<W>,
    ) -> impl Iterator<Item = Candidate> + Clone + use<'a, W> {
        let board = self.board;
        let own = Candidate::new(Bits::<W>::cell(node.cell), node.value);
        let in_houses = (board.geometry().common_peers(node.cells) & board.places(node.value))
            .holding(node.value);
        let of = move |cell| {
            let index = Bits::<W>::index(cell);
            let values = board
                .values(index)
                .iter()
                .filter(move |_| !node.is_group && board.open().has(index));
            values.map(move |value| Candidate::new(cell, value))
        };
        let related = board.rules.relations.iter().flat_map(move |relation| {
            relation
                .other(own.cell())
                .into_iter()
                .flat_map(of)
                .filter(move |&other| relation.forbids(own, other))
        });
        in_houses
            .chain(of(own.cell()).filter(move |&other| other != own))
            .chain(related)
    }

    /// The links whose start is false if `node` is true.
    pub(super) fn started_by(&self, node: Node<W>) -> impl Iterator<Item = usize> {
        let seen = self.board.geometry().common_peers(node.cells);
        let starting_at = |excluded| {
            let slot = Node::<W>::of(excluded).slot();
            &self.by_start[self.slot_starts[slot] as usize..self.slot_starts[slot + 1] as usize]
        };
        self.excluded_by(node)
            .flat_map(starting_at)
            .copied()
            .filter(move |&link| {
                let start = self.links[link].from;
                // A group is listed under its first cell, but is false only if all of its cells are.
                let is_wholly_seen = || start.value == node.value && seen.includes(start.cells);
                !start.is_group || is_wholly_seen()
            })
    }

    /// Adds `link` to a step, after the weak link from `previous` that leads to it.
    pub(super) fn explain(
        &self,
        previous: Option<Node<W>>,
        link: usize,
        depth: usize,
        reason: &mut Reason<'_>,
    ) {
        let Strong { from, to, house } = self.links[link];
        if let Some(previous) = previous {
            reason.link(step::Link::new(previous.public(), from.public(), false));
        }
        reason.link(step::Link::new(from.public(), to.public(), true));
        reason.cells(Part::Pattern, (from.cells | to.cells).cells());
        let clause = if let Some(house) = house.map(|house| self.board.geometry().name(house)) {
            reason
                .because(Premise::Place(house, from.value))
                .houses(Part::Base, [house]);
            let words = match previous {
                None => "If {0} is not in {1:or}, then {2} has it in {3:or}.",
                Some(_) => "Then {0} is not in {1:or}, so {2} has it in {3:or}.",
            };
            reason
                .say(words)
                .with(from.value)
                .with(CellSet::from(from.cells))
                .with(house)
                .with(CellSet::from(to.cells))
        } else {
            let cell = Bits::<W>::cell(from.cell);
            let words = match previous {
                None => "If {0} is not {1}, then it is {2}.",
                Some(_) => "Then {0} is not {1}, so it is {2}.",
            };
            reason
                .because(cell)
                .say(words)
                .with(cell)
                .with(from.value)
                .with(to.value)
        };
        for _ in 0..depth {
            clause.indent();
        }
    }
}

fn each_strong_link<const W: usize>(board: &Board<'_, W>, mut found: impl FnMut(Strong<W>)) {
    let geometry = board.geometry();
    for cell in board.cells_with(2) {
        if let (Some(a), Some(b)) = (board.values(cell).first(), board.values(cell).last()) {
            found(Strong {
                from: Node::new(Bits::of(cell), a),
                to: Node::new(Bits::of(cell), b),
                house: None,
            });
        }
    }
    for value in board.all_values() {
        for house in ones(board.wanting(value)) {
            let places = board.places(value) & geometry.house(house);
            let mut split = |part: Bits<W>| {
                found(Strong {
                    from: Node::new(part, value),
                    to: Node::new(places & !part, value),
                    house: Some(house),
                });
            };
            let Some(first) = places.first() else {
                continue;
            };
            if places.len() == 2 {
                split(Bits::of(first));
                continue;
            }
            // The places split in two if another house holds some of them, and a third holds the rest.
            let others = places.fold(0, |all, cell| all | geometry.houses_of[cell])
                & !geometry.common_houses(places);
            // The last part that was split off, so that the same split is not found from its other side.
            let mut done = Bits::EMPTY;
            for part in ones(others).map(|other| places & geometry.house(other)) {
                let rest = places & !part;
                if part.len() > 1 && rest != done && geometry.common_houses(rest) & others != 0 {
                    split(part);
                    done = part;
                }
            }
        }
    }
}

/// A breadth-first walk, with room that is kept from one walk to the next.
#[derive(Default)]
pub(super) struct Walk {
    /// Each link reached, in order.
    trail: Vec<Visit>,
    reached: Vec<bool>,
    layer_start: usize,
}

struct Visit {
    link: usize,
    /// The entry of the trail that led here.
    from: Option<usize>,
}

impl Walk {
    /// Starts again, with `first` as the chains of one link.
    pub(super) fn start<const W: usize>(
        &mut self,
        graph: &Graph<'_, W>,
        first: impl Iterator<Item = usize>,
    ) {
        self.reached.resize(graph.links.len(), false);
        for visit in self.trail.drain(..) {
            self.reached[visit.link] = false;
        }
        self.layer_start = 0;
        for link in first {
            self.reach(link, None);
        }
    }

    /// Makes every chain one link longer. False if none can be.
    pub(super) fn advance<const W: usize>(&mut self, graph: &Graph<'_, W>) -> bool {
        let layer = self.layer_start..self.trail.len();
        self.layer_start = layer.end;
        for entry in layer {
            for &next in &graph.onward[self.trail[entry].link] {
                self.reach(next, Some(entry));
            }
        }
        self.trail.len() > self.layer_start
    }

    /// The longest chains so far: each one's entry and its last link.
    pub(super) fn ends(&self) -> impl Iterator<Item = (usize, usize)> {
        (self.layer_start..).zip(
            self.trail[self.layer_start..]
                .iter()
                .map(|visit| visit.link),
        )
    }

    /// The chain of `entry` backwards: the same argument from its other end.
    pub(super) fn reversed(&self, entry: usize) -> Vec<usize> {
        let entries = core::iter::successors(Some(entry), |&entry| self.trail[entry].from);
        entries.map(|entry| self.trail[entry].link ^ 1).collect()
    }

    fn reach(&mut self, link: usize, from: Option<usize>) {
        if !core::mem::replace(&mut self.reached[link], true) {
            self.trail.push(Visit { link, from });
        }
    }
}
