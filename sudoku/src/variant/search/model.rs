//! A Killer as the search sees it. A cell is its place in reading order.

use alloc::vec::Vec;

use latin_core::{Cell, CellSet, Clues};

use super::implied::{Equation, implied_by};
use crate::variant::Cage;

pub(super) const MOST_CELLS: usize = 81;

/// A set of houses or of sums, with a bit for each by its number.
pub(super) type Houses = u64;
pub(super) type Sums = u128;

/// Cells whose values come to a total. Those that are taken off count as one more than the largest value, less their own.
pub(super) struct Sum {
    /// Those that are added, and then those that are taken off.
    pub(super) cells: Vec<u8>,
    pub(super) added: usize,
    pub(super) total: usize,
    /// Whether they are all added, and all see each other.
    pub(super) is_cage: bool,
    /// For a cage, the other cells that see all of it.
    pub(super) common_peers: Vec<u8>,
}

/// What has to be looked at again when a cell loses a value.
#[derive(Clone, Copy, Default)]
pub(super) struct Watchers {
    pub(super) houses: Houses,
    pub(super) sums: Sums,
}

pub(super) struct Model {
    pub(super) size: usize,
    pub(super) houses: Vec<Vec<u8>>,
    /// The cages, and then what they imply.
    pub(super) sums: Vec<Sum>,
    pub(super) peers: Vec<Vec<u8>>,
    pub(super) watchers: [Watchers; MOST_CELLS],
}

impl Model {
    pub(super) fn of(clues: &Clues) -> Self {
        let size = clues.size();
        let layout = clues.layout();
        let constraints = clues.constraints().iter();
        let cages: Vec<Cage> = constraints.filter_map(|it| Cage::of(it.as_ref())).collect();

        // There are fewer cages than bits, so only implied sums are ever left out.
        let equations = cages
            .iter()
            .map(Equation::of_cage)
            .chain(implied_by(&cages, layout));
        let sums = equations.take(Sums::BITS as usize);
        let mut model = Self {
            size,
            houses: layout
                .houses()
                .map(|it| indices(layout.cells(it), size))
                .collect(),
            sums: sums.map(|equation| Sum::of(&equation, clues)).collect(),
            peers: Cell::all(size)
                .map(|it| indices(clues.peers(it), size))
                .collect(),
            watchers: [Watchers::default(); _],
        };
        for (number, house) in model.houses.iter().enumerate() {
            for &cell in house {
                model.watchers[usize::from(cell)].houses |= 1 << number;
            }
        }
        for (number, sum) in model.sums.iter().enumerate() {
            for &cell in &sum.cells {
                model.watchers[usize::from(cell)].sums |= 1 << number;
            }
        }
        model
    }

    pub(super) const fn area(&self) -> usize {
        self.size * self.size
    }
}

impl Sum {
    fn of(equation: &Equation, clues: &Clues) -> Self {
        let size = clues.size();
        let Equation {
            added,
            taken_off,
            total,
        } = *equation;
        let sees_the_others = |cell: Cell| (added - cell - clues.peers(cell)).is_empty();
        let is_cage = taken_off.is_empty() && added.iter().all(sees_the_others);
        let common_peers = added
            .iter()
            .map(|cell| clues.peers(cell))
            .reduce(|all, more| all & more);
        let mirrored = (super::sums::MIRROR * taken_off.len()).cast_signed();
        Self {
            cells: [indices(added, size), indices(taken_off, size)].concat(),
            added: added.len(),
            // No cells make a total of nothing, so that stands for any impossible total below it.
            total: (total + mirrored).max(0).unsigned_abs(),
            is_cage,
            common_peers: indices(common_peers.unwrap_or_default(), size),
        }
    }
}

fn indices(cells: CellSet, size: usize) -> Vec<u8> {
    let index = |cell: Cell| (cell.row() * size + cell.column()) as u8;
    cells.iter().map(index).collect()
}

pub(super) static ALL: [u8; 81] = {
    let mut a = [0; 81];
    let mut i = 0;
    while i < 81 {
        a[i] = i as u8;
        i += 1;
    }
    a
};
