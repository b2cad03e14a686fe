//! Naked and hidden pairs, triples and quads.
//!
//! In a naked subset, some cells of a house have only as many values between them, so the house's
//! other cells lose those values. In a hidden subset, some values have only as many places, so those
//! cells lose their other values. The search is that of [`cover`](super::cover), with a table for
//! each house.

use core::ops::ControlFlow::Continue;

use super::cover::{Cover, CoverSize, LANES, Tables};
use super::findings::{Findings, Flow};
use super::words;
use crate::board::Board;
use crate::grid::{Bits, Candidate, Cell, CellSet, Geometry, Value, ValueSet, ones};
use crate::step::{Part, Reason};

/// The size of a quad.
const LARGEST: usize = 4;

/// What the rows of a house's table stand for. Its columns stand for the other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowsAre {
    Cells,
    Values,
}

/// Finds the naked subsets of `size` cells.
pub(super) fn naked<const W: usize>(
    board: &Board<'_, W>,
    size: CoverSize,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    findings.spend(size.rows * 3 * geometry.area())?;
    each_in_houses(board, size, RowsAre::Cells, &mut |tables, house, cover| {
        let removals = tables.excluded(cover).map(|entry| {
            Candidate::new(member(geometry, house, entry.row), Value::at(entry.column))
        });
        findings.remove(removals, |reason| {
            explain_naked(geometry, house, cover, reason);
        })
    })
}

fn explain_naked<const W: usize>(
    geometry: &Geometry<W>,
    house: usize,
    cover: Cover,
    reason: &mut Reason<'_>,
) {
    let cells = members(geometry, house, cover.rows);
    let values = ValueSet::from_bits(cover.columns);
    let house = geometry.name(house);

    reason.rests_on(Part::Pattern, cells);
    reason.houses(Part::Cover, [house]);
    reason.tell(words::naked_subset(house, cells, values, values.len()));
}

/// Finds the hidden subsets of `size` values.
pub(super) fn hidden<const W: usize>(
    board: &Board<'_, W>,
    size: CoverSize,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = board.geometry();
    findings.spend(size.rows * 3 * geometry.area())?;
    each_in_houses(board, size, RowsAre::Values, &mut |tables, house, cover| {
        let removals = tables.excluded(cover).map(|entry| {
            Candidate::new(member(geometry, house, entry.column), Value::at(entry.row))
        });
        findings.remove(removals, |reason| {
            explain_hidden(geometry, house, cover, reason);
        })
    })
}

fn explain_hidden<const W: usize>(
    geometry: &Geometry<W>,
    house: usize,
    cover: Cover,
    reason: &mut Reason<'_>,
) {
    let values = ValueSet::from_bits(cover.rows);
    let cells = members(geometry, house, cover.columns);
    let house = geometry.name(house);

    for value in values {
        reason.because((house, value));
    }
    reason.cells(Part::Pattern, cells);
    reason.houses(Part::Base, [house]);
    reason.tell(words::hidden_subset(house, values, cells, values.len()));
}

/// Calls `found` with each cover of `size` rows, and with the tables and the house that it is in.
fn each_in_houses<const W: usize>(
    board: &Board<'_, W>,
    size: CoverSize,
    rows_are: RowsAre,
    found: &mut dyn FnMut(&Tables, usize, Cover) -> Flow,
) -> Flow {
    let geometry = board.geometry();
    let with_more_open = board.houses_with_more_open_than::<{ 2 * LARGEST + 1 }>();
    let mut waiting = ones(with_more_open[size.most_rows_to_skip()]).peekable();

    // A large grid has more houses than there are lanes, and takes several batches.
    while waiting.peek().is_some() {
        let mut tables = Tables::new(geometry);
        let mut house_in_lane = [0; LANES];
        for (lane, house) in (0..LANES).zip(&mut waiting) {
            house_in_lane[lane] = house as u8;
            for (row, &cell) in tables.rows.iter_mut().zip(geometry.members(house)) {
                row[lane] = board.values(cell.into()).bits() as u16;
            }
        }
        if rows_are == RowsAre::Values {
            tables.transpose();
        }
        tables.each_cover(size.rows, &mut |cover| {
            found(&tables, house_in_lane[cover.lane].into(), cover)
        })?;
    }
    Continue(())
}

