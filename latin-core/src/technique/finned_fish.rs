//! Finned and sashimi fish.
//!
//! A fish has some base lines whose places for a value all lie in as many cover lines. A finned
//! fish would be one but for a few further places, the fins, which share a box. Either a fin holds
//! the value or the fish is real, so a cell that both cases rule out can't hold it: one in a cover
//! line and the fins' box, and in no base line.
//!
//! ```text
//!     x . . | x . .       x: the places in the two base rows
//!     ------+------
//!     . . . | - . .       -: the cells that lose the value
//!     x . . | x f .       f: the fin
//!     . . . | - . .
//! ```
//!
//! For each box, the search leaves out the box's places and looks for a fish among the rest.

use core::ops::ControlFlow::Continue;

use super::cover::LANES;
use super::findings::{Findings, Flow};
use super::lines::Lines;
use super::words;
use crate::board::Board;
use crate::grid::{CellSet, MAX_SIZE, Value, ones};
use crate::message::Term;
use crate::step::{Part, Reason};

/// A search among one value's places, with those of one box allowed as fins.
struct FishSearch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    value: Value,
    size: usize,
    /// The direction of the base lines.
    lines: Lines,
    /// The number of the house that holds the fins.
    fin_box: usize,
    /// For each line, the crossing lines in which it has a place outside the box.
    outside: [u32; MAX_SIZE],
}

/// The base lines and the cover lines of a fish, each as bits.
#[derive(Clone, Copy, Default)]
struct Fish {
    bases: u32,
    covers: u32,
}

/// Finds the finned fish with `size` base lines.
pub(super) fn find<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    let everywhere = Lines::tables(board, board.all_values(), geometry.cells);
    for house in ones(geometry.houses & !geometry.lines) {
        let outside = Lines::tables(board, board.all_values(), !geometry.house(house));
        for lane in 0..LANES {
            let (lines, value) = Lines::of_lane(lane);
            let box_lacks_value = board.all_values().contains(value)
                && board.houses_lacking(value) & (1 << house) != 0;
            if !box_lacks_value {
                continue;
            }

            // A line with one place is left to the hidden single.
            let mut eligible = 0;
            for line in 0..geometry.size {
                if everywhere.rows[line][lane].count_ones() > 1 {
                    eligible |= 1 << line;
                }
            }
            let search = FishSearch {
                board,
                value,
                size,
                lines,
                fin_box: house,
                outside: outside.rows.each_ref().map(|row| row[lane].into()),
            };
            search.extend(Fish::default(), eligible, findings)?;
        }
    }
    Continue(())
}

