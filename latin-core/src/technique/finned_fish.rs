//! Finned and sashimi fish.
//!
//! A fish has some base lines whose places for a value all lie in as many cover lines. A finned
//! fish would be one but for a few further places, the fins, which share a box. Either a fin holds
//! the value or the fish is real, so a cell that both cases rule out can't hold it: one in a cover
//! line and the fins' box, and in no base line.

use core::ops::ControlFlow::Continue;

use super::cover::LANES;
use super::findings::{Findings, Flow};
use super::subset::Lines;
use crate::board::Board;
use crate::grid::{Bits, CellSet, MAX_SIZE, Value, ones};
use crate::step::{Part, Term};

/// One value's places, with those of one box allowed as fins.
struct FishSearch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    value: Value,
    size: usize,
    lines: Lines,
    fin_box: Bits<W>,
    /// Each line's places outside the box.
    outside: [u32; MAX_SIZE],
}

pub(super) fn find<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    let all = Lines::tables(board, geometry.cells);
    for house in ones(geometry.houses & !geometry.lines) {
        let fin_box = geometry.house(house);
        let outside = Lines::tables(board, !fin_box);
        for lane in 0..LANES {
            let (lines, value) = Lines::of_lane(lane);
            let box_wants_value =
                board.all_values().contains(value) && board.wanting(value) & (1 << house) != 0;
            if !box_wants_value {
                continue;
            }
            let mut eligible = 0;
            for line in 0..geometry.size {
                if all.rows[line][lane].count_ones() > 1 {
                    eligible |= 1 << line;
                }
            }
            let search = FishSearch {
                board,
                value,
                size,
                lines,
                fin_box,
                outside: outside.rows.each_ref().map(|row| row[lane].into()),
            };
            search.extend(eligible, 0, 0, findings)?;
        }
    }
    Continue(())
}

impl<const W: usize> FishSearch<'_, W> {
    /// Adds base lines for as long as their places outside the box fit in `size` crossing lines.
    fn extend(
        &self,
        mut eligible: u32,
        bases: u32,
        covers: u32,
        findings: &mut Findings<'_>,
    ) -> Flow {
        findings.spend(self.board.geometry().size)?;
        if bases.count_ones() as usize == self.size {
            return match self.size - covers.count_ones() as usize {
                0 => self.report(bases, covers, findings),
                // The last crossing line may meet the base lines only inside the box.
                1 => (0..self.board.geometry().size)
                    .filter(|line| covers >> line & 1 == 0)
                    .try_for_each(|line| self.report(bases, covers | 1 << line, findings)),
                _ => Continue(()),
            };
        }
        while let Some(line) = ones(eligible).next() {
            eligible &= eligible - 1;
            if (covers | self.outside[line]).count_ones() as usize <= self.size {
                self.extend(
                    eligible,
                    bases | 1 << line,
                    covers | self.outside[line],
                    findings,
                )?;
            }
        }
        Continue(())
    }

    fn report(&self, bases: u32, covers: u32, findings: &mut Findings<'_>) -> Flow {
        let Self { value, lines, .. } = *self;
        let (in_bases, in_covers) = (
            self.places(lines, bases),
            self.places(lines.crossing(), covers),
        );
        let fins = in_bases & !in_covers;
        if fins.is_empty() {
            return Continue(());
        }
        let targets = in_covers & !in_bases & self.fin_box;
        findings.remove(targets.holding(value), |reason| {
            let (bases, covers) = (lines.houses(bases), lines.crossing().houses(covers));
            for base in bases.clone() {
                reason.because((base, value));
            }
            reason.cells(Part::Pattern, (in_bases & !fins).cells()).cells(Part::Fin, fins.cells());
            reason.houses(Part::Base, bases.clone()).houses(Part::Cover, covers.clone());
            let words = "In {0}, {1} can only go in {2:or}, or in the {3:fin|fins} {3}. Either {3:the|a} fin is {1}, \
                or those {4}s take the {1} of each of those {5}s. So no other cell of those {5}s that sees \
                the {3:fin|fins} can be {1}.";
            let clause = reason.say(words).with(Term::from_iter(bases)).with(value).with(Term::from_iter(covers));
            clause.with(CellSet::from(fins)).with(lines.word()).with(lines.crossing().word());
        })
    }

    fn places(&self, lines: Lines, which: u32) -> Bits<W> {
        let geometry = self.board.geometry();
        let first = if lines == Lines::Rows {
            0
        } else {
            geometry.size
        };
        ones(which).fold(Bits::EMPTY, |all, line| all | geometry.house(first + line))
            & self.board.places(self.value)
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
