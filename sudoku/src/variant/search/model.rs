//! A Killer as the search sees it. A cell is its place in reading order.

use alloc::vec::Vec;

use latin_core::{Cell, CellSet, Clues, Value, ValueSet};

use super::implied::{Equation, implied_by};
use crate::bits::wide_ones;
use crate::variant::combinations::combinations;

pub(super) const MOST_CELLS: usize = 81;

/// At most 40 cages have several cells. So only implied cages and sums are ever left out for want of room.
pub(super) const MOST_CAGES: usize = 64;
const MOST_SUMS: usize = 64;

/// A set of cells, with a bit for each.
pub(super) type Cells = u128;

/// A set of groups, which are the cages and then the houses. A cage's bit is its number.
pub(super) type Groups = u128;

/// A set of the sums, with a bit for each.
pub(super) type Sums = u64;

/// Cells that all see each other, and have a known sum. It is one of the puzzle's cages, or a hidden one.
pub(super) struct Cage {
    pub(super) cells: Vec<usize>,
    pub(super) combinations: Vec<ValueSet>,
}

/// Innies and outies that may repeat a value.
pub(super) struct Sum {
    pub(super) terms: Vec<Term>,
    /// What the terms' worths add up to.
    pub(super) total: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) cell: usize,
    is_taken_off: bool,
}

/// How one cell is tied to the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Ties {
    pub(super) peers: Cells,
    pub(super) groups: Groups,
    pub(super) sums: Sums,
}

pub(super) struct Model {
    pub(super) size: usize,
    /// The cells that a sum has all to itself, each with the value that this leaves it, if any.
    pub(super) lone_cells: Vec<(usize, ValueSet)>,
    pub(super) cages: Vec<Cage>,
    pub(super) sums: Vec<Sum>,
    /// The cells of each group.
    pub(super) groups: Vec<Cells>,
    pub(super) ties: [Ties; MOST_CELLS],
}

impl Model {
    pub(super) fn of(clues: &Clues) -> Self {
        let layout = clues.layout();
        let mut model = Self {
            size: clues.size(),
            lone_cells: Vec::new(),
            cages: Vec::new(),
            sums: Vec::new(),
            groups: Vec::new(),
            ties: [Ties::default(); _],
        };
        for (index, cell) in Cell::all(model.size).enumerate() {
            model.ties[index].peers = model.as_bits(clues.peers(cell));
        }

        let constraints = clues.constraints().iter();
        let cages = constraints.filter_map(|it| crate::Cage::of(it.as_ref()));
        let cages: Vec<crate::Cage> = cages.collect();
        let own_sums = cages.iter().map(Equation::of_cage);
        for equation in own_sums.chain(implied_by(&cages, layout)) {
            model.add_equation(equation);
        }
        for house in layout.houses() {
            model.add_group(model.as_bits(layout.cells(house)));
        }
        model
    }

    pub(super) const fn area(&self) -> usize {
        self.size * self.size
    }

    /// The groups that are cages.
    pub(super) const fn all_cages(&self) -> Groups {
        (1 << self.cages.len()) - 1
    }

    /// The groups that are houses.
    pub(super) const fn all_houses(&self) -> Groups {
        ((1 << self.groups.len()) - 1) & !self.all_cages()
    }

    fn add_equation(&mut self, equation: Equation) {
        let added = self.as_bits(equation.added);
        let taken_off = self.as_bits(equation.taken_off);
        let sees_the_others = |cell: usize| added & !self.ties[cell].peers == 1 << cell;
        if taken_off == 0 && wide_ones(added).all(sees_the_others) {
            self.add_cage(added, equation.total);
        } else {
            self.add_sum(added, taken_off, equation.total);
        }
    }

    fn add_cage(&mut self, members: Cells, total: isize) {
        // No cells add up to nothing, so that stands for any total below it too.
        let total = usize::try_from(total).unwrap_or(0);
        let cells: Vec<usize> = wide_ones(members).collect();
        let mut sets = combinations(cells.len(), total, ValueSet::up_to(self.size));
        if let [cell] = cells[..] {
            self.lone_cells
                .push((cell, sets.next().unwrap_or_default()));
        } else if self.cages.len() < MOST_CAGES {
            self.add_group(members);
            let combinations = sets.collect();
            self.cages.push(Cage {
                cells,
                combinations,
            });
        }
    }

    fn add_sum(&mut self, added: Cells, taken_off: Cells, total: isize) {
        if self.sums.len() == MOST_SUMS {
            return;
        }
        let mut terms = Vec::new();
        for cell in wide_ones(added | taken_off) {
            self.ties[cell].sums |= 1 << self.sums.len();
            let is_taken_off = taken_off & (1 << cell) != 0;
            terms.push(Term { cell, is_taken_off });
        }
        let offset = Term::OFFSET * taken_off.count_ones() as usize;
        let total = offset.saturating_add_signed(total);
        self.sums.push(Sum { terms, total });
    }

    fn add_group(&mut self, cells: Cells) {
        for cell in wide_ones(cells) {
            self.ties[cell].groups |= 1 << self.groups.len();
        }
        self.groups.push(cells);
    }

    fn as_bits(&self, cells: CellSet) -> Cells {
        let bit = |cell: Cell| 1 << (cell.row() * self.size + cell.column());
        cells.iter().map(bit).sum()
    }
}

impl Term {
    /// A value that is taken off counts as this less itself, so that every term is positive.
    const OFFSET: usize = 10;

    /// What the term adds to its sum if its cell holds `value`.
    #[inline]
    pub(super) const fn worth(self, value: Value) -> usize {
        if self.is_taken_off {
            Self::OFFSET - value.get()
        } else {
            value.get()
        }
    }
}
