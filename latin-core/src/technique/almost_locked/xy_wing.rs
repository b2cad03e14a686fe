//! ALS-XY-Wing: an XY-Wing whose three cells are almost locked sets.
//!
//! The pivot set has a restricted common x with one pincer, and another, y, with the second. It
//! lacks only one value, so it holds x or y, and that pincer then holds all its other values. Any
//! further value that the pincers share is therefore in one of them.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::set::{Set, conclude_held};
use crate::board::Board;
use crate::grid::{Candidate, Value, ValueSet};
use crate::step::{Part, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::shortest::Shortest;
use crate::technique::words;

/// A set, by its number, and a restricted common that it has with the pivot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pincer {
    set: usize,
    common: Value,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wing {
    pivot: usize,
    first: Pincer,
    second: Pincer,
}

pub(in crate::technique) fn xy_wing<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let sets = Set::all(board, findings)?;
    let mut shortest = Shortest::new(findings.want);
    let mut pincers = Vec::new();
    for (pivot, pivot_set) in sets.iter().enumerate() {
        // The sets come smallest first, so each loop can stop at the first that is too large.
        pincers.clear();
        for (set, other) in sets.iter().enumerate() {
            if pivot_set.size + other.size >= shortest.bound() {
                break;
            }
            for common in pivot_set.restricted_commons(other, board) {
                pincers.push(Pincer { set, common });
            }
        }
        findings.spend(2 * sets.len() + pincers.len() * pincers.len())?;

        for (at, &second) in pincers.iter().enumerate() {
            for &first in &pincers[..at] {
                if first.set == second.set || first.common == second.common {
                    continue;
                }
                let size = pivot_set.size + sets[first.set].size + sets[second.set].size;
                if size >= shortest.bound() {
                    break;
                }
                let wing = Wing {
                    pivot,
                    first,
                    second,
                };
                shortest.offer(size, wing.removals(&sets), &wing);
            }
        }
    }

    for wing in shortest.into_instances() {
        findings.remove(wing.removals(&sets), |reason| {
            wing.explain(board, &sets, reason);
        })?;
    }
    Continue(())
}

impl Wing {
    fn removals<const W: usize>(self, sets: &[Set<W>]) -> impl Iterator<Item = Candidate> {
        let commons = ValueSet::from(self.first.common) | self.second.common;
        sets[self.first.set].excluded_by_either(&sets[self.second.set], commons)
    }

    fn explain<const W: usize>(
        self,
        board: &Board<'_, W>,
        sets: &[Set<W>],
        reason: &mut Reason<'_>,
    ) {
        let (first, second) = (&sets[self.first.set], &sets[self.second.set]);
        first.introduce("A", Part::Pattern, reason);
        second.introduce("B", Part::Counterpart, reason);
        sets[self.pivot].introduce("C", Part::Pivot, reason);

        reason.tell(words::als_xy_wing(self.first.common, self.second.common));
        let lost: ValueSet = self.removals(sets).map(Candidate::value).collect();
        for value in lost {
            let holders = first.places(board, value) | second.places(board, value);
            conclude_held(board, value, holders, reason);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::Case;

    #[test]
    fn three_sets_work_as_an_xy_wing() {
        let case = Case::sudoku("r1c1=124 r2c1=24 r1c5=13 r5c5=23");
        case.assert_finds(&Technique::ALS_XY_WING, &[(4, "r5c1-2")]);
    }

    #[test]
    fn the_middle_set_needs_a_different_restricted_value_for_each_arm() {
        let case = Case::sudoku("r1c1=124 r2c1=24 r1c5=13 r5c5=12");
        case.assert_misses(&Technique::ALS_XY_WING);
    }
}
