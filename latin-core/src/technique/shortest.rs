//! Keeps, of the many instances of a long technique, the shortest for each candidate.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::findings::Want;
use crate::grid::Candidate;

/// The shortest instance for each candidate that can be removed, or the shortest of all if one will do.
pub(super) struct Shortest<T> {
    keeps_one: bool,
    bound: usize,
    best: BTreeMap<Candidate, Kept<T>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kept<T> {
    length: usize,
    instance: T,
}

impl<T: Clone + Ord> Shortest<T> {
    pub(super) const fn new(want: Want) -> Self {
        Self {
            keeps_one: want.is_content_with_one(),
            bound: usize::MAX,
            best: BTreeMap::new(),
        }
    }

    /// Only instances shorter than this are still of interest.
    pub(super) const fn bound(&self) -> usize {
        self.bound
    }

    /// Offers an instance that removes `targets`. Of equally short ones, the first is kept.
    pub(super) fn offer(
        &mut self,
        length: usize,
        targets: impl IntoIterator<Item = Candidate>,
        instance: &T,
    ) {
        for target in targets {
            let to_beat = match self.best.get(&target) {
                Some(kept) => kept.length,
                None => self.bound,
            };
            if length >= to_beat {
                continue;
            }
            if self.keeps_one {
                self.bound = length;
                self.best.clear();
            }
            let instance = instance.clone();
            self.best.insert(target, Kept { length, instance });
        }
    }

    /// The instances that were kept, shortest first, and each once.
    pub(super) fn into_instances(self) -> impl Iterator<Item = T> {
        let mut kept: Vec<Kept<T>> = self.best.into_values().collect();
        kept.sort_unstable();
        kept.dedup();
        kept.into_iter().map(|kept| kept.instance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::candidate;

    fn kept(want: Want) -> Vec<&'static str> {
        let [a, b, c] = [1, 2, 3].map(|number| candidate("r1c1", number));
        let mut shortest = Shortest::new(want);
        shortest.offer(5, [a, b, c], &"long");
        shortest.offer(3, [b, c], &"short");
        shortest.offer(3, [b], &"as short, but later");
        shortest.offer(4, [c], &"longer");
        shortest.offer(1, [], &"of no use");
        shortest.into_instances().collect()
    }

    #[test]
    fn a_list_has_the_shortest_instance_for_each_candidate() {
        assert_eq!(kept(Want::All), ["short", "long"]);
    }

    #[test]
    fn a_solve_takes_the_shortest_of_all() {
        assert_eq!(kept(Want::First), ["short"]);
    }
}
