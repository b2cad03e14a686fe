//! Naked subsets, hidden subsets and fish: three views of the board for one kernel.

use core::ops::ControlFlow::Continue;

use super::cover::{Cover, LANES, Tables};
use super::findings::{Findings, Search};
use crate::board::Board;
use crate::grid::{
    Bits, Candidate, Cell, CellSet, House, HouseKind, MAX_SIZE, Value, ValueSet, ones,
};
use crate::step::{Part, Term};

pub(super) fn naked<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Search {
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
) -> Search {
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
) -> Search {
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
    found: &mut dyn FnMut(&Tables, usize, Cover) -> Search,
) -> Search {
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
