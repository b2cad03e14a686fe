//! Pointing and claiming, which are also known as locked candidates.
//!
//! Two houses cross in a few cells. If a value's places in the base house all lie in the crossing,
//! the value is there, and the rest of the cover house loses it.
//!
//! ```text
//!     x x x | - - - - - -      x: the box's places for the value
//!     . . . |                  -: the cells of the row that lose it
//!     . . . |
//! ```
//!
//! In claiming the base is a row or column, and in pointing it is any other house.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use super::words;
use crate::board::Board;
use crate::grid::{CellSet, Crossing, HouseMask, Value, ValueSet};
use crate::step::{Part, Reason};

pub(super) fn pointing<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let [houses, _] = houses_to_search(board);
    find(
        board,
        &board.geometry().crossings_of_others,
        houses,
        findings,
    )
}

pub(super) fn claiming<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let [_, houses] = houses_to_search(board);
    find(
        board,
        &board.geometry().crossings_of_lines,
        houses,
        findings,
    )
}

/// For pointing and for claiming, houses of which each instance has one as its base or its cover.
#[inline]
fn houses_to_search<const W: usize>(board: &Board<'_, W>) -> [HouseMask; 2] {
    if Board::suits_vectors(&board.rules) {
        board.boxes_with_intersections()
    } else {
        [board.geometry().houses; 2]
    }
}

fn find<const W: usize>(
    board: &Board<'_, W>,
    crossings: &[Crossing],
    houses: HouseMask,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(2 * board.geometry().area())?;
    if houses == 0 {
        return Continue(());
    }
    for crossing in crossings {
        if ((houses >> crossing.base) | (houses >> crossing.cover)) & 1 == 0 {
            continue;
        }
        let mut in_rest_of_base = ValueSet::EMPTY;
        let mut in_rest_of_cover = ValueSet::EMPTY;
        for &[of_base, of_cover] in crossing.unshared() {
            in_rest_of_base |= board.values(of_base.into());
            in_rest_of_cover |= board.values(of_cover.into());
        }

        for value in in_rest_of_cover - in_rest_of_base {
            let locked = board.places_in(crossing.base, value);
            // With one place it is a hidden single, and with none it is placed already.
            if locked.len() < 2 {
                continue;
            }
            let targets = board.places_in(crossing.cover, value) & !locked;
            findings.remove(targets.holding(value), |reason| {
                explain(board, crossing, value, reason);
            })?;
        }
    }
    Continue(())
}

fn explain<const W: usize>(
    board: &Board<'_, W>,
    crossing: &Crossing,
    value: Value,
    reason: &mut Reason<'_>,
) {
    let base = board.geometry().name(crossing.base);
    let cover = board.geometry().name(crossing.cover);
    let cells = CellSet::from(board.places_in(crossing.base, value));

    reason.because((base, value));
    reason.cells(Part::Pattern, cells);
    reason.houses(Part::Base, [base]);
    reason.houses(Part::Cover, [cover]);
    reason.tell(words::places(base, value, cells));
    reason.tell(words::locked(cover, value));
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
