//! The sets of different values that make a sum, which Killer players call combinations.

use alloc::boxed::Box;
use alloc::vec::Vec;

use latin_core::{Value, ValueSet};
use once_cell::race::OnceBox;

/// The largest Killer has this many values.
pub(super) const MOST_VALUES: usize = 9;

/// The sum of them all.
const LARGEST_SUM: usize = 45;

/// The combinations of one number of values and one sum.
#[derive(Default)]
struct Entry {
    sets: Vec<ValueSet>,
    /// Their union.
    values: ValueSet,
}

/// The sets of `count` of the values `among` that add up to `sum`, in the order in which a player would list them.
#[inline]
pub(super) fn combinations(
    count: usize,
    sum: usize,
    among: ValueSet,
) -> impl Iterator<Item = ValueSet> + Clone {
    let sets = entry(count, sum).map_or(&[][..], |entry| &entry.sets);
    let is_among = move |set: &ValueSet| (*set - among).is_empty();
    sets.iter().copied().filter(is_among)
}

/// The values that are in some set of `count` that adds up to `sum`.
#[inline]
pub(super) fn values_in_combinations(count: usize, sum: usize) -> ValueSet {
    entry(count, sum).map_or(ValueSet::EMPTY, |entry| entry.values)
}

#[inline]
fn entry(count: usize, sum: usize) -> Option<&'static Entry> {
    static TABLE: OnceBox<Table> = OnceBox::new();
    TABLE.get_or_init(table).get(count)?.get(sum)
}

/// By the number of values, and then by their sum.
type Table = [[Entry; LARGEST_SUM + 1]; MOST_VALUES + 1];

fn table() -> Box<Table> {
    // Each value, from the largest down, is put before all the sets so far. Those with small values then come first.
    let mut sets = Vec::from([ValueSet::EMPTY]);
    for value in (1..=MOST_VALUES).rev().filter_map(Value::new) {
        let with_value = sets.iter().map(|&set| set | value);
        sets = with_value.chain(sets.iter().copied()).collect();
    }

    let empty_row = |_| core::array::from_fn(|_| Entry::default());
    let mut table: Box<Table> = Box::new(core::array::from_fn(empty_row));
    for set in sets {
        let entry = &mut table[set.len()][set.iter().map(Value::get).sum::<usize>()];
        entry.sets.push(set);
        entry.values |= set;
    }
    table
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn they_are_listed_from_the_smallest_value_up() {
        let sets: Vec<_> = combinations(3, 10, ValueSet::up_to(9)).collect();
        assert_eq!(
            format!("{sets:?}"),
            "[{1, 2, 7}, {1, 3, 6}, {1, 4, 5}, {2, 3, 5}]"
        );
    }

    #[test]
    fn a_smaller_grid_has_fewer() {
        assert_eq!(combinations(3, 10, ValueSet::up_to(6)).count(), 3);
        assert_eq!(combinations(2, 8, ValueSet::up_to(4)).count(), 0);
    }

    #[test]
    fn every_set_is_there_once_and_nothing_is_beyond_them() {
        let all = ValueSet::up_to(9);
        let of_count = |count| (0..60).map(move |sum| combinations(count, sum, all).count());
        assert_eq!((0..12).flat_map(of_count).sum::<usize>(), 512);
        assert_eq!(values_in_combinations(2, 18), ValueSet::EMPTY);
    }
}
