//! Cycles and plain forcing chains, counted as the Explainer counts them.
//!
//! These are what the field calls nice loops. A chain starts from a *source* candidate and follows
//! weak and strong links in turn, so its nodes are on and off in turn. It can end in three ways,
//! shown here with `+` for on, `-` for off and `S` for the source:
//!
//! ```text
//! +S -A +B -C +D -S    S turns itself off, so it is false.            6 nodes
//! -S +A -B +C -D +S    S is true, so its cell's other values go.      6 nodes
//! +S -A +B -C +D -E    A cycle, if E off turns S on again. Either     6 nodes
//!                      S, B and D are all true, or A, C and E are.
//! ```
//!
//! The search is breadth first, so the first chain to end is the shortest from its source. One move
//! of it is a weak link and the strong link after it, since a weak link alone leads nowhere.
//!
//! This mirrors `Chaining.getLoopHintList` in the original, with `doCycles`, `doForcingChains` and
//! `createCycleHint`. The base ratings are those of `CycleHint` and `ForcingChainHint`.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use latin_core::{Halt, Meter};

use super::matrix::{
    BOX, CANDIDATES, CELL, CandidateSet, FAMILIES, Matrix, are_weakly_linked, cell_of, memberships,
};
use super::removals::{ChainProof, Removals};
use super::tenths::Tenths;

/// The work charged for each source, and for each link that is reached by assuming it on.
const WORK_PER_SOURCE: usize = 16;
const WORK_PER_LINK: usize = 8;

/// Offers the removals of the cycles and forcing chains in `matrix`.
pub(super) fn find(
    matrix: &Matrix,
    removals: &mut Removals,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for kind in &KINDS {
        if removals.node_limit(kind.cycle_base) == 0 {
            break;
        }
        let mut finder = ChainFinder::new(matrix, kind);
        for source in matrix.undecided() {
            finder.assume_on(source, removals);
            meter.spend(WORK_PER_LINK * finder.queue.len() + WORK_PER_SOURCE)?;
            finder.assume_off(source, removals);
        }
    }
    Ok(())
}

/// The families of groups in which a chain's links may lie, and the ratings that it starts from.
struct ChainKind {
    weak: Range<usize>,
    strong: Range<usize>,
    cycle_base: Tenths,
    /// None if the Explainer looks only for cycles of this kind. Never below `cycle_base`.
    chain_base: Option<Tenths>,
}

/// The kinds, easiest first.
const KINDS: [ChainKind; 3] = [
    // X: one value throughout.
    ChainKind {
        weak: BOX..FAMILIES,
        strong: BOX..FAMILIES,
        cycle_base: 65,
        chain_base: Some(66),
    },
    // Y: from one bivalue cell to the next.
    ChainKind {
        weak: BOX..FAMILIES,
        strong: CELL..BOX,
        cycle_base: 65,
        chain_base: None,
    },
    // Mixed: any link.
    ChainKind {
        weak: CELL..FAMILIES,
        strong: CELL..FAMILIES,
        cycle_base: 70,
        chain_base: Some(70),
    },
];

/// If the candidate `off` is false then `on` is true, for they are the last two of `group`.
#[derive(Clone, Copy)]
struct StrongLink {
    off: u16,
    on: u16,
    group: u16,
}

impl StrongLink {
    const fn reversed(self) -> Self {
        Self {
            off: self.on,
            on: self.off,
            group: self.group,
        }
    }

    fn has_end_in(self, cell: usize) -> bool {
        cell_of(self.off.into()) == cell || cell_of(self.on.into()) == cell
    }
}

/// A chain from the source, as its last strong link and a pointer to the rest.
#[derive(Clone, Copy)]
struct Chain {
    last: StrongLink,
    /// The number of strong links.
    length: u16,
    /// Where the queue has this chain without its last link. It means nothing if the length is 1.
    previous: u16,
}

