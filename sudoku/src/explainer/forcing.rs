//! Nishio, cell and region forcing chains, and dynamic chains at each level of nesting.
//!
//! Each candidate is assumed in turn, and its [`Implications`] are worked out. They prove a node in
//! one of three ways. A proof has several branches, and its nodes are summed over them.
//!
//! | Proof | Why the node is true | In the original's `Chaining` |
//! |---|---|---|
//! | Contradiction | Its opposite turns some candidate both on and off | `doBinaryChaining` |
//! | Double | It follows whether some candidate is on or off | `doBinaryChaining` |
//! | Cell or region | It follows from every member of some group | `getMultipleChainsHintList`, `doRegionChainings` |
//!
//! When a nested chain runs dry, it applies other rules to the candidates that are left, and goes
//! on from their removals. That mirrors `Chaining.getAdvancedPotentials`, and the base ratings are
//! those of `Chaining.getDifficulty`.
//!
//! An inner chain's nodes are added to the outer proof's, once for each distinct chain. That mirrors
//! `ChainingHint.getNestedComplexity`.

use alloc::vec::Vec;

use latin_core::{Meter, Scratchpad, SolveError, Technique};

use super::chain;
use super::implications::{Conflict, Dependencies, Frontier, Implications, Node, Propagation};
use super::matrix::{
    BOX, CANDIDATES, CELL, GROUPS, GroupSet, Matrix, candidate_of, group_of, members, memberships,
    number_of,
};
use super::removals::{ChainProof, Removal, Removals};
use super::tenths::Tenths;

/// The work charged for each round of propagation, and for each node that is followed or compared.
const WORK_PER_ROUND: usize = 32;
const WORK_PER_NODE: usize = 8;

/// The work charged for each tier of [`NESTED_PATTERNS`], on top of what its finders charge.
const WORK_PER_TIER: usize = GROUPS;

/// The patterns that a nested chain tries before any inner chain. The first tier that helps is used.
const NESTED_PATTERNS: [&[Technique]; 4] = [
    &[Technique::POINTING, Technique::CLAIMING],
    &[Technique::HIDDEN_PAIR],
    &[Technique::NAKED_PAIR],
    &[Technique::X_WING],
];

/// The fewest nodes in the other branches of a static proof. It has at least three branches, or a
/// plain chain would have been found first, and each has an assumption and a conclusion.
const NODES_IN_OTHER_BRANCHES: usize = 4;

/// A rule that follows assumptions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forcing {
    /// A contradiction, by dynamic chains within one value.
    Nishio,
    /// Cell and region proofs, by static chains.
    Multiple,
    /// All three proofs, by dynamic chains with this level of nesting.
    ///
    /// Level 0 nests nothing. Level 1 nests patterns, 2 also plain chains, and 3 also multiple
    /// chains. Level 4 nests patterns and dynamic chains of level 0, and each higher level also
    /// those of three levels less.
    Dynamic(u16),
}

impl Forcing {
    const fn base(self) -> Tenths {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level,
        }
    }

    const fn is_dynamic(self) -> bool {
        !matches!(self, Self::Multiple)
    }

    /// Offers the removals that the rule proves in `matrix`. Nested patterns are looked for on `pad`.
    pub(super) fn find(
        self,
        pad: &Scratchpad<'_>,
        matrix: &Matrix,
        removals: &mut Removals,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let propagation = Propagation {
            first_family: if self == Self::Nishio { BOX } else { CELL },
            is_dynamic: self.is_dynamic(),
        };
        let mut finder = ForcingFinder {
            rule: self,
            pad,
            matrix,
            removals,
            meter,
            frontier: Frontier::new(matrix, propagation),
        };
        match self {
            Self::Nishio => finder.find_contradictions(),
            Self::Multiple | Self::Dynamic(_) => finder.find_all_proofs(),
        }
    }
}

/// One branch of a proof: a node, and the implications that hold its causes.
#[derive(Clone, Copy)]
struct Branch<'a> {
    implications: &'a Implications,
    end: Node,
}

/// What follows from each candidate being on. It is worked out once, and serves all four groups.
struct ImplicationsIfOn {
    list: Vec<Implications>,
    /// Where each candidate is in the list. An entry is large, so absent candidates get none.
    indices: [Option<u16>; CANDIDATES],
}

impl ImplicationsIfOn {
    fn with_capacity(candidates: usize) -> Self {
        Self {
            list: Vec::with_capacity(candidates),
            indices: [None; CANDIDATES],
        }
    }

