//! Naked subsets, hidden subsets and fish: three views of the board for one kernel.

use core::array;
use core::ops::ControlFlow::Continue;

use super::cover::{Table, each_cover, transposed};
use super::findings::{Findings, Search};
use crate::board::Board;
use crate::grid::{Bits, Candidate, Cell, CellSet, House, HouseKind, MAX_SIZE, Value, ValueSet, ones};
use crate::step::{Part, Term};

pub(super) fn naked<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Search {
    let geometry = board.geometry();
    findings.spend(size * 3 * geometry.area())?;
    for house in crowded_houses(board, size) {
        let (table, cell) = (values_by_member(board, house), member(board, house));
        each_cover(&table, size, |cover| {
            let removals =
                cover.excluded(&table).map(|(at, value)| Candidate::new(cell(at), Value::at(value)));
            findings.remove(removals, |reason| {
                let (house, cells): (_, CellSet) =
                    (geometry.name(house), ones(cover.rows).map(&cell).collect());
                reason.rests_on(Part::Pattern, cells.iter()).houses(Part::Cover, [house]);
                let words = "In {0}, {1} can only be {2:or}. Those {3} cells use up those {3} values, \
                    so no other cell in {0} can take one.";
                reason.say(words).with(house).with(cells).with(ValueSet::from_bits(cover.columns)).with(size);
            })
        })?;
    }
    Continue(())
}

pub(super) fn hidden<const W: usize>(
    board: &Board<'_, W>,
    size: usize,
    findings: &mut Findings<'_>,
) -> Search {
    let geometry = board.geometry();
    findings.spend(size * 3 * geometry.area())?;
    for house in crowded_houses(board, size) {
        let (table, cell) = (transposed(&values_by_member(board, house)), member(board, house));
        each_cover(&table, size, |cover| {
            let removals =
                cover.excluded(&table).map(|(value, at)| Candidate::new(cell(at), Value::at(value)));
            findings.remove(removals, |reason| {
                let (house, values) = (geometry.name(house), ValueSet::from_bits(cover.rows));
                let cells: CellSet = ones(cover.columns).map(&cell).collect();
                for value in values {
                    reason.because((house, value));
                }
                reason.cells(Part::Pattern, cells).houses(Part::Base, [house]);
                let words = "In {0}, {1} can only go in {2}. Those {3} values fill those {3} cells, \
                    which leaves no room there for another.";
                reason.say(words).with(house).with(values).with(cells).with(size);
            })
        })?;
    }
    Continue(())
}

pub(super) fn fish<const W: usize>(board: &Board<'_, W>, size: usize, findings: &mut Findings<'_>) -> Search {
    findings.spend(size * 2 * board.geometry().area())?;
    for value in board.all_values() {
        for (lines, table) in Lines::of(board.places(value)) {
            each_cover(&table, size, |cover| {
                let removals =
                    cover.excluded(&table).map(|(line, at)| Candidate::new(lines.cell(line, at), value));
                findings.remove(removals, |reason| {
                    let (bases, covers) = (lines.houses(cover.rows), lines.crossing().houses(cover.columns));
                    for base in bases.clone() {
                        reason.because((base, value));
                    }
                    let cells = ones(cover.rows).flat_map(|line| ones(table[line]).map(move |at| lines.cell(line, at)));
                    reason.cells(Part::Pattern, cells);
                    reason.houses(Part::Base, bases.clone()).houses(Part::Cover, covers.clone());
                    let words = "In {0}, {1} can only go in {2:or}. Those {3} {4}s take the {1} of each of those \
                        {5}s, so it goes nowhere else in them.";
                    let clause = reason.say(words).with(Term::from_iter(bases)).with(value);
                    clause.with(Term::from_iter(covers)).with(size).with(lines.word()).with(lines.crossing().word());
                })
            })?;
        }
    }
    Continue(())
}

/// The rows or the columns, as the base of a fish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// `cells` line by line, both ways.
    #[inline]
    pub(super) fn of<const W: usize>(cells: Bits<W>) -> [(Self, Table); 2] {
        let rows = array::from_fn(|row| if row < Bits::<W>::STRIDE { cells.row(row) } else { 0 });
        [(Self::Rows, rows), (Self::Columns, transposed(&rows))]
    }

    pub(super) fn crossing(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    pub(super) fn cell(self, line: usize, along: usize) -> Cell {
        if self == Self::Rows { Cell::new(line, along) } else { Cell::new(along, line) }
    }

    pub(super) fn houses(self, lines: u32) -> impl Iterator<Item = House> + Clone {
        ones(lines).map(move |line| House::new(self.kind(), line))
    }

    pub(super) fn word(self) -> &'static str {
        self.kind().word()
    }

    fn kind(self) -> HouseKind {
        if self == Self::Rows { HouseKind::Row } else { HouseKind::Column }
    }
}

/// The houses with more than `size` open cells; a subset has nothing to remove in any other.
#[inline]
fn crowded_houses<const W: usize>(board: &Board<'_, W>, size: usize) -> impl Iterator<Item = usize> + use<W> {
    ones(board.houses_over::<5>()[size])
}

/// A filled cell has one value that no other has, so it takes no part in a cover.
#[inline]
fn values_by_member<const W: usize>(board: &Board<'_, W>, house: usize) -> Table {
    let mut table = [0; MAX_SIZE];
    for (row, &cell) in table.iter_mut().zip(board.geometry().members(house)) {
        *row = board.values(cell.into()).bits();
    }
    table
}

fn member<'a, const W: usize>(board: &Board<'a, W>, house: usize) -> impl Fn(usize) -> Cell + use<'a, W> {
    let members = board.geometry().members(house);
    move |at| Bits::<W>::cell(members[at].into())
}