/// A range of [`ChainFinder::moves`].
#[derive(Clone, Copy, Default)]
struct Span {
    start: u16,
    end: u16,
}

/// The graph of one kind of chain, and the state of a search through it.
struct ChainFinder<'a> {
    matrix: &'a Matrix,
    kind: &'a ChainKind,
    /// For one candidate after another, the strong links that it sets off by being on.
    moves: Vec<StrongLink>,
    /// Where each candidate's moves are.
    spans: [Span; CANDIDATES],
    /// The chains from the present source, shortest first. Those that have been extended stay.
    queue: Vec<Chain>,
    /// The candidates that are known to be on. Only the first chain to reach each is kept.
    reached: CandidateSet,
}

impl<'a> ChainFinder<'a> {
    fn new(matrix: &'a Matrix, kind: &'a ChainKind) -> Self {
        let mut finder = Self {
            matrix,
            kind,
            moves: Vec::with_capacity(1024),
            spans: [Span::default(); CANDIDATES],
            queue: Vec::with_capacity(256),
            reached: CandidateSet::EMPTY,
        };

        // Each candidate is met from many others, so those that lead nowhere are sifted out once.
        let strongly_linked: CandidateSet = matrix
            .undecided()
            .filter(|&candidate| finder.strong_links(candidate).next().is_some())
            .collect();
        for candidate in matrix.undecided() {
            finder.list_moves(candidate, &strongly_linked);
        }
        finder
    }

    /// Lists the moves from `on`, but for those that lead straight back to it.
    #[inline]
    fn list_moves(&mut self, on: usize, strongly_linked: &CandidateSet) {
        let start = self.moves.len() as u16;
        for &membership in &memberships(on)[self.kind.weak.clone()] {
            for off in self.matrix.others(membership) {
                if !strongly_linked.contains(off) {
                    continue;
                }
                for link in self.strong_links(off) {
                    if usize::from(link.on) != on {
                        self.moves.push(link);
                    }
                }
            }
        }
        let end = self.moves.len() as u16;
        self.spans[on] = Span { start, end };
    }

