//! Everything that follows from one assumption, with the cause of each node.
//!
//! This is unit propagation, breadth first, that keeps its implication graph. It has two moves:
//!
//! - A candidate that is on turns off the other members of its groups.
//! - A candidate that is off turns on the one other member of a group, if just one is left.
//!
//! In a *static* chain, "left" means left in the puzzle. In a *dynamic* one, the candidates that
//! have been turned off are gone, so new strong links appear on the way.
//!
//! A node keeps only its first cause, and a cause names only nodes that were known before. So the
//! graph has no cycle, and a node's proof is the node with all its ancestors.
//!
//! This mirrors `Chaining.doChaining` in the original, whose two moves are `getOnToOff` and
//! `getOffToOn`. A [`Node`] with its [`Cause`] is a `Potential`, and counting a proof's nodes is
//! `ChainingHint.getAncestorCount` and `getNestedComplexity`.

use alloc::vec::Vec;
use core::ops::Range;

use super::bit_set::BitSet;
use super::matrix::{CANDIDATES, FAMILIES, GroupSet, Matrix, members, memberships};
use super::removals::{ChainProof, Removal};

const NODES: usize = 2 * CANDIDATES;

/// A set of nodes, by their numbers.
pub(super) type NodeSet = BitSet<{ NODES.div_ceil(64) }>;

/// That a candidate is on or off. Its number is twice the candidate's, plus one if it is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node(pub(super) usize);

impl Node {
    #[inline]
    pub(super) const fn on(candidate: usize) -> Self {
        Self(2 * candidate + 1)
    }

    #[inline]
    pub(super) const fn off(candidate: usize) -> Self {
        Self(2 * candidate)
    }

    #[inline]
    pub(super) const fn candidate(self) -> usize {
        self.0 / 2
    }

    #[inline]
    pub(super) const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Both this node and its opposite follow, so the assumption is false.
pub(super) struct Conflict(pub(super) Node);

/// Why a node is known.
#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// It is off because this candidate is on.
    WeakLink(u16),
    /// It is on because the rest of this group is off.
    LastInGroup(u16),
    /// It is off by this entry of [`Implications::nested`].
    Nested(u16),
}

/// How a node came to be known.
#[derive(Clone, Copy)]
struct Derivation {
    cause: Cause,
    /// The nodes on one path from the assumption. The proof has at least as many.
    depth: u16,
}

/// A removal that a nested rule found.
struct NestedStep {
    removal: Removal,
    /// Where [`Implications::nested_parents`] has the candidates that had to be off first.
    parents: Range<usize>,
}

/// What the branches of one proof have in common, gathered while their nodes are counted.
pub(super) struct Dependencies {
    pub(super) premises: GroupSet,
    /// The inner chains so far. Each counts once, however many nodes and branches rest on it.
    inner_chains: Vec<ChainProof>,
}

impl Dependencies {
    pub(super) const fn on(premises: GroupSet) -> Self {
        Self {
            premises,
            inner_chains: Vec::new(),
        }
    }

    /// Adds the proof of a nested step, and gives the nodes by which the outer proof grows.
    fn add_inner(&mut self, inner: &ChainProof) -> usize {
        self.premises |= &inner.premises;
        if inner.nodes == 0 || self.inner_chains.contains(inner) {
            return 0;
        }
        self.inner_chains.push(*inner);
        inner.nodes
    }
}

/// The links that propagation may use.
#[derive(Clone, Copy)]
pub(super) struct Propagation {
    /// The families before this one are not used. Leaving out the cells keeps to one value.
    pub(super) first_family: usize,
    /// Whether a candidate that is off leaves its groups.
    pub(super) is_dynamic: bool,
}

/// The state that is needed only while one assumption is followed, and is reused for the next.
pub(super) struct Frontier {
    propagation: Propagation,
    /// The candidates that are left. Only dynamic propagation removes any.
    pub(super) left: Matrix,
    /// The candidates that are off, in the order in which they were found.
    pub(super) queue: Vec<u16>,
    /// The first entry of the queue that is yet to be followed.
    next: usize,
}

impl Frontier {
    pub(super) fn new(start: &Matrix, propagation: Propagation) -> Self {
        Self {
            propagation,
            left: start.clone(),
            queue: Vec::with_capacity(256),
            next: 0,
        }
    }

    #[inline]
    fn restart(&mut self, start: &Matrix) {
        self.left.clone_from(start);
        self.queue.clear();
        self.next = 0;
    }
}

/// The implication graph of one assumption.
///
/// The methods that take `start` must all be given the matrix in which the assumption was made.
pub(super) struct Implications {
    pub(super) known: NodeSet,
    /// By node. The entries of nodes that are not known are stale, and are never read.
    derivations: [Derivation; NODES],
    nested: Vec<NestedStep>,
    nested_parents: Vec<u16>,
}

impl Implications {
    pub(super) const fn new() -> Self {
        let unset = Derivation {
            cause: Cause::Assumed,
            depth: 0,
        };
        Self {
            known: NodeSet::EMPTY,
            derivations: [unset; NODES],
            nested: Vec::new(),
            nested_parents: Vec::new(),
        }
    }

