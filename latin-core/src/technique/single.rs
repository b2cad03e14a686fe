//! Full house, naked single and hidden single.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use super::words;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, House, HouseMask, Value, ones};
use crate::message::Term;
use crate::step::{Part, Reason};

/// The work of placing one value: about a look along its houses.
const WORK: usize = 16;

/// Finds the houses with one empty cell.
#[inline]
pub(super) fn full_house<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    let mut houses = houses_with_one_open(board);
    while let Some(house) = ones(houses).next() {
        let Some(cell) = board.open_in(house).first() else {
            break;
        };
        // A cell that is the last of two houses is reported once.
        houses &= !geometry.houses_of[cell];
        let Some(value) = board.values(cell).first() else {
            continue;
        };

        let placement = Candidate::new(Bits::<W>::cell(cell), value);
        findings.spend(WORK)?;
        findings.place(placement, |reason| {
            let house = geometry.name(house);
            rest_on_last_place(house, placement, reason);
            reason.tell(words::full_house(placement.cell(), house, value));
        })?;
    }
    Continue(())
}

/// Finds the cells with one candidate.
#[inline]
pub(super) fn naked<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let is_move = findings.is_sweep();
    for index in board.cells_with_at_most_one() {
        // A cell with no candidate is for the caller's check to report.
        let Some(value) = board.values(index).first() else {
            continue;
        };

        let cell = Bits::<W>::cell(index);
        findings.spend(WORK)?;
        findings.place(Candidate::new(cell, value), |reason| {
            let geometry = board.geometry();
            let houses = geometry.houses_of[index];
            reason.rests_on(Part::Pattern, [cell]);
            let clause = if is_move {
                words::naked_single_move(cell, value)
            } else if hold_every_other_value(board, houses, value) {
                let houses = ones(houses).map(|house| geometry.name(house));
                reason.houses(Part::Base, houses.clone());
                words::naked_single_seen(cell, houses.collect::<Term>(), value)
            } else {
                words::naked_single_left(cell, value)
            };
            reason.tell(clause);
        })?;
    }
    Continue(())
}

/// Whether every value but `value` is placed in one of `houses`, so that no pencil mark is needed.
fn hold_every_other_value<const W: usize>(
    board: &Board<'_, W>,
    houses: HouseMask,
    value: Value,
) -> bool {
    let is_placed = |other| houses & !board.houses_lacking(other) != 0;
    (board.all_values() - value).iter().all(is_placed)
}

/// Finds the values with one place in a house.
#[inline]
pub(super) fn hidden<const W: usize>(
    board: &mut Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    for value in board.unscanned() {
        findings.spend(WORK)?;
        // A value with no place is for the caller's check to report.
        let mut houses = board.scan(value).unwrap_or(0);
        while let Some(house) = easiest_to_see(houses, geometry.lines) {
            let Some(cell) = board.places_in(house, value).first() else {
                break;
            };
            // A cell that is the only place in two houses is reported once.
            houses &= !geometry.houses_of[cell];

            let placement = Candidate::new(Bits::<W>::cell(cell), value);
            findings.place(placement, |reason| {
                let house = geometry.name(house);
                rest_on_last_place(house, placement, reason);
                reason.tell(words::places(house, value, placement.cell()));
            })?;
        }
    }
    Continue(())
}

/// Takes the step that the three finders above would take first, and gives its place among
/// [`Technique::singles`](super::Technique::singles).
///
/// Nine steps in ten are singles, and a grade that only counts them can do without all that a finder reports.
/// None if there is no single, or a rule is broken.
#[inline]
pub(crate) fn place_easiest_single<const W: usize>(
    board: &mut Board<'_, W>,
    meter: &mut Meter,
) -> Result<Option<usize>, Halt> {
    const FULL_HOUSE: usize = 0;
    const NAKED: usize = 1;
    const HIDDEN: usize = 2;

    meter.spend(WORK)?;
    // A house's last cell has one candidate too, so without such a cell neither need be looked for.
    if let Some(naked) = board.cells_with_at_most_one().first() {
        let (finder, cell) = match ones(houses_with_one_open(board)).next() {
            Some(house) => (FULL_HOUSE, board.open_in(house).first().unwrap_or(naked)),
            None => (NAKED, naked),
        };
        let Some(value) = board.values(cell).first() else {
            return Ok(None);
        };
        board.place(cell, value);
        return Ok(Some(finder));
    }

    for value in board.unscanned() {
        meter.spend(WORK)?;
        let houses = board.scan(value).unwrap_or(0);
        if let Some(house) = easiest_to_see(houses, board.geometry().lines)
            && let Some(cell) = board.places_in(house, value).first()
        {
            board.place(cell, value);
            return Ok(Some(HIDDEN));
        }
    }
    Ok(None)
}

