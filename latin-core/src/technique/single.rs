//! Full house, naked single and hidden single.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use crate::board::Board;
use crate::grid::{Bits, Candidate, ValueSet, ones};
use crate::step::Part;

/// The work of placing one value: about a look along its houses.
const WORK: usize = 16;

#[inline]
pub(super) fn full_house<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    let [open, roomy] = board.houses_over();
    let mut full = open & !roomy;
    while let Some(house) = ones(full).next() {
        let Some(index) = (board.open() & geometry.house(house)).first() else {
            break;
        };
        full &= !geometry.houses_of[index];
        if let Some(value) = board.values(index).first() {
            let cell = Bits::<W>::cell(index);
            findings.spend(WORK)?;
            findings.place(Candidate::new(cell, value), |reason| {
                let house = geometry.name(house);
                reason
                    .because((house, value))
                    .cells(Part::Pattern, [cell])
                    .houses(Part::Base, [house]);
                reason
                    .say("{0} is the last empty cell in {1}, so it is {2}.")
                    .with(cell)
                    .with(house)
                    .with(value);
            })?;
        }
    }
    Continue(())
}

#[inline]
pub(super) fn naked<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let is_move = findings.is_sweep();
    for index in board.narrow() {
        let Some(value) = board.values(index).first() else {
            continue;
        };
        let cell = Bits::<W>::cell(index);
        findings.spend(WORK)?;
        findings.place(Candidate::new(cell, value), |reason| {
            let geometry = board.geometry();
            let houses = geometry.houses_of[index];
            let seen: ValueSet = board
                .all_values()
                .iter()
                .filter(|&v| board.wanting(v) & houses != houses)
                .collect();
            reason.because(cell).cells(Part::Pattern, [cell]);
            let words = if is_move {
                "{0} can only be {1}."
            } else if seen | value == board.all_values() {
                reason.houses(Part::Base, ones(houses).map(|house| geometry.name(house)));
                "{0} sees every value but {1}, so it is {1}."
            } else {
                "{0} has only {1} left as a candidate, so it is {1}."
            };
            reason.say(words).with(cell).with(value);
        })?;
    }
    Continue(())
}

#[inline]
pub(super) fn hidden<const W: usize>(
    board: &mut Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    for value in board.unscanned() {
        findings.spend(WORK)?;
        // A value with no place is for the caller's check to report.
        let mut lone = board.scan(value).unwrap_or(0);
        // Boxes first: people see those most easily.
        while let Some(house) = ones(lone & !geometry.lines)
            .next()
            .or_else(|| ones(lone).next())
        {
            let Some(index) = (board.places(value) & geometry.house(house)).first() else {
                break;
            };
            lone &= !geometry.houses_of[index];
            let cell = Bits::<W>::cell(index);
            findings.place(Candidate::new(cell, value), |reason| {
                let house = geometry.name(house);
                reason
                    .because((house, value))
                    .cells(Part::Pattern, [cell])
                    .houses(Part::Base, [house]);
                reason
                    .say("In {0}, {1} can only go in {2}.")
                    .with(house)
                    .with(value)
                    .with(cell);
            })?;
        }
    }
    Continue(())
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
}