    /// Forgets everything, and starts from `assumption`.
    pub(super) fn assume(
        &mut self,
        assumption: Node,
        start: &Matrix,
        frontier: &mut Frontier,
    ) -> Result<(), Conflict> {
        self.known = NodeSet::EMPTY;
        self.nested.clear();
        self.nested_parents.clear();
        frontier.restart(start);

        self.learn(assumption, Cause::Assumed, 1)?;
        if assumption.is_on() {
            self.turn_off_others(assumption.candidate(), frontier)
        } else {
            frontier.queue.push(assumption.candidate() as u16);
            Ok(())
        }
    }

    /// Follows the queue to its end, but not past a node whose proof has `node_limit` nodes already.
    pub(super) fn propagate(
        &mut self,
        frontier: &mut Frontier,
        node_limit: usize,
    ) -> Result<(), Conflict> {
        while let Some(&off) = frontier.queue.get(frontier.next) {
            frontier.next += 1;
            let off = usize::from(off);
            let depth = self.derivations[Node::off(off).0].depth;
            if usize::from(depth) >= node_limit {
                continue;
            }

            // As in the Explainer, all that `off` turns on is known before any of it is followed.
            // The order decides which cause a node keeps, and so the size of its proof.
            let mut turned_on = [0; FAMILIES];
            let mut count = 0;
            for &membership in &memberships(off)[frontier.propagation.first_family..] {
                let Some(on) = frontier.left.conjugate(membership) else {
                    continue;
                };
                let cause = Cause::LastInGroup(membership.group() as u16);
                if self.learn(Node::on(on), cause, depth + 1)? {
                    turned_on[count] = on;
                    count += 1;
                }
            }

            if frontier.propagation.is_dynamic {
                frontier.left.remove(off);
            }
            for &on in &turned_on[..count] {
                self.turn_off_others(on, frontier)?;
            }
        }
        Ok(())
    }

    /// Turns off a candidate that a nested rule removes from what is left.
    ///
    /// The rule's proof needs its premises to be as small as they are. So the new node's parents
    /// are the members that those groups have lost since `start`.
    pub(super) fn add_nested(
        &mut self,
        removal: Removal,
        start: &Matrix,
        frontier: &mut Frontier,
    ) -> Result<(), Conflict> {
        let node = Node::off(removal.candidate);
        if self.known.contains(node.0) {
            return Ok(());
        }

        let first_parent = self.nested_parents.len();
        for group in removal.proof.premises.iter() {
            let lost = members(group, start.bits(group) & !frontier.left.bits(group));
            self.nested_parents
                .extend(lost.map(|candidate| candidate as u16));
        }
        let cause = Cause::Nested(self.nested.len() as u16);
        self.nested.push(NestedStep {
            removal,
            parents: first_parent..self.nested_parents.len(),
        });

        // The depth counts only the node and the assumption, since it need only be a lower bound.
        frontier.queue.push(removal.candidate as u16);
        self.learn(node, cause, 2)?;
        Ok(())
    }

    /// A cheap lower bound on [`count_nodes`](Self::count_nodes).
    #[inline]
    pub(super) fn depth(&self, node: Node) -> usize {
        self.derivations[node.0].depth.into()
    }

    /// The number of nodes in the proof of a known node. What it rests on is added to `needs`.
    pub(super) fn count_nodes(
        &self,
        node: Node,
        start: &Matrix,
        needs: &mut Dependencies,
    ) -> usize {
        let mut counted = NodeSet::EMPTY;
        self.count_new_nodes(node, start, &mut counted, needs)
    }

    /// Counts `node` and its ancestors, but for those that are `counted` already.
    fn count_new_nodes(
        &self,
        node: Node,
        start: &Matrix,
        counted: &mut NodeSet,
        needs: &mut Dependencies,
    ) -> usize {
        if !counted.insert(node.0) {
            return 0;
        }

        let mut nodes = 1;
        match self.derivations[node.0].cause {
            Cause::Assumed => {}
            Cause::WeakLink(on) => {
                nodes += self.count_new_nodes(Node::on(on.into()), start, counted, needs);
            }
            Cause::LastInGroup(group) => {
                needs.premises.insert(group.into());
                for other in start.members(group.into()) {
                    if other != node.candidate() {
                        nodes += self.count_new_nodes(Node::off(other), start, counted, needs);
                    }
                }
            }
            Cause::Nested(index) => {
                let step = &self.nested[usize::from(index)];
                nodes += needs.add_inner(&step.removal.proof);
                for &off in &self.nested_parents[step.parents.clone()] {
                    nodes += self.count_new_nodes(Node::off(off.into()), start, counted, needs);
                }
            }
        }
        nodes
    }

    /// Turns off the other members of the groups of `on`, and queues them.
    #[inline]
    fn turn_off_others(&mut self, on: usize, frontier: &mut Frontier) -> Result<(), Conflict> {
        let depth = self.derivations[Node::on(on).0].depth + 1;
        for &membership in &memberships(on)[frontier.propagation.first_family..] {
            for other in frontier.left.others(membership) {
                if self.learn(Node::off(other), Cause::WeakLink(on as u16), depth)? {
                    frontier.queue.push(other as u16);
                }
            }
        }
        Ok(())
    }

    /// Records `node`, and tells whether it is new.
    #[inline]
    fn learn(&mut self, node: Node, cause: Cause, depth: u16) -> Result<bool, Conflict> {
        if !self.known.insert(node.0) {
            return Ok(false);
        }
        self.derivations[node.0] = Derivation { cause, depth };
        if self.known.contains(node.opposite().0) {
            return Err(Conflict(node));
        }
        Ok(true)
    }
}
