//! One node of the search, and its propagation.

use latin_core::Grid;

use super::model::{Houses, MOST_CELLS, Model, Sum, Sums};
use super::sums::{self, Values, is_settled};

/// The work of looking at one house or one sum.
const WORK_PER_LOOK: usize = 12;

/// Each cell's values, and what has not yet been looked at since they changed.
#[derive(Clone, Copy)]
pub(super) struct Node {
    values: [Values; MOST_CELLS],
    /// The cells that are down to one value or none, and whose peers have not heard of it.
    newly_settled: u128,
    stale_houses: Houses,
    stale_sums: Sums,
}

/// How the propagation at one node went.
pub(super) struct Propagation<'a> {
    pub(super) work: usize,
    /// The cells of a rule that can no longer be met, if there is one.
    pub(super) failed: Option<&'a [u8]>,
}

/// A rule can't be met.
struct Failure;

impl Node {
    pub(super) fn start(model: &Model, givens: &Grid) -> Self {
        let mut node = Self {
            values: [(1 << model.size) - 1; _],
            newly_settled: 0,
            stale_houses: 0,
            stale_sums: Sums::MAX >> (Sums::BITS as usize - model.sums.len()),
        };
        for (cell, given) in givens.as_slice().iter().enumerate() {
            if let Some(value) = given {
                node.keep(model, cell, 1 << value.index());
            }
        }
        node
    }

    #[inline]
    pub(super) const fn values(&self, cell: usize) -> Values {
        self.values[cell]
    }

    /// Takes from `cell` all its values but those of `kept`.
    #[inline]
    pub(super) const fn keep(&mut self, model: &Model, cell: usize, kept: Values) {
        let left = self.values[cell] & kept;
        if left != self.values[cell] {
            self.values[cell] = left;
            self.stale_houses |= model.watchers[cell].houses;
            self.stale_sums |= model.watchers[cell].sums;
            self.newly_settled |= (is_settled(left) as u128) << cell;
        }
    }

    /// Narrows the values until nothing changes or a rule fails. The cheapest rules go first.
    pub(super) fn propagate<'a>(&mut self, model: &'a Model) -> Propagation<'a> {
        let mut work = model.area();
        let failed = loop {
            work += WORK_PER_LOOK;
            if self.newly_settled != 0 {
                let cell = self.newly_settled.trailing_zeros() as usize;
                self.newly_settled &= self.newly_settled - 1;
                if self.values[cell] == 0 {
                    break Some(&super::model::ALL[cell..=cell]);
                }
                self.remove_from(model, &model.peers[cell], self.values[cell]);
            } else if self.stale_sums != 0 {
                let number = self.stale_sums.trailing_zeros() as usize;
                let sum = &model.sums[number];
                self.stale_sums &= !(1 << number);
                if self.apply_sum(model, sum).is_err() {
                    break Some(&sum.cells[..]);
                }
            } else if self.stale_houses != 0 {
                let house = &model.houses[self.stale_houses.trailing_zeros() as usize];
                self.stale_houses &= self.stale_houses - 1;
                if self.apply_hidden_singles(model, house).is_err() {
                    break Some(&house[..]);
                }
            } else {
                break None;
            }
        };
        Propagation { work, failed }
    }

    #[inline]
    fn remove_from(&mut self, model: &Model, cells: &[u8], removed: Values) {
        for &cell in cells {
            self.keep(model, cell.into(), !removed);
        }
    }

    fn apply_sum(&mut self, model: &Model, sum: &Sum) -> Result<(), Failure> {
        let mut values = [0; 9];
        let values = &mut values[..sum.cells.len()];
        for (values, &cell) in values.iter_mut().zip(&sum.cells) {
            *values = self.values[usize::from(cell)];
        }
        let mut needed = 0;
        if sum.is_cage {
            needed = sums::narrow_cage(values, sum.total).ok_or(Failure)?;
        } else {
            sums::narrow_sum(values, sum.added, sum.total).ok_or(Failure)?;
        }
        for (&values, &cell) in values.iter().zip(&sum.cells) {
            self.keep(model, cell.into(), values);
        }
        if needed != 0 {
            self.remove_from(model, &sum.common_peers, needed);
        }
        Ok(())
    }

    fn apply_hidden_singles(&mut self, model: &Model, house: &[u8]) -> Result<(), Failure> {
        let (mut once, mut twice, mut settled) = (0, 0, 0);
        for &cell in house {
            let values = self.values[usize::from(cell)];
            twice |= once & values;
            once |= values;
            settled |= if is_settled(values) { values } else { 0 };
        }
        if once != (1 << model.size) - 1 {
            return Err(Failure);
        }
        let hidden = once & !twice & !settled;
        if hidden != 0 {
            for &cell in house {
                let own = self.values[usize::from(cell)] & hidden;
                if !is_settled(own) {
                    return Err(Failure);
                }
                if own != 0 {
                    self.keep(model, cell.into(), own);
                }
            }
        }
        Ok(())
    }
}