/// The cell that is number `at` in `house`, in reading order.
fn member<const W: usize>(geometry: &Geometry<W>, house: usize, at: usize) -> Cell {
    Bits::<W>::cell(geometry.members(house)[at].into())
}

/// The cells of `house` whose numbers are the bits of `numbers`.
fn members<const W: usize>(geometry: &Geometry<W>, house: usize, numbers: u32) -> CellSet {
    ones(numbers)
        .map(|at| member(geometry, house, at))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::{Case, jigsaw, latin, with_diagonals};

    #[test]
    fn a_naked_pair_takes_its_values_from_the_rest_of_the_house() {
        Case::sudoku("r1c15=12").assert_finds(&Technique::NAKED_PAIR, &[(2, "r1c2346789-12")]);
        Case::sudoku("r1c1=12 r1c5=123").assert_misses(&Technique::NAKED_PAIR);
        Case::sudoku("r1c1=12 r2c5=12").assert_misses(&Technique::NAKED_PAIR);
    }

    #[test]
    fn a_naked_pair_in_two_houses_makes_a_step_for_each() {
        let steps = [(2, "r1c3456789-12"), (2, "r1c3,r23c123-12")];
        Case::sudoku("r1c12=12").assert_finds(&Technique::NAKED_PAIR, &steps);
    }

    #[test]
    fn a_naked_pair_can_be_in_a_diagonal_or_a_region() {
        let diagonal = Case::new(&with_diagonals(&latin(5)), "r1c1,r4c4=12");
        diagonal.assert_finds(&Technique::NAKED_PAIR, &[(2, "r2c2,r3c3,r5c5-12")]);
        let region = Case::new(&jigsaw(), "r3c3,r5c1=45");
        region.assert_finds(&Technique::NAKED_PAIR, &[(2, "r3c12,r4c1-45")]);
    }

    #[test]
    fn a_naked_triple_needs_no_cell_with_all_three_values() {
        let case = Case::sudoku("r1c1=12 r1c5=23 r1c9=13");
        case.assert_finds(&Technique::NAKED_TRIPLE, &[(3, "r1c234678-123")]);
        Case::sudoku("r1c1=12 r1c5=23 r1c9=14").assert_misses(&Technique::NAKED_TRIPLE);
    }

    #[test]
    fn a_naked_quad_is_four_cells_with_four_values() {
        let case = Case::sudoku("r1c1=12 r2c1=23 r5c1=34 r9c1=14");
        case.assert_finds(&Technique::NAKED_QUAD, &[(4, "r34678c1-1234")]);
        Case::sudoku("r1c1=12 r2c1=23 r5c1=34 r9c1=15").assert_misses(&Technique::NAKED_QUAD);
    }

    #[test]
    fn a_hidden_pair_takes_the_other_values_from_its_cells() {
        let case = Case::sudoku("12@r1=r1c15");
        case.assert_finds(&Technique::HIDDEN_PAIR, &[(2, "r1c15-3456789")]);
        Case::sudoku("1@r1=r1c15 2@r1=r1c159").assert_misses(&Technique::HIDDEN_PAIR);
    }

    #[test]
    fn a_hidden_triple_is_three_values_with_three_places() {
        let case = Case::sudoku("123@r1=r1c159");
        case.assert_finds(&Technique::HIDDEN_TRIPLE, &[(3, "r1c159-456789")]);
        Case::sudoku("12@r1=r1c159 3@r1=r1c158").assert_misses(&Technique::HIDDEN_TRIPLE);
    }

    #[test]
    fn a_hidden_quad_is_four_values_with_four_places() {
        let case = Case::sudoku("1234@r1=r1c1259");
        case.assert_finds(&Technique::HIDDEN_QUAD, &[(4, "r1c1259-56789")]);
        Case::sudoku("123@r1=r1c1259 4@r1=r1c1258").assert_misses(&Technique::HIDDEN_QUAD);
    }
}
