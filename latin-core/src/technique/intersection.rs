//! Pointing and claiming: one house keeps a value to the cells that it shares with another.

use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Search};
use crate::board::Board;
use crate::grid::{CellSet, HouseMask, ones};
use crate::step::Part;

pub(super) fn pointing<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Search {
    find(board, !board.geometry().lines, findings)
}

pub(super) fn claiming<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Search {
    find(board, board.geometry().lines, findings)
}

fn find<const W: usize>(board: &Board<'_, W>, bases: HouseMask, findings: &mut Findings<'_>) -> Search {
    let geometry = board.geometry();
    findings.spend(2 * geometry.area())?;
    for value in board.all_values() {
        let places = board.places(value);
        for base in ones(board.wanting(value) & bases) {
            let inside = places & geometry.house(base);
            let mut cells = inside;
            let (Some(first), Some(second)) = (cells.next(), cells.next()) else { continue };
            for cover in ones(geometry.houses_of[first] & geometry.houses_of[second] & !(1 << base)) {
                if !geometry.house(cover).includes(inside) {
                    continue;
                }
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
