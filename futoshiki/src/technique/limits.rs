//! How far the least and greatest values of cells carry along the signs.

use core::iter::{from_fn, successors};

use latin_core::{Cell, ValueSet, View};
use smallvec::SmallVec;

use super::way::Way;
use crate::sign::{Sign, signs};
use crate::size::LARGEST;

const SLOTS: usize = LARGEST * LARGEST;

/// Cells joined by signs, from the smallest up.
pub(super) type Run = SmallVec<[Cell; LARGEST]>;

/// What cells lose once limits have spread in one direction.
pub(super) struct Limits {
    pub(super) way: Way,
    /// The cells that each one limits, as bits that count slots from the cell above it.
    onward: [u32; SLOTS],
    lost: [ValueSet; SLOTS],
    /// The slots of the cells that lost something, and of the neighbour that set each one's limit.
    narrowed: u128,
    source: [u8; SLOTS],
}

/// The signs that rule out a value. Most searches find none.
#[inline]
pub(super) fn tight_signs(view: &View<'_>) -> impl Iterator<Item = Sign> {
    signs(view.relations()).filter(|sign| {
        !view
            .values(sign.smaller())
            .precedes(view.values(sign.larger()))
    })
}

/// Spreads limits down and up from the `tight` signs until nothing changes.
#[inline]
pub(super) fn spread(
    view: &View<'_>,
    tight: impl Iterator<Item = Sign>,
    [down, up]: &mut [Limits; 2],
) {
    for sign in signs(view.relations()) {
        down.link(Way::Down.ends(sign));
        up.link(Way::Up.ends(sign));
    }
    for sign in tight {
        down.carry(view, Way::Down.ends(sign));
        up.carry(view, Way::Up.ends(sign));
    }
}

impl Limits {
    #[inline]
    pub(super) const fn new(way: Way) -> Self {
        Self {
            way,
            onward: [0; _],
            lost: [ValueSet::EMPTY; _],
            narrowed: 0,
            source: [0; _],
        }
    }

    /// A sign between cells that are far apart gets no bit, and waits for the next search.
    #[inline]
    fn link(&mut self, (from, to): (Cell, Cell)) {
        self.onward[slot(from)] |=
            1_u32.unbounded_shl((slot(to) + LARGEST).wrapping_sub(slot(from)) as u32);
    }

    /// Takes a limit across one sign, and on along the run for as long as it rules something out.
    fn carry(&mut self, view: &View<'_>, (from, to): (Cell, Cell)) {
        let left = |cell| view.values(cell) - self.lost(cell);
        let lost = left(to) & self.way.rules_out(left(from));
        if lost.is_empty() || !view.is_open(to) {
            return;
        }
        self.lost[slot(to)] |= lost;
        self.source[slot(to)] = slot(from) as u8;
        self.narrowed |= 1 << slot(to);
        let mut onward = self.onward[slot(to)];
        while onward != 0 {
            self.carry(
                view,
                (
                    to,
                    cell((slot(to) + onward.trailing_zeros() as usize - LARGEST) as u8),
                ),
            );
            onward &= onward - 1;
        }
    }

    #[inline]
    pub(super) fn lost(&self, cell: Cell) -> ValueSet {
        self.lost[slot(cell)]
    }

    /// The cells that lost something, row by row.
    #[inline]
    pub(super) fn narrowed(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut slots = self.narrowed;
        from_fn(move || {
            let first = slots.trailing_zeros() as u8;
            slots &= slots.checked_sub(1)?;
            Some(cell(first))
        })
    }

    /// The run along which the limit reached `end`.
    pub(super) fn run_to(&self, end: Cell) -> Run {
        let source =
            |&at: &Cell| (self.narrowed >> slot(at) & 1 == 1).then(|| cell(self.source[slot(at)]));
        let mut run: Run = successors(Some(end), source).take(LARGEST + 1).collect();
        if self.way == Way::Up {
            run.reverse();
        }
        run
    }
}

#[inline]
fn slot(cell: Cell) -> usize {
    cell.row() * LARGEST + cell.column()
}

#[inline]
fn cell(slot: u8) -> Cell {
    Cell::new(usize::from(slot) / LARGEST, usize::from(slot) % LARGEST)
}