impl<const W: usize> FishSearch<'_, W> {
    /// Adds `eligible` lines to the base, for as long as their places outside the box fit a cover.
    fn extend(&self, fish: Fish, mut eligible: u32, findings: &mut Findings<'_>) -> Flow {
        findings.spend(self.board.geometry().size)?;
        if fish.bases.count_ones() as usize == self.size {
            return self.complete_cover(fish, findings);
        }
        while let Some(line) = ones(eligible).next() {
            eligible &= !(1 << line);
            let larger = Fish {
                bases: fish.bases | (1 << line),
                covers: fish.covers | self.outside[line],
            };
            if larger.covers.count_ones() as usize <= self.size {
                self.extend(larger, eligible, findings)?;
            }
        }
        Continue(())
    }

    /// Reports `fish`, whose base is whole. Its last cover line may meet the base only inside the box.
    fn complete_cover(&self, fish: Fish, findings: &mut Findings<'_>) -> Flow {
        let missing = self.size - fish.covers.count_ones() as usize;
        if missing == 0 {
            self.report(fish, findings)?;
        } else if missing == 1 {
            let all_lines = (1 << self.board.geometry().size) - 1;
            for line in ones(all_lines & !fish.covers) {
                let covers = fish.covers | (1 << line);
                self.report(Fish { covers, ..fish }, findings)?;
            }
        }
        Continue(())
    }

    fn report(&self, fish: Fish, findings: &mut Findings<'_>) -> Flow {
        let in_bases = self.lines.places(self.board, fish.bases, self.value);
        let in_covers = self
            .lines
            .crossing()
            .places(self.board, fish.covers, self.value);
        let fins = in_bases & !in_covers;
        if fins.is_empty() {
            return Continue(());
        }
        let targets = in_covers & !in_bases & self.board.geometry().house(self.fin_box);
        findings.remove(targets.holding(self.value), |reason| {
            let body = in_bases & in_covers;
            self.explain(fish, body.into(), fins.into(), reason);
            reason.conclude(words::either_way(CellSet::from(targets), self.value));
        })
    }

    fn explain(&self, fish: Fish, body: CellSet, fins: CellSet, reason: &mut Reason<'_>) {
        let bases = self.lines.houses(fish.bases);
        let covers = self.lines.crossing().houses(fish.covers);

        for base in bases.clone() {
            reason.because((base, self.value));
        }
        reason.cells(Part::Pattern, body);
        reason.cells(Part::Fin, fins);
        reason.houses(Part::Base, bases.clone());
        reason.houses(Part::Cover, covers.clone());
        let fin_box = self.board.geometry().name(self.fin_box);
        let (bases, covers): (Term, Term) = (bases.collect(), covers.collect());
        reason.tell(words::finned_fish(bases, self.value, covers, fins, fin_box));
    }
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::Case;

    #[test]
    fn a_finned_x_wing_clears_only_what_sees_the_fin() {
        let case = Case::sudoku("1@r1=r1c14 1@r5=r5c145");
        case.assert_finds(&Technique::FINNED_X_WING, &[(2, "r46c4-1")]);
    }

    #[test]
    fn a_sashimi_x_wing_lacks_the_corner_beside_its_fins() {
        let case = Case::sudoku("1@r1=r1c14 1@r5=r5c156");
        case.assert_finds(&Technique::FINNED_X_WING, &[(2, "r46c4-1")]);
    }

    #[test]
    fn a_cover_line_may_meet_the_base_only_in_the_fins_box() {
        let case = Case::sudoku("1@r4=r4c14 1@r5=r5c15");
        case.assert_finds(
            &Technique::FINNED_X_WING,
            &[(2, "r6c4-1"), (2, "r6c5-1"), (2, "r6c6-1")],
        );
    }

    #[test]
    fn an_x_wing_with_no_fin_or_with_fins_in_two_boxes_is_not_finned() {
        Case::sudoku("1@r1=r1c14 1@r5=r5c14").assert_misses(&Technique::FINNED_X_WING);
        Case::sudoku("1@r1=r1c14 1@r5=r5c1459").assert_misses(&Technique::FINNED_X_WING);
    }

    #[test]
    fn a_finned_swordfish_has_its_fins_in_one_box() {
        let case = Case::sudoku("1@r1=r1c14 1@r4=r4c47 1@r7=r7c178");
        case.assert_finds(&Technique::FINNED_SWORDFISH, &[(3, "r89c7-1")]);
        let two_boxes = Case::sudoku("1@r1=r1c14 1@r4=r4c47 1@r7=r7c1578");
        two_boxes.assert_misses(&Technique::FINNED_SWORDFISH);
    }

    #[test]
    fn a_finned_jellyfish_has_its_fins_in_one_box() {
        let case = Case::sudoku("1@r1=r1c14 1@r4=r4c47 1@r2=r2c27 1@r7=r7c123");
        case.assert_finds(&Technique::FINNED_JELLYFISH, &[(4, "r89c12-1")]);
        let two_boxes = Case::sudoku("1@r1=r1c14 1@r4=r4c47 1@r2=r2c27 1@r7=r7c1239");
        two_boxes.assert_misses(&Technique::FINNED_JELLYFISH);
    }
}
