//! Pointing and claiming: one house keeps a value to the cells that it shares with another.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use crate::board::Board;
use crate::grid::{CellSet, Crossing, ValueSet};
use crate::step::Part;

pub(super) fn pointing<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    find(board, &board.geometry().crossings_of_others, findings)
}

pub(super) fn claiming<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    find(board, &board.geometry().crossings_of_lines, findings)
}

fn find<const W: usize>(
    board: &Board<'_, W>,
    crossings: &[Crossing],
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    findings.spend(2 * geometry.area())?;
    for crossing in crossings {
        let (mut in_base, mut in_cover) = (ValueSet::EMPTY, ValueSet::EMPTY);
        for &[of_base, of_cover] in crossing.unshared() {
            in_base |= board.values(of_base.into());
            in_cover |= board.values(of_cover.into());
        }
        let (base, cover) = (crossing.base, crossing.cover);
        for value in in_cover - in_base {
            let (places, inside) = (
                board.places(value),
                board.places(value) & geometry.house(base),
            );
            if inside.len() > 1 {
                findings.remove((places & geometry.house(cover) & !inside).holding(value), |reason| {
                    let (base, cover) = (geometry.name(base), geometry.name(cover));
                    reason.because((base, value)).cells(Part::Pattern, inside.cells());
                    reason.houses(Part::Base, [base]).houses(Part::Cover, [cover]);
                    let words = "In {0}, {1} can only go in {2:or}. Those cells are in {3} too, \
                        so {1} goes nowhere else in {3}.";
                    reason.say(words).with(base).with(value).with(CellSet::from(inside)).with(cover);
                })?;
            }
        }
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::{Case, boxed, jigsaw, with_diagonals};

    #[test]
    fn pointing_clears_the_rest_of_the_line() {
        let case = Case::sudoku("1@b1=r1c12");
        case.assert_finds(&Technique::POINTING, &[(1, "r1c456789-1")]);
        case.assert_misses(&Technique::CLAIMING);
    }

    #[test]
    fn claiming_clears_the_rest_of_the_box() {
        let case = Case::sudoku("1@r1=r1c12");
        case.assert_finds(&Technique::CLAIMING, &[(1, "r23c123-1")]);
        case.assert_misses(&Technique::POINTING);
    }

    #[test]
    fn one_place_outside_the_intersection_spoils_it() {
        Case::sudoku("1@b1=r1c12,r2c3").assert_misses(&Technique::POINTING);
        Case::sudoku("1@r1=r1c124").assert_misses(&Technique::CLAIMING);
    }

    #[test]
    fn a_single_place_is_left_to_the_hidden_single() {
        Case::sudoku("1@b1=r1c1").assert_misses(&Technique::POINTING);
        Case::sudoku("1@r1=r1c1").assert_misses(&Technique::CLAIMING);
    }

    #[test]
    fn regions_and_diagonals_point_as_boxes_do() {
        let region = Case::new(&jigsaw(), "1@g3=r45c1");
        region.assert_finds(&Technique::POINTING, &[(1, "r12c1-1")]);
        let diagonal = Case::new(&with_diagonals(&boxed(3, 3)), "1@d1=r1c1,r2c2");
        diagonal.assert_finds(&Technique::POINTING, &[(1, "r1c23,r2c13,r3c12-1")]);
    }
}
