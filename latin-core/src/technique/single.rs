//! Full house, naked single and hidden single.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Search};
use crate::board::Board;
use crate::grid::{Bits, Candidate, ValueSet, ones};
use crate::step::Part;

/// The work of placing one value: about a look along its houses.
const WORK: usize = 16;

#[inline]
pub(super) fn full_house<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Search {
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
pub(super) fn naked<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Search {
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
) -> Search {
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
