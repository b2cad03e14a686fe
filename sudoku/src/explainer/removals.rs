//! The removals that one chain rule has found, and what each is rated.
//!
//! The original's `Chaining.getHintList` lists every chain, sorts them by rating and then by
//! nodes, and its solver takes the first. Here the list also bounds the search, as in branch and
//! bound: once a removal is known, no proof that would be rated higher need be finished.

use alloc::vec::Vec;

use super::matrix::{CandidateSet, GroupSet};
use super::tenths::{Tenths, length_bonus, most_nodes_for};

/// What a chain around a proof must know of it.
///
/// Two proofs count as the same chain if they are equal. The original compares their nodes one by
/// one, but the conclusion and the premises all but settle those.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ChainProof {
    /// The candidate that is proved true or false. For a cycle, the one at which it starts.
    pub(super) subject: usize,
    pub(super) nodes: usize,
    /// The groups of which the proof needs one remaining member to be true.
    pub(super) premises: GroupSet,
}

/// A candidate that is proved false.
#[derive(Clone, Copy)]
pub(super) struct Removal {
    pub(super) candidate: usize,
    pub(super) proof: ChainProof,
    rating: Tenths,
}

impl Removal {
    /// A removal by a pattern, which adds no nodes to a chain around it.
    pub(super) const fn by_pattern(candidate: usize, premises: GroupSet) -> Self {
        let proof = ChainProof {
            subject: candidate,
            nodes: 0,
            premises,
        };
        Self {
            candidate,
            proof,
            rating: 0,
        }
    }
}

/// Collects the removals that a finder offers, and tells it which are still worth looking for.
pub(super) struct Removals {
    /// The hardest step so far, below which a cheaper proof gains nothing. None keeps everything.
    floor: Option<Tenths>,
    /// No removal that is rated higher is kept. It falls as easier ones come, down to the floor.
    ceiling: Tenths,
    /// The candidates that have a proof at or below the floor, and so need no other.
    settled: CandidateSet,
    /// This may hold removals that the ceiling has since fallen below.
    found: Vec<Removal>,
}

impl Removals {
    /// Keeps all the removals that are rated up to `floor`, or if there are none, the easiest.
    pub(super) fn easiest(floor: Tenths) -> Self {
        Self {
            floor: Some(floor),
            ..Self::all()
        }
    }

    /// Keeps every removal, as a nested rule must: any of them may help the chain around it.
    pub(super) const fn all() -> Self {
        Self {
            floor: None,
            ceiling: Tenths::MAX,
            settled: CandidateSet::EMPTY,
            found: Vec::new(),
        }
    }

    /// The most nodes that a proof can have and be kept, if its rule is rated from `base`.
    #[inline]
    pub(super) fn node_limit(&self, base: Tenths) -> usize {
        match self.ceiling.checked_sub(base) {
            Some(bonus) => most_nodes_for(bonus),
            None => 0,
        }
    }

    /// Whether another proof against `candidate` could be of use.
    #[inline]
    pub(super) const fn wants(&self, candidate: usize) -> bool {
        !self.settled.contains(candidate)
    }

    /// Offers one proof, which removes all of `candidates`.
    pub(super) fn offer(
        &mut self,
        base: Tenths,
        proof: ChainProof,
        candidates: impl IntoIterator<Item = usize>,
    ) {
        let rating = base + length_bonus(proof.nodes);
        for candidate in candidates {
            if rating > self.ceiling || !self.wants(candidate) {
                continue;
            }
            self.found.push(Removal {
                candidate,
                proof,
                rating,
            });

            if let Some(floor) = self.floor {
                self.ceiling = rating.max(floor);
                if rating <= floor {
                    self.settled.insert(candidate);
                }
            }
        }
    }

    /// The rating of the hardest removal that is kept. None if there is no removal.
    pub(super) fn rating(&self) -> Option<Tenths> {
        self.found
            .iter()
            .map(|removal| removal.rating)
            .filter(|&rating| rating <= self.ceiling)
            .max()
    }

    /// The removals that are kept, easiest first. A candidate may come again with another proof.
    pub(super) fn into_sorted(mut self) -> Vec<Removal> {
        self.found.retain(|removal| removal.rating <= self.ceiling);
        self.found
            .sort_by_key(|removal| (removal.rating, removal.proof.nodes));
        self.found
    }
}
