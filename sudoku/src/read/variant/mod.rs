//! The forms that can hold a variant. Each puts the whole puzzle on one line.

#[cfg(feature = "std")]
mod f_puzzles;
mod killer_string;
mod own_form;
pub(super) mod solo;
#[cfg(test)]
mod tests;

use alloc::format;
use alloc::vec::Vec;

use latin_core::backports::prefix;
use latin_core::{Cell, Lines, ParseError, Record};

use super::found::Found;
use crate::variant::VariantSudoku;

/// As far as a list number, a label or a link's host may push a form along the line.
const LATEST_START: usize = 120;

type Outcome = Result<Record<VariantSudoku>, ParseError>;

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let line = lines.first();
    let start = prefix(line, LATEST_START);
    #[cfg(feature = "std")]
    if let Some(reading) = f_puzzles::read(lines, start) {
        return Some(Found::Variant(reading));
    }
    let reading = own_form::read(lines, start)
        .or_else(|| killer_string::read_jsudoku(lines, start))
        .or_else(|| killer_string::read_sudoku_wiki(lines))?;
    Some(Found::Variant(reading))
}

/// Labels each cell with the index of the first cell of its piece. Two cells that share a side are in one piece if
/// `are_joined` says so, given the earlier and then the later.
fn pieces(size: usize, are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..size * size).collect();
    for (index, cell) in Cell::all(size).enumerate() {
        let (row, column) = (cell.row(), cell.column());
        for neighbour in [Cell::new(row, column + 1), Cell::new(row + 1, column)] {
            if let Some(other) = neighbour.index(size)
                && are_joined(cell, neighbour)
            {
                let (kept, dropped) = (
                    labels[index].min(labels[other]),
                    labels[index].max(labels[other]),
                );
                for label in labels.iter_mut().filter(|label| **label == dropped) {
                    *label = kept;
                }
            }
        }
    }
    labels
}

/// Makes a cage of each piece. `sums` has an item for each cell, and a cage's sum stands in one of its cells.
///
/// A piece with no sum is no cage. Faults are put at `text`.
fn add_cages(
    puzzle: &mut VariantSudoku,
    pieces: &[usize],
    sums: &[Option<usize>],
    lines: &Lines<'_>,
    text: &str,
) -> Result<(), ParseError> {
    let size = puzzle.size();
    for ((cell, label), sum) in Cell::all(size).zip(pieces).zip(sums) {
        let Some(sum) = *sum else {
            continue;
        };
        if puzzle.cages().any(|cage| cage.cells().contains(cell)) {
            let cause = format!("the cage that has {cell} has two sums");
            return Err(lines.fault(text, cause));
        }
        let members = Cell::all(size)
            .zip(pieces)
            .filter(|(_, other)| *other == label);
        let added = puzzle.add_cage(members.map(|(member, _)| member), sum);
        added.map_err(|fault| lines.fault(text, fault))?;
    }
    Ok(())
}
