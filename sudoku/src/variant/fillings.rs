//! The ways to fill a cage from its cells' candidates.
//!
//! The cells are filled in order, depth first. How a filling can go on depends only on the set of values that it has
//! taken, since that gives both the next cell and the rest of the sum. So each of the 512 sets is explored once, where a
//! cage of nine cells has 362,880 fillings.

use latin_core::ValueSet;
use smallvec::SmallVec;

use super::combinations::{MOST_VALUES, values_in_combinations};

/// No sum has more combinations.
const MOST_COMBINATIONS: usize = 12;

/// What all the fillings of one cage come to.
pub(super) struct Fillings {
    /// For each cell, the values that it has in some filling.
    supported: [ValueSet; MOST_VALUES],
    /// The sets of values of the fillings.
    combinations: SmallVec<[ValueSet; MOST_COMBINATIONS]>,
}

struct Explorer<'a> {
    candidates: &'a [ValueSet],
    /// For each set of values that has been explored, by its number, whether a filling starts with it.
    leads_to_filling: [Option<bool>; 1 << MOST_VALUES],
    fillings: Fillings,
}

/// The start of a filling.
#[derive(Clone, Copy)]
struct Start {
    /// The cells that it has filled.
    length: usize,
    taken: ValueSet,
    /// A number for `taken`, with a bit for each value.
    number: usize,
    /// What the other cells must add up to.
    rest: usize,
}

impl Fillings {
    /// The fillings with different values that add up to `sum`.
    pub(super) fn of(candidates: &[ValueSet], sum: usize) -> Self {
        let mut explorer = Explorer {
            candidates,
            leads_to_filling: [None; _],
            fillings: Self {
                supported: [ValueSet::EMPTY; _],
                combinations: SmallVec::new(),
            },
        };
        explorer.explore(Start {
            length: 0,
            taken: ValueSet::EMPTY,
            number: 0,
            rest: sum,
        });
        explorer.fillings
    }

    /// For each cell in turn, the values that it has in some filling.
    pub(super) fn supported(&self) -> impl Iterator<Item = ValueSet> + Clone + use<> {
        self.supported.into_iter()
    }

    /// The sets of values that the fillings have.
    pub(super) fn combinations(&self) -> &[ValueSet] {
        &self.combinations
    }
}

impl Explorer<'_> {
    /// Notes every filling that goes on from `start`. True if there is one.
    fn explore(&mut self, start: Start) -> bool {
        let Some(&candidates) = self.candidates.get(start.length) else {
            // The last value was chosen to make the sum.
            self.fillings.combinations.push(start.taken);
            return true;
        };

        let cells_left = self.candidates.len() - start.length;
        let choices = (candidates - start.taken) & values_in_combinations(cells_left, start.rest);
        let mut has_filling = false;
        for value in choices {
            let next = Start {
                length: start.length + 1,
                taken: start.taken | value,
                number: start.number | (1 << value.index()),
                rest: start.rest - value.get(),
            };
            let leads_to_filling = match self.leads_to_filling[next.number] {
                Some(known) => known,
                None => self.explore(next),
            };
            self.leads_to_filling[next.number] = Some(leads_to_filling);
            if leads_to_filling {
                self.fillings.supported[start.length] |= value;
                has_filling = true;
            }
        }
        has_filling
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use latin_core::Value;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Every choice of different values, one by one.
    fn every_filling(candidates: &[ValueSet]) -> Vec<Vec<Value>> {
        let mut fillings = vec![vec![]];
        for &values in candidates {
            let longer = |start: Vec<Value>| {
                let unused = values - start.iter().copied().collect::<ValueSet>();
                unused.iter().map(move |it| [&start[..], &[it]].concat())
            };
            fillings = fillings.into_iter().flat_map(longer).collect();
        }
        fillings
    }

    #[test]
    fn they_are_those_of_a_plain_enumeration() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut with_a_filling = 0;
        for _ in 0..500 {
            let count = rng.random_range(1..=5);
            let sum = rng.random_range(2 * count..=8 * count);
            let mut some_values = || ValueSet::up_to(9).iter().filter(|_| rng.random()).collect();
            let candidates: Vec<ValueSet> = (0..count).map(|_| some_values()).collect();
            let mut expected = every_filling(&candidates);
            expected.retain(|it| it.iter().map(|value| value.get()).sum::<usize>() == sum);
            with_a_filling += usize::from(!expected.is_empty());

            let fillings = Fillings::of(&candidates, sum);
            for (at, supported) in fillings.supported().take(count).enumerate() {
                assert_eq!(supported, expected.iter().map(|it| it[at]).collect());
            }
            let sets: Vec<ValueSet> = expected.into_iter().map(ValueSet::from_iter).collect();
            assert!(sets.iter().all(|set| fillings.combinations().contains(set)));
            assert!(fillings.combinations().iter().all(|set| sets.contains(set)));
        }
        assert!(with_a_filling > 200);
    }
}
