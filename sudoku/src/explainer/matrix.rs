//! The open candidates as the exact cover matrix of a 9x9 Sudoku.
//!
//! Cells are numbered in reading order, and values, rows, columns and boxes from 0. A candidate is
//! the number `9 * cell + value`. A *group* is nine candidates of which exactly one is true, so it
//! is what a step calls a [`Premise`]. There are four *families* of 81 groups, and each candidate
//! is a member of one group of each:
//!
//! ```text
//! family   group number                 its members, from bit 0 up
//! CELL           cell                   the cell's values
//! BOX       81 + 9 * box    + value     the value's places in the box, in reading order
//! ROW      162 + 9 * row    + value     its places in the row
//! COLUMN   243 + 9 * column + value     its places in the column
//! ```
//!
//! So a cell and a house are reasoned about in one way. Any two members of a group have a *weak
//! link*: if one is on, the other is off. The last two members also have a *strong link*: if one is
//! off, the other is on. A naked or hidden single is the last member of a group.
//!
//! The original has two calls for this: `Cell.getPotentialValues` for the first family, and
//! `Grid.Region.getPotentialPositions` for the others.

use core::array;
use core::ops::Range;

use latin_core::{Candidate, Cell, HouseKind, Premise, Value, View};

use super::bit_set::BitSet;
use crate::bits::ones;

pub(super) const CELLS: usize = 81;
pub(super) const CANDIDATES: usize = 9 * CELLS;
pub(super) const GROUPS: usize = FAMILIES * GROUPS_IN_FAMILY;
pub(super) const GROUPS_IN_FAMILY: usize = 81;

// The families. They index a candidate's memberships, and a range of them says which links a chain
// may use: `BOX..FAMILIES` is the houses, for instance.
pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;
pub(super) const FAMILIES: usize = 4;

pub(super) type CandidateSet = BitSet<{ CANDIDATES.div_ceil(64) }>;
pub(super) type GroupSet = BitSet<{ GROUPS.div_ceil(64) }>;

/// The members that each group has left, as bits. The groups that a filled cell meets have none.
#[derive(Clone)]
pub(super) struct Matrix([u16; GROUPS]);

impl Matrix {
    /// The candidates of the open cells of `view`.
    pub(super) fn of(view: &View<'_>) -> Self {
        let mut groups = [0; GROUPS];
        for cell in view.open() {
            let values = view.values(cell);
            let index = 9 * cell.row() + cell.column();

            // Each value is a 1 or a 0, so that the loops below need no branch.
            let has_value: [u16; 9] = array::from_fn(|value| {
                u16::from(Value::new(value + 1).is_some_and(|value| values.contains(value)))
            });
            for (value, has) in has_value.into_iter().enumerate() {
                groups[index] |= has << value;
            }

            // A house's nine groups stand in the order of their values, and the cell has the same
            // bit in each. So the memberships of its first value locate them all.
            for membership in &memberships(9 * index)[BOX..] {
                let house = &mut groups[membership.group()..][..9];
                for (group, has) in house.iter_mut().zip(has_value) {
                    *group |= has * membership.bit;
                }
            }
        }
        Self(groups)
    }

    /// The members that `group` has left, as bits. For a cell, these are its values.
    #[inline]
    pub(super) const fn bits(&self, group: usize) -> u16 {
        self.0[group]
    }

    /// Each house's first group, and the places that each of its values has left.
    #[inline]
    pub(super) fn houses(&self) -> impl Iterator<Item = (usize, &[u16; 9])> {
        let first = groups_of(BOX).start;
        let (houses, _) = self.0[first..].as_chunks::<9>();
        houses
            .iter()
            .enumerate()
            .map(move |(house, places)| (first + 9 * house, places))
    }

    /// The members that `group` has left.
    #[inline]
    pub(super) fn members(&self, group: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        members(group, self.0[group])
    }

    /// The candidates that have a weak link to this one in this group: its other members.
    #[inline]
    pub(super) fn others(
        &self,
        membership: Membership,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        members(membership.group(), self.other_bits(membership))
    }

    /// The candidate that has a strong link to this one in this group: its only other member.
    #[inline]
    pub(super) fn conjugate(&self, membership: Membership) -> Option<usize> {
        if self.other_bits(membership).is_power_of_two() {
            self.others(membership).next()
        } else {
            None
        }
    }

    /// The other members of the group, as bits.
    #[inline]
    pub(super) const fn other_bits(&self, membership: Membership) -> u16 {
        self.0[membership.group()] & !membership.bit
    }

