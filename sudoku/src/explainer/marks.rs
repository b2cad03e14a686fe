//! The open candidates, numbered and grouped for following implications.
//!
//! A mark is `9 * cell + value`. It belongs to four groups, and one mark of each group is true:
//!
//! ```text
//! way      groups      members
//! CELL       0..81     a cell's values
//! BOX       81..162    a value's places in a box
//! ROW      162..243    in a row
//! COLUMN   243..324    in a column
//! ```

use core::array;

use latin_core::{Candidate, Cell, HouseKind, Premise, Value, View};

use super::set::{Set, ones};

pub(super) const MARKS: usize = 729;
pub(super) const GROUPS: usize = 324;

pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;

pub(super) type Groups = Set<{ GROUPS.div_ceil(64) }>;

/// A mark's group in one way, and its bit among the members.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    group: u16,
    pub(super) bit: u16,
}

impl Seat {
    #[inline]
    pub(super) const fn group(self) -> usize {
        self.group as usize
    }
}

struct Tables {
    seats: [[Seat; 4]; MARKS],
    members: [[u16; 16]; GROUPS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        seats: [[Seat { group: 0, bit: 0 }; 4]; MARKS],
        members: [[0; 16]; GROUPS],
    };
    let mut entry = 0;
    while entry < 4 * MARKS {
        let (mark, way) = (entry / 4, entry % 4);
        let (row, column, value) = (mark / 81, mark / 9 % 9, mark % 9);
        let (within_way, member) = match way {
            CELL => (mark / 9, value),
            BOX => (
                9 * (row / 3 * 3 + column / 3) + value,
                row % 3 * 3 + column % 3,
            ),
            ROW => (9 * row + value, column),
            _ => (9 * column + value, row),
        };
        let group = 81 * way + within_way;
        tables.seats[mark][way] = Seat {
            group: group as u16,
            bit: 1 << member,
        };
        tables.members[group][member] = mark as u16;
        entry += 1;
    }
    tables
};

#[inline]
pub(super) fn seats(mark: usize) -> &'static [Seat; 4] {
    &TABLES.seats[mark]
}

/// The marks of `group` whose bits are in `bits`.
#[inline]
pub(super) fn members(group: usize, bits: u16) -> impl Iterator<Item = usize> + Clone {
    let members = &TABLES.members[group];
    ones(bits).map(|member| members[member % 16].into())
}

/// Whether two different marks share a group, and so exclude each other.
#[inline]
pub(super) fn are_rivals(a: usize, b: usize) -> bool {
    a != b
        && seats(a)
            .iter()
            .zip(seats(b))
            .fold(false, |shares, (a, b)| shares || (a.group == b.group))
}

pub(super) fn mark_of(candidate: Candidate) -> usize {
    81 * candidate.cell().row() + 9 * candidate.cell().column() + candidate.value().index()
}

pub(super) fn candidate_of(mark: usize) -> Option<Candidate> {
    Some(Candidate::new(
        Cell::new(mark / 81, mark / 9 % 9),
        Value::new(mark % 9 + 1)?,
    ))
}

pub(super) fn group_of(premise: Premise) -> Option<usize> {
    match premise {
        Premise::Cell(cell) => cell.index(9),
        Premise::Place(house, value) => {
            let way = [HouseKind::Box, HouseKind::Row, HouseKind::Column]
                .iter()
                .position(|&it| it == house.kind());
            Some(81 * (BOX + way?) + 9 * house.index() + value.index())
        }
    }
}

/// The members that each group has left. A group that is settled has none.
#[derive(Clone)]
pub(super) struct Marks(pub(super) [u16; GROUPS]);

impl Marks {
    pub(super) fn of(view: &View<'_>) -> Self {
        let mut marks = Self([0; GROUPS]);
        for cell in view.open() {
            let (values, first) = (view.values(cell), 81 * cell.row() + 9 * cell.column());
            let has: [u16; 9] = array::from_fn(|at| {
                Value::new(at + 1)
                    .is_some_and(|it| values.contains(it))
                    .into()
            });
            marks.0[first / 9] = has.iter().rfold(0, |bits, has| 2 * bits + has);
            // A house's groups stand in the order of their values.
            for seat in &seats(first)[BOX..] {
                marks.0[seat.group()..][..9]
                    .iter_mut()
                    .zip(has)
                    .for_each(|(group, has)| *group |= has * seat.bit);
            }
        }
        marks
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        members(group, self.0[group])
    }

    /// The members of the seat's group, but for the seat's own.
    #[inline]
    pub(super) fn beside(&self, seat: Seat) -> impl Iterator<Item = usize> + Clone + use<> {
        members(seat.group(), self.0[seat.group()] & !seat.bit)
    }

    /// The seat's one fellow, if its group has two members.
    #[inline]
    pub(super) fn partner(&self, seat: Seat) -> Option<usize> {
        self.beside(seat)
            .next()
            .filter(|_| (self.0[seat.group()] & !seat.bit).is_power_of_two())
    }

    /// The marks of the cells that have a choice.
    pub(super) fn undecided(&self) -> impl Iterator<Item = usize> {
        (0..81)
            .filter(|&cell| !self.0[cell].is_power_of_two())
            .flat_map(|cell| self.members(cell))
    }

    #[inline]
    pub(super) fn remove(&mut self, mark: usize) {
        seats(mark)
            .iter()
            .for_each(|seat| self.0[seat.group()] &= !seat.bit);
    }
}
