//! Naked subsets, hidden subsets and fish: three views of the board for one kernel.

use core::ops::ControlFlow::Continue;

use super::cover::{Cover, LANES, Tables};
use super::findings::{Findings, Flow};
use crate::board::Board;
use crate::grid::{
    Bits, Candidate, Cell, CellSet, House, HouseKind, MAX_SIZE, Value, ValueSet, ones,
};
use crate::step::{Part, Term};

pub(super) fn naked<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(size * 3 * board.geometry().area())?;
    each_in_houses(board, size, false, &mut |tables, house, cover| {
        let cell = member(board, house);
        let removals = tables
            .excluded(cover)
            .map(|(at, value)| Candidate::new(cell(at), Value::at(value)));
        findings.remove(removals, |reason| {
            let (house, cells): (_, CellSet) = (
                board.geometry().name(house),
                ones(cover.rows).map(&cell).collect(),
            );
            reason
                .rests_on(Part::Pattern, cells.iter())
                .houses(Part::Cover, [house]);
            let words = "In {0}, {1} can only be {2:or}. Those {3} cells use up those {3} values, \
                so no other cell in {0} can take one.";
            reason
                .say(words)
                .with(house)
                .with(cells)
                .with(ValueSet::from_bits(cover.columns))
                .with(size);
        })
    })
}

pub(super) fn hidden<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(size * 3 * board.geometry().area())?;
    each_in_houses(board, size, true, &mut |tables, house, cover| {
        let cell = member(board, house);
        let removals = tables
            .excluded(cover)
            .map(|(value, at)| Candidate::new(cell(at), Value::at(value)));
        findings.remove(removals, |reason| {
            let (house, values) = (
                board.geometry().name(house),
                ValueSet::from_bits(cover.rows),
            );
            let cells: CellSet = ones(cover.columns).map(&cell).collect();
            for value in values {
                reason.because((house, value));
            }
            reason
                .cells(Part::Pattern, cells)
                .houses(Part::Base, [house]);
            let words = "In {0}, {1} can only go in {2}. Those {3} values fill those {3} cells, \
                which leaves no room there for another.";
            reason
                .say(words)
                .with(house)
                .with(values)
                .with(cells)
                .with(size);
        })
    })
}

pub(super) fn fish<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Flow {
    findings.spend(size * 2 * board.geometry().area())?;
    let tables = Lines::tables(board, board.geometry().cells);
    tables.each_cover(size, &mut |cover| {
        let (lines, value) = Lines::of_lane(cover.lane);
        let removals = tables.excluded(cover).map(|(line, at)| Candidate::new(lines.cell(line, at), value));
        findings.remove(removals, |reason| {
            let (bases, covers) = (lines.houses(cover.rows), lines.crossing().houses(cover.columns));
            for base in bases.clone() {
                reason.because((base, value));
            }
            let cells = tables.entries(cover.lane, cover.rows, cover.columns);
            reason.cells(Part::Pattern, cells.map(|(line, at)| lines.cell(line, at)));
            reason.houses(Part::Base, bases.clone()).houses(Part::Cover, covers.clone());
            let words = "In {0}, {1} can only go in {2:or}. Those {3} {4}s take the {1} of each of those \
                {5}s, so it goes nowhere else in them.";
            let clause = reason.say(words).with(Term::from_iter(bases)).with(value);
            clause.with(Term::from_iter(covers)).with(size).with(lines.word()).with(lines.crossing().word());
        })
    })
}

/// The rows or the columns, as the base of a fish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// The places of each value among `cells`, line by line: a lane for its rows and another for its columns.
    #[inline]
    pub(super) fn tables<const W: usize>(board: &Board<'_, W>, cells: Bits<W>) -> Tables {
        let mut tables = Tables::new(board.geometry().size);
        for value in board.all_values() {
            let places = board.places(value) & cells;
            (0..Bits::<W>::STRIDE)
                .for_each(|row| tables.rows[row][value.index()] = places.row(row) as u16);
        }
        let mut by_column = tables;
        by_column.transpose();
        for (row, column) in tables.rows.iter_mut().zip(&by_column.rows) {
            row[MAX_SIZE..].copy_from_slice(&column[..MAX_SIZE]);
        }
        tables
    }

    pub(super) const fn of_lane(lane: usize) -> (Self, Value) {
        (
            if lane < MAX_SIZE {
                Self::Rows
            } else {
                Self::Columns
            },
            Value::at(lane % MAX_SIZE),
        )
    }

    pub(super) fn crossing(self) -> Self {
        if self == Self::Rows {
            Self::Columns
        } else {
            Self::Rows
        }
    }

    pub(super) fn cell(self, line: usize, along: usize) -> Cell {
        if self == Self::Rows {
            Cell::new(line, along)
        } else {
            Cell::new(along, line)
        }
    }

    pub(super) fn houses(self, lines: u32) -> impl Iterator<Item = House> + Clone {
        ones(lines).map(move |line| House::new(self.kind(), line))
    }

    pub(super) fn word(self) -> &'static str {
        self.kind().word()
    }

    fn kind(self) -> HouseKind {
        if self == Self::Rows {
            HouseKind::Row
        } else {
            HouseKind::Column
        }
    }
}

/// Calls `found` with each house's covers of cells, or of values if `by_value`.
fn each_in_houses<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    by_value: bool,
    found: &mut dyn FnMut(&Tables, usize, Cover) -> Flow,
) -> Flow {
    // A subset has nothing to remove in a house with no more open cells than its own.
    let mut crowded = ones(board.houses_over::<5>()[size]).peekable();
    while crowded.peek().is_some() {
        let (mut tables, mut houses) = (Tables::new(board.geometry().size), [0; LANES]);
        for (lane, house) in (0..LANES).zip(&mut crowded) {
            houses[lane] = house as u8;
            for (row, &cell) in tables.rows.iter_mut().zip(board.geometry().members(house)) {
                row[lane] = board.values(cell.into()).bits() as u16;
            }
        }
        if by_value {
            tables.transpose();
        }
        tables.each_cover(size, &mut |cover| {
            found(&tables, houses[cover.lane].into(), cover)
        })?;
    }
    Continue(())
}

fn member<'a, const W: usize>(
    board: &Board<'a, W>,
    house: usize,
) -> impl Fn(usize) -> Cell + use<'a, W> {
    let members = board.geometry().members(house);
    move |at| Bits::<W>::cell(members[at].into())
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