    /// Whether the cell of `candidate` has just one other value.
    #[inline]
    pub(super) fn is_in_bivalue_cell(&self, candidate: usize) -> bool {
        self.other_bits(memberships(candidate)[CELL])
            .is_power_of_two()
    }

    /// Whether no member of the group comes after this one.
    #[inline]
    pub(super) const fn is_last(&self, membership: Membership) -> bool {
        self.0[membership.group()] / 2 < membership.bit
    }

    /// The candidates of the cells that have a choice, lowest first.
    pub(super) fn undecided(&self) -> impl Iterator<Item = usize> {
        groups_of(CELL)
            .filter(|&cell| !self.0[cell].is_power_of_two())
            .flat_map(|cell| self.members(cell))
    }

    #[inline]
    pub(super) fn remove(&mut self, candidate: usize) {
        for membership in memberships(candidate) {
            self.0[membership.group()] &= !membership.bit;
        }
    }
}

/// One of a candidate's four groups, and its bit among the members.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    group: u16,
    pub(super) bit: u16,
}

impl Membership {
    #[inline]
    pub(super) const fn group(self) -> usize {
        self.group as usize
    }
}

/// A group's nine members are padded to this many, so that a remainder can spare a bounds check.
const PADDED_MEMBERS: usize = 16;

/// The full matrix, by candidate and by group.
struct Tables {
    memberships: [[Membership; FAMILIES]; CANDIDATES],
    members: [[u16; PADDED_MEMBERS]; GROUPS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        memberships: [[Membership { group: 0, bit: 0 }; FAMILIES]; CANDIDATES],
        members: [[0; PADDED_MEMBERS]; GROUPS],
    };
    let mut entry = 0;
    while entry < FAMILIES * CANDIDATES {
        let (candidate, family) = (entry / FAMILIES, entry % FAMILIES);
        let (cell, value) = (cell_of(candidate), candidate % 9);
        let (row, column) = (cell / 9, cell % 9);
        let box_index = row / 3 * 3 + column / 3;
        let place_in_box = row % 3 * 3 + column % 3;

        let (within_family, member) = match family {
            CELL => (cell, value),
            BOX => (9 * box_index + value, place_in_box),
            ROW => (9 * row + value, column),
            _ => (9 * column + value, row),
        };
        let group = groups_of(family).start + within_family;
        tables.memberships[candidate][family] = Membership {
            group: group as u16,
            bit: 1 << member,
        };
        tables.members[group][member] = candidate as u16;
        entry += 1;
    }
    tables
};

#[inline]
pub(super) const fn groups_of(family: usize) -> Range<usize> {
    GROUPS_IN_FAMILY * family..GROUPS_IN_FAMILY * (family + 1)
}

#[inline]
pub(super) const fn cell_of(candidate: usize) -> usize {
    candidate / 9
}

/// The candidate's group in each family.
#[inline]
pub(super) fn memberships(candidate: usize) -> &'static [Membership; FAMILIES] {
    &TABLES.memberships[candidate]
}

/// The members of `group` whose bits are in `bits`.
#[inline]
pub(super) fn members(group: usize, bits: u16) -> impl Iterator<Item = usize> + Clone {
    let members = &TABLES.members[group];
    ones(bits).map(|member| members[member % PADDED_MEMBERS].into())
}

/// Whether two different candidates share a group, and so can't both be true.
#[inline]
pub(super) fn are_weakly_linked(first: usize, second: usize) -> bool {
    first != second
        && memberships(first)
            .iter()
            .zip(memberships(second))
            .any(|(a, b)| a.group == b.group)
}

/// The number of one of the core's candidates.
pub(super) fn number_of(candidate: Candidate) -> usize {
    let cell = 9 * candidate.cell().row() + candidate.cell().column();
    9 * cell + candidate.value().index()
}

/// The core's candidate of this number. Every number has one, but [`Value::new`] can't know that.
pub(super) fn candidate_of(number: usize) -> Option<Candidate> {
    let cell = cell_of(number);
    let value = Value::new(number % 9 + 1)?;
    Some(Candidate::new(Cell::new(cell / 9, cell % 9), value))
}

/// The group that `premise` speaks of, if a classic 9x9 grid has it.
pub(super) fn group_of(premise: Premise) -> Option<usize> {
    match premise {
        Premise::Cell(cell) => cell.index(9),
        Premise::Place(house, value) => {
            let family = match house.kind() {
                HouseKind::Box => BOX,
                HouseKind::Row => ROW,
                HouseKind::Column => COLUMN,
                _ => return None,
            };
            Some(groups_of(family).start + 9 * house.index() + value.index())
        }
    }
}