    /// Adds an empty entry for `candidate`.
    fn add(&mut self, candidate: usize) -> &mut Implications {
        let index = self.list.len();
        self.indices[candidate] = Some(index as u16);
        self.list.push(Implications::new());
        &mut self.list[index]
    }

    fn get(&self, candidate: usize) -> Option<&Implications> {
        let index = self.indices[candidate]?;
        Some(&self.list[usize::from(index)])
    }
}

struct ForcingFinder<'a, 'p> {
    rule: Forcing,
    pad: &'a Scratchpad<'p>,
    matrix: &'a Matrix,
    removals: &'a mut Removals,
    meter: &'a mut Meter,
    frontier: Frontier,
}

impl ForcingFinder<'_, '_> {
    /// Looks for contradictions alone, so that nothing is kept from one assumption to the next.
    fn find_contradictions(&mut self) -> Result<(), SolveError> {
        let mut implications = Implications::new();
        for candidate in self.matrix.undecided() {
            self.follow(Node::on(candidate), &mut implications)?;
            self.follow(Node::off(candidate), &mut implications)?;
        }
        Ok(())
    }

    /// Looks for cell and region proofs, and for the other two if the rule is dynamic.
    fn find_all_proofs(&mut self) -> Result<(), SolveError> {
        let matrix = self.matrix;
        let mut all_if_on = ImplicationsIfOn::with_capacity(matrix.undecided().count());
        let mut if_off = Implications::new();

        for candidate in matrix.undecided() {
            let if_on = all_if_on.add(candidate);
            self.follow(Node::on(candidate), if_on)?;

            if self.rule.is_dynamic() {
                self.follow(Node::off(candidate), &mut if_off)?;
                // In a bivalue cell, the cell's own proof covers the same two cases.
                if !matrix.is_in_bivalue_cell(candidate) {
                    self.offer_common(&[if_on, &if_off], GroupSet::EMPTY)?;
                }
            }

            // Candidates come lowest first, so a group is ready once its last member is followed.
            for &membership in memberships(candidate) {
                if matrix.is_last(membership) {
                    self.offer_group(membership.group(), &all_if_on)?;
                }
            }
        }
        Ok(())
    }

    /// Works out the implications of `assumption`, and offers its opposite if a dynamic chain
    /// refutes it.
    fn follow(
        &mut self,
        assumption: Node,
        implications: &mut Implications,
    ) -> Result<(), SolveError> {
        let mut node_limit = self.removals.node_limit(self.rule.base());
        if self.rule == Forcing::Multiple {
            node_limit = node_limit.saturating_sub(NODES_IN_OTHER_BRANCHES);
        }

        // Propagation and the nested rules take turns, until a conflict or until nothing is new.
        let mut outcome = implications.assume(assumption, self.matrix, &mut self.frontier);
        loop {
            if outcome.is_ok() {
                outcome = implications.propagate(&mut self.frontier, node_limit);
            }
            let turned_off = self.frontier.queue.len();
            self.meter
                .spend(WORK_PER_NODE * turned_off + WORK_PER_ROUND)?;

            let Forcing::Dynamic(level @ 1..) = self.rule else {
                break;
            };
            if outcome.is_err() {
                break;
            }
            for removal in self.nested_removals(level)? {
                outcome = implications.add_nested(removal, self.matrix, &mut self.frontier);
                if outcome.is_err() {
                    break;
                }
            }
            if self.frontier.queue.len() == turned_off {
                break;
            }
        }

        if let Err(Conflict(node)) = outcome
            && self.rule.is_dynamic()
        {
            let branches = [node, node.opposite()].map(|end| Branch { implications, end });
            self.offer(assumption.opposite(), branches.into_iter(), GroupSet::EMPTY);
        }
        Ok(())
    }

    /// Offers what follows from every member of `group`.
    fn offer_group(&mut self, group: usize, if_on: &ImplicationsIfOn) -> Result<(), SolveError> {
        // The Explainer comes to a group by its first cell, and for static chains it passes over
        // every bivalue cell.
        if !self.rule.is_dynamic()
            && let Some(first) = self.matrix.members(group).next()
            && self.matrix.is_in_bivalue_cell(first)
        {
            return Ok(());
        }

        // The first entry only pads the array, which spares an allocation.
        let mut cases = [&if_on.list[0]; 9];
        let mut count = 0;
        for member in self.matrix.members(group) {
            let Some(implications) = if_on.get(member) else {
                continue;
            };
            cases[count] = implications;
            count += 1;
        }

        let mut premises = GroupSet::EMPTY;
        premises.insert(group);
        self.offer_common(&cases[..count], premises)
    }

