//! X-Wing, Swordfish and Jellyfish.
//!
//! If a value's places in some rows, the base, lie in as many columns, the cover, then those rows
//! take the value of each of those columns. It goes nowhere else in them. The same holds with rows
//! and columns exchanged. The search is that of [`cover`](super::cover).

use core::ops::ControlFlow::Continue;

use super::cover::{Cover, CoverSize, Tables};
use super::findings::{Findings, Flow};
use super::lines::Lines;
use super::words;
use crate::board::Board;
use crate::grid::Candidate;
use crate::message::Term;
use crate::step::{Part, Reason};

/// Finds the fish with `size` base lines.
pub(super) fn find<const W: usize>(
    board: &Board<'_, W>,
    size: CoverSize,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(size.rows * 2 * board.geometry().area())?;
    let values = board.values_missing_from_more_than(size.most_rows_to_skip());
    if values.is_empty() {
        return Continue(());
    }
    let tables = Lines::tables(board, values, board.geometry().cells);
    tables.each_cover(size.rows, &mut |cover| {
        let (lines, value) = Lines::of_lane(cover.lane);
        let removals = tables
            .excluded(cover)
            .map(|entry| Candidate::new(lines.cell(entry.row, entry.column), value));
        findings.remove(removals, |reason| explain(&tables, cover, reason))
    })
}

fn explain(tables: &Tables, cover: Cover, reason: &mut Reason<'_>) {
    let (lines, value) = Lines::of_lane(cover.lane);
    let bases = lines.houses(cover.rows);
    let covers = lines.crossing().houses(cover.columns);
    let cells = tables
        .entries(cover)
        .map(|entry| lines.cell(entry.row, entry.column));

    for base in bases.clone() {
        reason.because((base, value));
    }
    reason.cells(Part::Pattern, cells);
    reason.houses(Part::Base, bases.clone());
    reason.houses(Part::Cover, covers.clone());
    let size = cover.rows.count_ones() as usize;
    let (bases, covers): (Term, Term) = (bases.collect(), covers.collect());
    reason.tell(words::fish(bases, value, covers, size));
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::Case;

    #[test]
    fn an_x_wing_clears_its_two_crossing_lines() {
        let case = Case::sudoku("1@r1=r1c14 1@r5=r5c14");
        case.assert_finds(&Technique::X_WING, &[(2, "r2346789c14-1")]);
        Case::sudoku("1@r1=r1c14 1@r5=r5c145").assert_misses(&Technique::X_WING);
        Case::sudoku("1@r1=r1c14 2@r5=r5c14").assert_misses(&Technique::X_WING);
    }

    #[test]
    fn a_swordfish_clears_its_three_crossing_lines() {
        let case = Case::sudoku("9@r1=r1c14 9@r4=r4c47 9@r7=r7c17");
        case.assert_finds(&Technique::SWORDFISH, &[(3, "r235689c147-9")]);
        Case::sudoku("9@r1=r1c14 9@r4=r4c47 9@r7=r7c18").assert_misses(&Technique::SWORDFISH);
    }

    #[test]
    fn a_jellyfish_clears_its_four_crossing_lines() {
        let case = Case::sudoku("1@r1=r1c14 1@r4=r4c47 1@r2=r2c27 1@r7=r7c12");
        case.assert_finds(&Technique::JELLYFISH, &[(4, "r35689c1247-1")]);
        let open_ended = Case::sudoku("1@r1=r1c14 1@r4=r4c47 1@r2=r2c27 1@r7=r7c23");
        open_ended.assert_misses(&Technique::JELLYFISH);
    }
}
