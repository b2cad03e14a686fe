//! Bounds propagation: carrying the least and greatest candidates of cells along the signs, to a fixpoint.
//!
//! Where A < B, B must exceed the least candidate of A, and A must stay under the greatest candidate of B. A cell
//! that loses candidates by this has a tighter bound, which is carried on, depth first, across its own signs.
//!
//! Lower bounds travel only up the signs and upper bounds only down. Taking a cell's low candidates away leaves its
//! greatest one, unless none is left at all, so the two directions don't feed each other and each is worked out by
//! itself. Every step removes a candidate, so the propagation ends.
//!
//! This runs inside every trial, so its tables are flat arrays on the stack. A cell's slot in them is
//! `9 * row + column`, whatever the puzzle's size. The arcs that leave a cell are the bits of one word, in which bit
//! `n` stands for the slot `n - 9` further on:
//!
//! ```text
//!              bit 0
//!     bit 8   the cell   bit 10
//!              bit 18
//! ```

use core::iter::from_fn;

use latin_core::{Cell, ValueSet, View};

use super::direction::{Arc, Direction};
use super::run::Run;
use crate::sign::{Sign, signs};
use crate::size::LARGEST;

const SLOTS: usize = LARGEST * LARGEST;

/// What cells lose once bounds have been propagated in one direction.
pub(super) struct Bounds {
    pub(super) direction: Direction,
    /// For each slot, the arcs that leave it, as in the diagram above.
    arcs: [u32; SLOTS],
    /// For each slot, the candidates that it loses.
    lost: [ValueSet; SLOTS],
    /// A bit for each slot that loses something.
    narrowed: u128,
    /// For each narrowed slot, the slot of the neighbour that set its tightest bound.
    source: [u8; SLOTS],
}

/// The signs that rule out a candidate of one of their own cells. Propagation can start only at these, and most
/// positions have none.
#[inline]
pub(super) fn tight_signs(view: &View<'_>) -> impl Iterator<Item = Sign> {
    signs(view.relations()).filter(|sign| {
        let smaller = view.values(sign.smaller());
        let larger = view.values(sign.larger());
        !smaller.precedes(larger)
    })
}

/// Propagates bounds down and up from the `tight` signs until nothing changes.
///
/// The caller owns the tables, so that they are never moved.
#[inline]
pub(super) fn propagate(
    view: &View<'_>,
    tight: impl Iterator<Item = Sign>,
    [down, up]: &mut [Bounds; 2],
) {
    for sign in signs(view.relations()) {
        down.add_arc(Direction::Down.arc(sign));
        up.add_arc(Direction::Up.arc(sign));
    }
    for sign in tight {
        down.carry(view, Direction::Down.arc(sign));
        up.carry(view, Direction::Up.arc(sign));
    }
}

impl Bounds {
    #[inline]
    pub(super) const fn new(direction: Direction) -> Self {
        Self {
            direction,
            arcs: [0; _],
            lost: [ValueSet::EMPTY; _],
            narrowed: 0,
            source: [0; _],
        }
    }

    /// The candidates that `cell` loses.
    #[inline]
    pub(super) fn lost(&self, cell: Cell) -> ValueSet {
        self.lost[slot(cell)]
    }

    /// The cells that lose something, row by row.
    #[inline]
    pub(super) fn narrowed(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut slots = self.narrowed;
        from_fn(move || {
            if slots == 0 {
                return None;
            }
            let lowest = slots.trailing_zeros() as u8;
            slots &= slots - 1;
            Some(cell_at(lowest))
        })
    }

    /// The run along which its bound reached `end`.
    pub(super) fn run_to(&self, end: Cell) -> Run {
        let mut run = Run::new();
        run.push(end);

        // A `Futoshiki` has no circle of signs, but other clues that borrow this technique may, so the walk is capped.
        let mut cell = end;
        while self.is_narrowed(cell) && run.len() <= LARGEST {
            cell = cell_at(self.source[slot(cell)]);
            run.push(cell);
        }

        if self.direction == Direction::Up {
            run.reverse();
        }
        run
    }

    #[inline]
    fn is_narrowed(&self, cell: Cell) -> bool {
        (self.narrowed >> slot(cell)) & 1 == 1
    }

    /// Other clues than a `Futoshiki` may have a sign between cells that are far apart. Its bit would lie outside the
    /// word, so no bound is carried on across it. It is read when a later search finds it tight.
    #[inline]
    fn add_arc(&mut self, arc: Arc) {
        let bit = (slot(arc.to) + LARGEST).wrapping_sub(slot(arc.from));
        self.arcs[slot(arc.from)] |= 1_u32.unbounded_shl(bit as u32);
    }

    /// Takes a bound across one sign, and on across further signs for as long as it rules something out.
    fn carry(&mut self, view: &View<'_>, Arc { from, to }: Arc) {
        let kept = |cell| view.values(cell) - self.lost(cell);
        let lost = kept(to) & self.direction.rules_out(kept(from));
        if lost.is_empty() || !view.is_open(to) {
            return;
        }

        self.lost[slot(to)] |= lost;
        self.source[slot(to)] = slot(from) as u8;
        self.narrowed |= 1 << slot(to);

        let mut onward = self.arcs[slot(to)];
        while onward != 0 {
            let bit = onward.trailing_zeros() as usize;
            let next = cell_at((slot(to) + bit - LARGEST) as u8);
            self.carry(view, Arc { from: to, to: next });
            onward &= onward - 1;
        }
    }
}

#[inline]
fn slot(cell: Cell) -> usize {
    cell.row() * LARGEST + cell.column()
}

#[inline]
fn cell_at(slot: u8) -> Cell {
    Cell::new(usize::from(slot) / LARGEST, usize::from(slot) % LARGEST)
}