    /// The strong links of this kind from `off`: at most one in each family.
    fn strong_links(&self, off: usize) -> impl Iterator<Item = StrongLink> + use<'a> {
        let matrix = self.matrix;
        memberships(off)[self.kind.strong.clone()]
            .iter()
            .filter_map(move |&membership| {
                Some(StrongLink {
                    off: off as u16,
                    on: matrix.conjugate(membership)? as u16,
                    group: membership.group() as u16,
                })
            })
    }

    /// Looks for a chain that turns `source` off again, and for cycles through it.
    fn assume_on(&mut self, source: usize, removals: &mut Removals) {
        self.restart();

        // A cycle comes back to the source by one of the source's own strong links.
        let mut closing_links = [None; FAMILIES];
        for (slot, link) in closing_links.iter_mut().zip(self.strong_links(source)) {
            *slot = Some(link.reversed());
        }
        let can_close = closing_links[0].is_some();
        if !can_close && self.kind.chain_base.is_none() {
            return;
        }

        self.reached.insert(source);
        self.extend(source, 0, 0);
        let mut index = 0;
        while let Some(&chain) = self.queue.get(index) {
            let on = usize::from(chain.last.on);

            // The source and the node that ends the proof come on top of the links' own.
            let nodes = 2 * usize::from(chain.length) + 2;
            if nodes > removals.node_limit(self.kind.cycle_base) {
                return;
            }
            if let Some(base) = self.kind.chain_base
                && self.turns_off(on, source)
            {
                removals.offer(base, self.proof(source, nodes, index), [source]);
                return;
            }
            for closing in closing_links {
                let Some(closing) = closing else { break };
                if self.turns_off(on, closing.off.into()) {
                    self.offer_cycle(index, closing, removals);
                }
            }

            self.extend(on, chain.length, index);
            index += 1;
        }
    }

    /// Looks for a chain that turns `source` on again.
    fn assume_off(&mut self, source: usize, removals: &mut Removals) {
        let Some(base) = self.kind.chain_base else {
            return;
        };
        self.restart();
        for link in self.strong_links(source) {
            self.enqueue(Chain {
                last: link,
                length: 1,
                previous: 0,
            });
        }

        let mut index = 0;
        while let Some(&chain) = self.queue.get(index) {
            let on = usize::from(chain.last.on);
            let nodes = 2 * usize::from(chain.length);
            if on == source {
                let other_values = self.matrix.others(memberships(source)[CELL]);
                removals.offer(base, self.proof(source, nodes, index), other_values);
                return;
            }

            // A further move adds two nodes.
            if nodes + 2 <= removals.node_limit(base) {
                self.extend(on, chain.length, index);
            }
            index += 1;
        }
    }

    /// Offers the cycle that `closing` makes of the queue's chain at `index`.
    ///
    /// Either the `on` end of every link is true, or the `off` end of every link is. So a candidate
    /// that sees an end of each sort is false. The Explainer removes it only outside the cycle's cells.
    fn offer_cycle(&self, index: usize, closing: StrongLink, removals: &mut Removals) {
        let crosses_itself = self
            .links(index)
            .any(|link| link.off == closing.off || link.on == closing.off);
        if crosses_itself {
            return;
        }

        let cycle = || self.links(index).chain([closing]);
        let seeing_an_on_end = cycle()
            .flat_map(|link| &memberships(link.on.into())[BOX..])
            .flat_map(|&membership| self.matrix.others(membership));
        let removed = seeing_an_on_end.filter(|&candidate| {
            let sees_an_off_end = cycle().any(|link| are_weakly_linked(candidate, link.off.into()));
            sees_an_off_end && !cycle().any(|link| link.has_end_in(cell_of(candidate)))
        });

        let proof = ChainProof {
            subject: closing.on.into(),
            nodes: 2 * cycle().count(),
            premises: cycle().map(|link| link.group.into()).collect(),
        };
        removals.offer(self.kind.cycle_base, proof, removed);
    }

    /// Whether this kind of chain has a weak link from `on` to `candidate`.
    #[inline]
    fn turns_off(&self, on: usize, candidate: usize) -> bool {
        let may_link_in_cell = self.kind.weak.start == CELL;
        are_weakly_linked(on, candidate) && (may_link_in_cell || cell_of(on) != cell_of(candidate))
    }

    fn restart(&mut self) {
        self.queue.clear();
        self.reached = CandidateSet::EMPTY;
    }

    /// Queues each move from `on`, which ends the chain of `length` links at `index`.
    #[inline]
    fn extend(&mut self, on: usize, length: u16, index: usize) {
        let Span { start, end } = self.spans[on];
        for next in start..end {
            self.enqueue(Chain {
                last: self.moves[usize::from(next)],
                length: length + 1,
                previous: index as u16,
            });
        }
    }

    #[inline]
    fn enqueue(&mut self, chain: Chain) {
        if self.reached.insert(chain.last.on.into()) {
            self.queue.push(chain);
        }
    }

    /// The strong links of the queue's chain at `index`, last first.
    fn links(&self, index: usize) -> impl Iterator<Item = StrongLink> {
        let shorter = |chain: &Chain| match chain.length {
            ..=1 => None,
            _ => Some(self.queue[usize::from(chain.previous)]),
        };
        successors(Some(self.queue[index]), shorter).map(|chain| chain.last)
    }

    /// The queue's chain at `index`, as a proof about `source`. Its premises are the groups that
    /// make its links strong.
    fn proof(&self, source: usize, nodes: usize, index: usize) -> ChainProof {
        ChainProof {
            subject: source,
            nodes,
            premises: self.links(index).map(|link| link.group.into()).collect(),
        }
    }
}
