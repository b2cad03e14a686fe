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
            let covers = geometry.houses_of[inside.first_or_any()] & geometry.houses_of[inside.rest().first_or_any()] & !(1 << base);
            let is_useful = |cover| {
                let cover = geometry.house(cover);
                !inside.rest().is_empty() & cover.includes(inside) & !inside.includes(places & cover)
            };
            // Most layouts offer one cover at most, and testing it without a branch is quicker than looping.
            if !((covers != 0) & is_useful(covers.trailing_zeros() as usize) | (covers & covers.wrapping_sub(1) != 0)) {
                continue;
            }
            for cover in ones(covers).filter(|&cover| is_useful(cover)) {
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
