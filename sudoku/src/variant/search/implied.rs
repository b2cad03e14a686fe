//! The sums that the rule of 45 adds to a Killer's cages.
//!
//! They hold in every answer, so they lose none. They only let the search see a contradiction many guesses sooner.

use alloc::vec::Vec;

use latin_core::{CellSet, HouseKind, Layout};

use crate::variant::Cage;

/// A longer equation seldom narrows anything, unless its cells are all in one house.
pub(super) const MOST_TERMS: usize = 6;

/// Says that some cells, less some others, come to a total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Equation {
    pub(super) added: CellSet,
    pub(super) taken_off: CellSet,
    pub(super) total: isize,
}

impl Equation {
    pub(super) const fn of_cage(cage: &Cage) -> Self {
        Self {
            added: cage.cells,
            taken_off: CellSet::EMPTY,
            total: cage.sum.cast_signed(),
        }
    }

    /// The sum of `area`, which is made of whole houses, less the cages that `is_taken` picks by their cells inside and
    /// outside it.
    fn of_area(
        area: CellSet,
        size: usize,
        cages: &[Cage],
        is_taken: fn(usize, usize) -> bool,
    ) -> Self {
        let mut covered = CellSet::EMPTY;
        let mut total = (area.len() * (size + 1) / 2).cast_signed();
        for cage in cages {
            let inside = cage.cells & area;
            if !inside.is_empty() && is_taken(inside.len(), (cage.cells - area).len()) {
                covered |= cage.cells;
                total -= cage.sum.cast_signed();
            }
        }
        let (innies, outies) = (area - covered, covered - area);
        // The side with more cells is the one that is added, so that an equation has one form.
        if (innies.len(), innies.first()) >= (outies.len(), outies.first()) {
            Self {
                added: innies,
                taken_off: outies,
                total,
            }
        } else {
            Self {
                added: outies,
                taken_off: innies,
                total: -total,
            }
        }
    }

    fn len(&self) -> usize {
        (self.added | self.taken_off).len()
    }
}

/// The equations that are worth having, shortest first.
pub(super) fn implied_by(cages: &[Cage], layout: &Layout) -> Vec<Equation> {
    let size = layout.size();
    let mut equations = Vec::new();
    let mut add = |equation: Equation, most_cells: usize| {
        if (1..=most_cells).contains(&equation.len()) && !equations.contains(&equation) {
            equations.push(equation);
        }
    };

    for house in layout.houses() {
        let innies = Equation::of_area(layout.cells(house), size, cages, |_, outside| outside == 0);
        add(innies, size - 1);
    }
    for area in areas(layout) {
        add(
            Equation::of_area(area, size, cages, |inside, outside| inside > outside),
            MOST_TERMS,
        );
        add(
            Equation::of_area(area, size, cages, |_, outside| outside == 0),
            MOST_TERMS,
        );
        add(
            Equation::of_area(area, size, cages, |_, _| true),
            MOST_TERMS,
        );
    }
    equations.sort_by_key(Equation::len);
    equations
}

/// Each house, each block of neighbouring lines, and each two boxes or regions.
fn areas(layout: &Layout) -> Vec<CellSet> {
    let of_kinds = |kinds: &[HouseKind]| -> Vec<CellSet> {
        let houses = layout
            .houses()
            .filter(|house| kinds.contains(&house.kind()));
        houses.map(|house| layout.cells(house)).collect()
    };
    let mut areas = of_kinds(&[HouseKind::Diagonal, HouseKind::Window]);
    for lines in [of_kinds(&[HouseKind::Row]), of_kinds(&[HouseKind::Column])] {
        for first in 0..lines.len() {
            let mut block = CellSet::EMPTY;
            for &line in &lines[first..] {
                block |= line;
                areas.push(block);
            }
        }
    }
    let boxes = of_kinds(&[HouseKind::Box, HouseKind::Region]);
    for (at, &one) in boxes.iter().enumerate() {
        areas.extend(boxes[at..].iter().map(|&other| one | other));
    }
    areas
}
