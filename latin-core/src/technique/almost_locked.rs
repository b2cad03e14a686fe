//! Almost locked sets: `n` cells of a house with `n + 1` values between them, of which they lack just one.

use alloc::vec::Vec;
use core::array;
use core::ops::ControlFlow::{self, Continue};

use super::findings::{Findings, Flow};
use super::shortest::Shortest;
use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, MAX_SIZE, ValueSet, ones};
use crate::step::{Part, Reason};

/// Every set of a 9x9 grid fits; on larger grids, larger sets are too many to search or to follow.
const MAX_CELLS: usize = 8;

struct Set<const W: usize> {
    cells: Bits<W>,
    size: usize,
    values: ValueSet,
    /// For each of the values, the cells outside the set that lose it if the set holds it.
    reach: [Bits<W>; MAX_SIZE],
}

pub(super) fn xz<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let sets = all_sets(board, findings)?;
    let mut shortest = Shortest::new(findings.want);
    for (i, a) in sets.iter().enumerate() {
        findings.spend(2 * i)?;
        for (j, b) in sets[..i].iter().enumerate() {
            if a.size + b.size >= shortest.bound() {
                break;
            }
            let links = a.links_to(b, board);
            if !links.is_empty() {
                shortest.offer(a.size + b.size, xz_removals(a, b, links), &(j, i));
            }
        }
    }
    for (a, b) in shortest.into_instances().map(|(a, b)| (&sets[a], &sets[b])) {
        let links = a.links_to(b, board);
        findings.remove(xz_removals(a, b, links), |reason| {
            a.describe("A", Part::Pattern, reason);
            b.describe("B", Part::Counterpart, reason);
            if links.has_several() {
                let words = "They can't both hold {0:or}, so one set lacks each of those and both hold all \
                    their other values. A cell that sees every place of a value so held can't have it.";
                reason.say(words).with(links);
            } else {
                let words = "They can't both hold {0}, so one of them holds all its other values. \
                    A cell that sees every {1:or} in both sets can't have it.";
                reason.say(words).with(links).with(lost_values(a.both_reach(b, links)));
            }
        })?;
    }
    Continue(())
}

fn xz_removals<'a, const W: usize>(
    a: &'a Set<W>,
    b: &'a Set<W>,
    links: ValueSet,
) -> impl Iterator<Item = Candidate> {
    // With two links, each set lacks one of them, and so holds everything else.
    let doubly = links.has_several();
    let locked = [a, b]
        .into_iter()
        .filter(move |_| doubly)
        .flat_map(move |set| {
            (set.values - links)
                .iter()
                .flat_map(|value| set.reach[value.index()].holding(value))
        });
    a.both_reach(b, if doubly { ValueSet::EMPTY } else { links })
        .chain(locked)
}

pub(super) fn xy_wing<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let sets = all_sets(board, findings)?;
    let mut shortest = Shortest::new(findings.want);
    let mut arms = Vec::new();
    for (middle, pivot) in sets.iter().enumerate() {
        arms.clear();
        for (at, arm) in sets
            .iter()
            .enumerate()
            .take_while(|(_, arm)| pivot.size + arm.size < shortest.bound())
        {
            arms.extend(pivot.links_to(arm, board).iter().map(|link| (at, link)));
        }
        findings.spend(2 * sets.len() + arms.len() * arms.len())?;
        for (n, &(i, x)) in arms.iter().enumerate() {
            for &(j, y) in arms[..n].iter().filter(|&&(j, y)| j != i && y != x) {
                let size = pivot.size + sets[i].size + sets[j].size;
                if size >= shortest.bound() {
                    break;
                }
                shortest.offer(
                    size,
                    sets[i].both_reach(&sets[j], ValueSet::from(x) | y),
                    &(middle, j, y, i, x),
                );
            }
        }
    }
    for (middle, a, x, b, y) in shortest.into_instances() {
        let removals = || sets[a].both_reach(&sets[b], ValueSet::from(x) | y);
        findings.remove(removals(), |reason| {
            sets[a].describe("A", Part::Pattern, reason);
            sets[b].describe("B", Part::Counterpart, reason);
            sets[middle].describe("C", Part::Pivot, reason);
            let words = "C holds {0} or {1}. If {0}, then A lacks it; if {1}, then B lacks it. So A or B holds \
                all its other values, and a cell that sees every {2:or} in both can't have it.";
            reason.say(words).with(x).with(y).with(lost_values(removals()));
        })?;
    }
    Continue(())
}

fn lost_values(removals: impl Iterator<Item = Candidate>) -> ValueSet {
    removals.map(Candidate::value).collect()
}

impl<const W: usize> Set<W> {
    fn new(board: &Board<'_, W>, cells: Bits<W>, values: ValueSet) -> Self {
        let mut reach: [Bits<W>; MAX_SIZE] = array::from_fn(|_| Bits::EMPTY);
        for value in values {
            let places = board.places(value);
            reach[value.index()] = places & board.geometry().common_peers(places & cells);
        }
        Self {
            cells,
            size: cells.len(),
            values,
            reach,
        }
    }

    /// The values that at most one of the two sets can hold.
    fn links_to(&self, other: &Self, board: &Board<'_, W>) -> ValueSet {
        let shared = (self.values & other.values).iter();
        shared
            .filter(|&value| self.reach[value.index()].includes(other.cells & board.places(value)))
            .collect()
    }

    /// The candidates, other than of `except`, that are false whichever set holds their value.
    fn both_reach(&self, other: &Self, except: ValueSet) -> impl Iterator<Item = Candidate> {
        let shared = ((self.values & other.values) - except).iter();
        shared.flat_map(|value| {
            (self.reach[value.index()] & other.reach[value.index()]).holding(value)
        })
    }

    fn describe(&self, name: &'static str, part: Part, reason: &mut Reason<'_>) {
        let words = "Set {0} is {1}, which {1:holds|hold} all but one of {2}.";
        reason
            .rests_on(part, self.cells.cells())
            .say(words)
            .with(name)
            .with(CellSet::from(self.cells))
            .with(self.values);
    }
}

/// Every set on the board, smallest first.
fn all_sets<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> ControlFlow<(), Vec<Set<W>>> {
    let geometry = board.geometry();
    let mut sets = Vec::new();
    for house in ones(geometry.houses) {
        let open = board.open() & geometry.house(house);
        // A set of all the other cells says only what the one left out says already.
        let largest = MAX_CELLS.min(open.len().saturating_sub(1));
        let mut waiting = alloc::vec![(open, Bits::EMPTY, ValueSet::EMPTY)];
        while let Some((mut rest, cells, values)) = waiting.pop() {
            findings.spend(geometry.size)?;
            while let Some(cell) = rest.next() {
                let (cells, values) = (cells | Bits::of(cell), values | board.values(cell));
                let is_first_house = || ones(geometry.common_houses(cells)).next() == Some(house);
                if values.len() == cells.len() + 1 && is_first_house() {
                    sets.push(Set::new(board, cells, values));
                }
                if cells.len() < largest && values.len() <= largest + 1 {
                    waiting.push((rest, cells, values));
                }
            }
        }
    }
    sets.sort_by_key(|set| set.size);
    Continue(sets)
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
