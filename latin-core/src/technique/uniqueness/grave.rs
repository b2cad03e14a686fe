//! The bivalue universal grave, or BUG.
//!
//! In a grave every empty cell has two candidates, and every value has two places in each house that
//! lacks it. Given one answer, taking each cell's other candidate gives a second. So a position that
//! is a grave but for a few extra candidates must use one of those.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::deadly::{Deadly, Extra, cells_under_further_rules};
use crate::board::Board;
use crate::grid::{Bits, Candidate, ValueSet, ones};
use crate::technique::findings::{Findings, Flow};

pub(in crate::technique) fn grave<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(4 * board.geometry().area())?;
    if !(cells_under_further_rules(board) & board.open()).is_empty() {
        return Continue(());
    }

    let mut without_extras = *board;
    let mut extras = Vec::new();
    for cell in board.open() & !board.cells_with(2) {
        let values = extra_values(board, cell);
        if (board.values(cell) - values).len() != 2 {
            return Continue(());
        }
        for value in values {
            without_extras.remove(Candidate::new(Bits::<W>::cell(cell), value));
        }
        extras.push(Extra { cell, values });
    }
    if !every_value_has_two_places(&without_extras) {
        return Continue(());
    }

    let deadly = Deadly {
        board,
        cells: board.open(),
        pair: None,
        extras,
    };
    deadly.report(findings)
}

/// The values of `cell` that have more than two places in each of its houses, as an extra must.
fn extra_values<const W: usize>(board: &Board<'_, W>, cell: usize) -> ValueSet {
    let mut extra = ValueSet::EMPTY;
    for value in board.values(cell) {
        let mut houses = ones(board.geometry().houses_of[cell]);
        if houses.all(|house| board.places_in(house, value).len() > 2) {
            extra |= value;
        }
    }
    extra
}

fn every_value_has_two_places<const W: usize>(board: &Board<'_, W>) -> bool {
    for value in board.all_values() {
        for house in ones(board.houses_lacking(value)) {
            if board.places_in(house, value).len() != 2 {
                return false;
            }
        }
    }
    true
}
