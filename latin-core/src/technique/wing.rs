//! XY-Wing and XYZ-Wing.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use crate::board::Board;
use crate::grid::Bits;
use crate::step::{Part, Term};

/// Finds wings whose pivot has `pivot_size` candidates: two for an XY-Wing, three for an XYZ-Wing.
pub(super) fn find<const W: usize>(
    board: &Board<'_, W>,
    pivot_size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    findings.spend(3 * geometry.area())?;
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(pivot_size) {
        let held = board.values(pivot);
        let mut arms = pairs & geometry.peers[pivot];
        while let Some(first) = arms.next() {
            for second in arms {
                let (a, b) = (board.values(first), board.values(second));
                let Some(shared) = (a & b).single() else {
                    continue;
                };
                if held | shared != a | b {
                    continue;
                }
                let wing = Bits::of(first) | Bits::of(second);
                let holders = wing | Bits::of_if(pivot, held.contains(shared));
                let targets = board.places(shared) & geometry.common_peers(holders);
                findings.remove(targets.holding(shared), |reason| {
                    let pivot = Bits::<W>::cell(pivot);
                    reason
                        .rests_on(Part::Pivot, [pivot].into_iter())
                        .rests_on(Part::Pattern, wing.cells());
                    reason.say("{0} is {1:or}.").with(pivot).with(held);
                    for (arm, values) in [(first, a), (second, b)] {
                        let clause = reason.say("If it is {0}, then {1} is {2}.");
                        clause
                            .with(values - shared)
                            .with(Bits::<W>::cell(arm))
                            .with(shared);
                    }
                    let clause = reason.say("So {0:or} is {1}, and a cell that sees {2} can't be.");
                    let all = if pivot_size == 2 { "both" } else { "all three" };
                    clause
                        .with(Term::from_iter(holders.cells()))
                        .with(shared)
                        .with(all);
                })?;
            }
        }
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    use crate::testing::{Case, cells};
    use crate::{Part, Technique};

    #[test]
    fn an_xy_wing_clears_what_sees_both_arms() {
        let case = Case::sudoku("r1c1=12 r1c5=13 r5c1=23");
        case.assert_finds(&Technique::XY_WING, &[(3, "r5c5-3")]);
        case.assert_misses(&Technique::XYZ_WING);

        let step = &case.checked_steps(&Technique::XY_WING)[0];
        assert_eq!(step.cells(Part::Pivot), cells("r1c1"));
        assert_eq!(step.cells(Part::Pattern), cells("r1c5,r5c1"));
    }

    #[test]
    fn the_arms_of_an_xy_wing_see_the_pivot_and_share_a_third_value() {
        Case::sudoku("r1c1=12 r1c5=13 r5c2=23").assert_misses(&Technique::XY_WING);
        Case::sudoku("r1c1=12 r1c5=13 r5c1=24").assert_misses(&Technique::XY_WING);
        Case::sudoku("r1c1=12 r1c5=13 r5c1=34").assert_misses(&Technique::XY_WING);
    }

    #[test]
    fn an_xyz_wing_clears_what_sees_all_three_cells() {
        let case = Case::sudoku("r1c1=123 r1c5=13 r2c2=23");
        case.assert_finds(&Technique::XYZ_WING, &[(3, "r1c23-3")]);
        case.assert_misses(&Technique::XY_WING);
        Case::sudoku("r1c1=123 r1c5=13 r5c1=23").assert_misses(&Technique::XYZ_WING);
        Case::sudoku("r1c1=124 r1c5=13 r2c2=23").assert_misses(&Technique::XYZ_WING);
    }
}
