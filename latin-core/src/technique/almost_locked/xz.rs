//! ALS-XZ: two almost locked sets with a restricted common, x.
//!
//! One of the sets lacks x, and so holds all its other values. Any other value z that they share is
//! therefore in one set or the other, and a cell that sees every z in both can't be z.
//!
//! With two restricted commons the sets are doubly linked. Each set lacks only one value, so each
//! lacks one of the commons and holds the other, and both hold all their other values.

use core::ops::ControlFlow::Continue;

use super::set::{Set, conclude_held};
use crate::board::Board;
use crate::grid::{Candidate, ValueSet};
use crate::step::{Part, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;
use crate::technique::words;

pub(in crate::technique) fn xz<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let sets = Set::all(board, findings)?;
    let mut shortest = Shortest::new(findings.want);
    for (second, larger) in sets.iter().enumerate() {
        findings.spend(2 * second)?;
        for (first, smaller) in sets[..second].iter().enumerate() {
            let size = smaller.size + larger.size;
            if size >= shortest.bound() {
                break;
            }
            let commons = larger.restricted_commons(smaller, board);
            if !commons.is_empty() {
                shortest.offer(size, removals(larger, smaller, commons), &[first, second]);
            }
        }
    }

    for pair in shortest.into_instances() {
        let [first, second] = pair.map(|number| &sets[number]);
        let commons = first.restricted_commons(second, board);
        findings.remove(removals(first, second, commons), |reason| {
            explain(board, first, second, commons, reason);
        })?;
    }
    Continue(())
}

fn removals<'a, const W: usize>(
    first: &'a Set<W>,
    second: &'a Set<W>,
    commons: ValueSet,
) -> impl Iterator<Item = Candidate> {
    // Doubly linked sets hold the commons between them, and each holds all its other values.
    let (undecided, surely_held) = if commons.has_several() {
        (ValueSet::EMPTY, (first.values | second.values) - commons)
    } else {
        (commons, ValueSet::EMPTY)
    };
    first
        .excluded_by_either(second, undecided)
        .chain(first.excluded_by_holding(first.values & surely_held))
        .chain(second.excluded_by_holding(second.values & surely_held))
}

fn explain<const W: usize>(
    board: &Board<'_, W>,
    first: &Set<W>,
    second: &Set<W>,
    commons: ValueSet,
    reason: &mut Reason<'_>,
) {
    first.introduce("A", Part::Pattern, reason);
    second.introduce("B", Part::Counterpart, reason);
    let in_either = |value| first.places(board, value) | second.places(board, value);
    if !commons.has_several() {
        reason.tell(words::als_xz(commons));
        for value in (first.values & second.values) - commons {
            conclude_held(board, value, in_either(value), reason);
        }
        return;
    }

    reason.tell(words::als_doubly_linked(commons));
    for value in commons {
        conclude_held(board, value, in_either(value), reason);
    }
    for set in [first, second] {
        for value in set.values - commons {
            conclude_held(board, value, set.places(board, value), reason);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::Case;

    #[test]
    fn two_sets_with_a_restricted_value_clear_another_that_they_share() {
        let case = Case::sudoku("r1c1=12 r1c5=13 r2c5=34 r3c5=24");
        case.assert_finds(&Technique::ALS_XZ, &[(4, "r1c46,r3c123-2")]);
    }

    #[test]
    fn a_shared_value_is_not_restricted_unless_its_places_see_each_other() {
        Case::sudoku("r4c1=12 r1c5=13 r2c5=34 r3c5=24").assert_misses(&Technique::ALS_XZ);
    }

    #[test]
    fn two_sets_with_two_restricted_values_lock_all_their_values() {
        let case = Case::sudoku("r1c1=13 r5c1=23 r1c5=14 r5c5=24");
        let removals = "r1c2346789-1 r5c2346789-2 r2346789c1-3 r2346789c5-4";
        case.assert_finds(&Technique::ALS_XZ, &[(4, removals)]);
    }
}