    /// Offers each node that follows in all of `cases`, given that `premises` make one of them hold.
    fn offer_common(
        &mut self,
        cases: &[&Implications],
        premises: GroupSet,
    ) -> Result<(), SolveError> {
        if cases.len() < 2 {
            return Ok(());
        }
        let mut common = cases[0].known;
        for case in &cases[1..] {
            common &= &case.known;
        }

        for end in common.iter().map(Node) {
            self.meter.spend(WORK_PER_NODE * cases.len())?;
            let branches = cases
                .iter()
                .map(|&implications| Branch { implications, end });
            self.offer(end, branches, premises);
        }
        Ok(())
    }

    /// Counts the nodes of a proof of `conclusion`, and offers its removals if it is short enough.
    fn offer<'b>(
        &mut self,
        conclusion: Node,
        branches: impl Iterator<Item = Branch<'b>> + Clone,
        premises: GroupSet,
    ) {
        // A candidate that is on is not placed here. Its cell loses its other values.
        let in_cell = memberships(conclusion.candidate())[CELL];
        let lost_values = if conclusion.is_on() {
            self.matrix.other_bits(in_cell)
        } else {
            in_cell.bit
        };
        let removed = members(in_cell.group(), lost_values);

        // Counting is costly, so the total starts as the sum of the branches' depths. One depth
        // after another gives way to the true count, for as long as the total is within the limit.
        let base = self.rule.base();
        let node_limit = self.removals.node_limit(base);
        let mut nodes: usize = branches
            .clone()
            .map(|branch| branch.implications.depth(branch.end))
            .sum();
        if nodes > node_limit || !removed.clone().any(|it| self.removals.wants(it)) {
            return;
        }
        let mut needs = Dependencies::on(premises);
        for Branch { implications, end } in branches {
            nodes -= implications.depth(end);
            nodes += implications.count_nodes(end, self.matrix, &mut needs);
            if nodes > node_limit {
                return;
            }
        }
        let proof = ChainProof {
            subject: conclusion.candidate(),
            nodes,
            premises: needs.premises,
        };
        self.removals.offer(base, proof, removed);
    }

    /// What the first rule that helps at this `level` removes from the candidates that are left.
    fn nested_removals(&mut self, level: u16) -> Result<Vec<Removal>, SolveError> {
        let mut pad = self.pad.clone();
        for &off in &self.frontier.queue {
            if let Some(candidate) = candidate_of(off.into()) {
                pad.remove(candidate);
            }
        }

        match pattern_removals(&mut pad, self.meter) {
            Ok(removals) if removals.is_empty() => {}
            // The assumption is false, which says nothing against the puzzle. Propagation has not
            // met the conflict only because it stopped where a proof would be too long to keep.
            Err(SolveError::NoSolution) => return Ok(Vec::new()),
            found => return found,
        }

        let left = &self.frontier.left;
        let mut removals = Removals::all();
        match level {
            ..=1 => {}
            2 => chain::find(left, &mut removals, self.meter)?,
            3 => {
                chain::find(left, &mut removals, self.meter)?;
                if removals.rating().is_none() {
                    Forcing::Multiple.find(&pad, left, &mut removals, self.meter)?;
                }
            }
            4.. => {
                Forcing::Dynamic(0).find(&pad, left, &mut removals, self.meter)?;
                if level > 4 && removals.rating().is_none() {
                    Forcing::Dynamic(level - 3).find(&pad, left, &mut removals, self.meter)?;
                }
            }
        }
        Ok(removals.into_sorted())
    }
}

/// The removals of the first tier of [`NESTED_PATTERNS`] that has any.
fn pattern_removals(
    pad: &mut Scratchpad<'_>,
    meter: &mut Meter,
) -> Result<Vec<Removal>, SolveError> {
    let mut removals = Vec::new();
    for tier in NESTED_PATTERNS {
        for technique in tier {
            for step in pad.find(technique, meter)? {
                let premises = step.premises().iter().copied();
                let premises = premises.filter_map(group_of).collect();
                for &removed in step.removals() {
                    removals.push(Removal::by_pattern(number_of(removed), premises));
                }
            }
        }
        meter.spend(WORK_PER_TIER)?;
        if !removals.is_empty() {
            break;
        }
    }
    Ok(removals)
}