#[inline]
fn houses_with_one_open<const W: usize>(board: &Board<'_, W>) -> HouseMask {
    let [some_open, several_open] = board.houses_with_more_open_than();
    some_open & !several_open
}

/// The first of `houses`, with boxes before `lines`, since people see a single in a box most easily.
#[inline]
fn easiest_to_see(houses: HouseMask, lines: HouseMask) -> Option<usize> {
    let boxes = houses & !lines;
    ones(if boxes == 0 { houses } else { boxes }).next()
}

/// Gives the premise and the parts of a step that fills the only place of a value in `house`.
fn rest_on_last_place(house: House, placement: Candidate, reason: &mut Reason<'_>) {
    reason.because((house, placement.value()));
    reason.cells(Part::Pattern, [placement.cell()]);
    reason.houses(Part::Base, [house]);
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::{Case, boxed, jigsaw, latin, with_diagonals};

    #[test]
    fn a_full_house_fills_the_last_cell_of_a_house() {
        let row = Case::new(&boxed(2, 2), "r1c1:1 r1c2:2 r1c3:3");
        row.assert_finds(&Technique::FULL_HOUSE, &[(1, "r1c4=4")]);
        let corner = Case::new(&boxed(2, 2), "r1c1:1 r1c2:2 r2c1:3");
        corner.assert_finds(&Technique::FULL_HOUSE, &[(1, "r2c2=4")]);
    }

    #[test]
    fn a_house_with_two_empty_cells_is_not_full() {
        let case = Case::new(&boxed(2, 2), "r1c1:1 r1c2:2 r3c4:3");
        case.assert_misses(&Technique::FULL_HOUSE);
    }

    #[test]
    fn a_cell_that_fills_two_houses_is_listed_once() {
        let case = Case::new(&latin(3), "r1c2:2 r1c3:3 r2c1:2 r3c1:3");
        assert_eq!(case.checked_steps(&Technique::FULL_HOUSE).len(), 1);
    }

    #[test]
    fn a_naked_single_is_a_cell_with_one_candidate() {
        Case::sudoku("r4c6=7").assert_finds(&Technique::NAKED_SINGLE, &[(1, "r4c6=7")]);
        Case::sudoku("r4c6=78 7@c2=r5c2").assert_misses(&Technique::NAKED_SINGLE);
    }

    #[test]
    fn a_hidden_single_is_a_value_with_one_place() {
        Case::sudoku("7@c2=r4c2").assert_finds(&Technique::HIDDEN_SINGLE, &[(1, "r4c2=7")]);
        Case::sudoku("7@c2=r45c2 r9c9=1").assert_misses(&Technique::HIDDEN_SINGLE);
    }

    #[test]
    fn a_hidden_single_can_be_in_a_diagonal_or_a_region() {
        let diagonal = Case::new(&with_diagonals(&latin(5)), "3@d1=r2c2");
        diagonal.assert_finds(&Technique::HIDDEN_SINGLE, &[(1, "r2c2=3")]);
        let region = Case::new(&jigsaw(), "3@g3=r4c1");
        region.assert_finds(&Technique::HIDDEN_SINGLE, &[(1, "r4c1=3")]);
    }

    #[test]
    fn a_hidden_single_of_a_row_and_a_box_is_told_once_by_the_box() {
        let steps = Case::sudoku("7@r1=r1c1 7@b1=r1c1").checked_steps(&Technique::HIDDEN_SINGLE);
        assert_eq!(steps.len(), 1);
        assert!(
            steps[0]
                .houses(crate::Part::Base)
                .eq(["b1".parse().unwrap()])
        );
    }

    #[test]
    fn a_naked_single_speaks_of_candidates_only_if_it_needs_them() {
        let says = |facts: &str, words: &str| {
            let case = Case::new(&crate::testing::boxed(2, 2), facts);
            let steps = case.checked_steps(&Technique::NAKED_SINGLE);
            steps
                .iter()
                .any(|step| alloc::format!("{step}").contains(words))
        };
        assert!(says(
            "r1c3:1 r3c1:2 r2c2:3",
            "Every value but 4 is already in"
        ));
        assert!(says("r1c1=4", "The only candidate left in R1C1 is 4"));
    }
}
