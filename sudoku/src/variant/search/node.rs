//! One node of the search: its candidates, and which rules have yet to hear of a change to them.

use core::mem;

use latin_core::{Grid, Value, ValueSet};

use super::model::{Cells, Groups, MOST_CAGES, MOST_CELLS, Model, Sums};
use crate::bits::wide_ones;
use crate::variant::combinations::MOST_VALUES;

/// The candidates are kept both by cell and by value, since cages read them one way and houses the other.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) model: &'a Model,
    values: [ValueSet; MOST_CELLS],
    places: [Cells; MOST_VALUES],
    pub(super) cages: [CageState; MOST_CAGES],
    /// For each value, the groups that must have it and have not placed it.
    needing: [Groups; MOST_VALUES],
    stale: Stale,
}

/// What is left of a cage's combinations.
#[derive(Clone, Copy, Default)]
pub(super) struct CageState {
    /// A bit for each that is still possible, by its place in the model's list.
    pub(super) live: u16,
    /// The values that are in all of those, and the values that are in some.
    pub(super) needed: ValueSet,
    pub(super) possible: ValueSet,
}

/// What has changed since the rules last looked.
#[derive(Clone)]
struct Stale {
    /// The cells that are down to one value or none.
    settled: Cells,
    cages: Groups,
    sums: Sums,
    values: ValueSet,
    /// For each of those values, the groups in which it has lost a place.
    groups: [Groups; MOST_VALUES],
}

/// Something that the rules must look at.
pub(super) enum Change {
    Settled(usize),
    Cage(usize),
    /// A value has lost places in these groups, which need it.
    Places(Value, Groups),
    Sum(usize),
}

impl<'a> Node<'a> {
    pub(super) fn start(model: &'a Model, givens: &Grid) -> Self {
        let all_values = ValueSet::up_to(model.size);
        let mut node = Self {
            model,
            values: [all_values; _],
            places: [0; _],
            cages: [CageState::default(); _],
            needing: [model.all_houses(); _],
            stale: Stale {
                settled: 0,
                cages: model.all_cages(),
                sums: model.ties.iter().fold(0, |all, ties| all | ties.sums),
                values: ValueSet::EMPTY,
                groups: [0; _],
            },
        };
        node.places[..model.size].fill((1 << model.area()) - 1);
        for (state, cage) in node.cages.iter_mut().zip(&model.cages) {
            state.live = (1 << cage.combinations.len()) - 1;
        }
        for &(cell, kept) in &model.lone_cells {
            node.keep(cell, kept);
        }
        for (cell, given) in givens.as_slice().iter().enumerate() {
            node.keep(cell, given.map_or(all_values, ValueSet::from));
        }
        node
    }

    #[inline]
    pub(super) const fn values(&self, cell: usize) -> ValueSet {
        self.values[cell]
    }

    #[inline]
    pub(super) const fn places(&self, value: Value) -> Cells {
        self.places[value.index()]
    }

    pub(super) fn count_candidates(&self) -> u32 {
        self.places.iter().map(|cells| cells.count_ones()).sum()
    }

    /// The answer, once every cell is settled.
    pub(super) fn to_grid(&self) -> Option<Grid> {
        let numbers = self
            .values
            .map(|values| values.single().map_or(0, Value::get) as u8);
        Grid::from_numbers(&numbers[..self.model.area()]).ok()
    }

    /// Takes from `cell` all its values but those of `kept`.
    #[inline]
    pub(super) fn keep(&mut self, cell: usize, kept: ValueSet) {
        for value in self.values[cell] - kept {
            self.remove(cell, value);
        }
    }

    /// Takes `value` from those of `cells` that have it.
    #[inline]
    pub(super) fn remove_from(&mut self, cells: Cells, value: Value) {
        wide_ones(cells & self.places(value)).for_each(|cell| self.remove(cell, value));
    }

    #[inline]
    fn remove(&mut self, cell: usize, value: Value) {
        self.values[cell] -= value;
        self.places[value.index()] &= !(1 << cell);

        let ties = &self.model.ties[cell];
        if is_settled(self.values[cell]) {
            self.stale.settled |= 1 << cell;
        }
        self.stale.cages |= ties.groups & self.model.all_cages();
        self.stale.sums |= ties.sums;
        self.stale.values |= value;
        self.stale.groups[value.index()] |= ties.groups;
    }

    /// Leaves a cage only the combinations of `live`.
    pub(super) const fn keep_combinations(&mut self, cage: usize, live: u16) {
        self.cages[cage].live &= live;
        self.stale.cages |= 1 << cage;
    }

    /// Notes that a cage must have `value`, as a house must.
    #[inline]
    pub(super) fn start_needing(&mut self, cage: usize, value: Value) {
        self.needing[value.index()] |= 1 << cage;
        self.stale.groups[value.index()] |= 1 << cage;
        self.stale.values |= value;
    }

    /// Notes that the groups of `cell` have their `value`.
    #[inline]
    pub(super) const fn stop_needing(&mut self, cell: usize, value: Value) {
        self.needing[value.index()] &= !self.model.ties[cell].groups;
    }

    /// Takes the next change off the list. Those that are cheapest to act on come first.
    #[inline]
    pub(super) fn next_change(&mut self) -> Option<Change> {
        let stale = &mut self.stale;
        if stale.settled != 0 {
            Some(Change::Settled(take_lowest(&mut stale.settled)))
        } else if stale.cages != 0 {
            Some(Change::Cage(take_lowest(&mut stale.cages)))
        } else if let Some(value) = stale.values.first() {
            stale.values -= value;
            let groups = mem::take(&mut stale.groups[value.index()]);
            Some(Change::Places(value, groups & self.needing[value.index()]))
        } else if stale.sums != 0 {
            let sum = stale.sums.trailing_zeros() as usize;
            stale.sums &= stale.sums - 1;
            Some(Change::Sum(sum))
        } else {
            None
        }
    }
}

/// Whether a cell with these values has no choice left.
#[inline]
pub(super) fn is_settled(values: ValueSet) -> bool {
    values.first().is_none_or(|first| values == first.into())
}

/// Clears the lowest set bit, and gives its position.
#[inline]
const fn take_lowest(bits: &mut u128) -> usize {
    let position = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    position
}
