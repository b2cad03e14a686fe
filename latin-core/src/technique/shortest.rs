//! Keeps, of the many instances of a long technique, the shortest for each candidate.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::findings::Want;
use crate::grid::Candidate;

pub(super) struct Shortest<T> {
    only_one: bool,
    bound: usize,
    best: BTreeMap<Candidate, (usize, T)>,
}

impl<T: Clone + Ord> Shortest<T> {
    pub(super) fn new(want: Want) -> Self {
        Self {
            only_one: matches!(want, Want::First | Want::Progress),
            bound: usize::MAX,
            best: BTreeMap::new(),
        }
    }

    /// Only instances shorter than this are still of interest.
    pub(super) const fn bound(&self) -> usize {
        self.bound
    }

    /// Offers an instance that removes `targets`.
    pub(super) fn offer(
        &mut self,
        length: usize,
        targets: impl IntoIterator<Item = Candidate>,
        instance: &T,
    ) {
        for target in targets {
            if length
                < self
                    .best
                    .get(&target)
                    .map_or(self.bound, |best| best.0.min(self.bound))
            {
                if self.only_one {
                    self.bound = length;
                    self.best.clear();
                }
                self.best.insert(target, (length, instance.clone()));
            }
        }
    }

    /// The instances that were kept, shortest first.
    pub(super) fn into_instances(self) -> impl Iterator<Item = T> {
        let mut kept: Vec<_> = self.best.into_values().collect();
        kept.sort_unstable();
        kept.dedup();
        kept.into_iter().map(|(_, instance)| instance)
    }
}
