//! How far the least and greatest values of cells carry along the signs.

use core::iter::{from_fn, successors};

use latin_core::{Cell, ValueSet, View};
use smallvec::SmallVec;

use super::way::Way;
use crate::puzzle::LARGEST;
use crate::sign::signs;

const SLOTS: usize = LARGEST * LARGEST;

/// Cells joined by signs, from the smallest up.
pub(super) type Run = SmallVec<[Cell; LARGEST]>;

/// What the cells beside signs have left, once limits have spread in one direction.
pub(super) struct Limits {
    pub(super) way: Way,
    pub(super) left: [ValueSet; SLOTS],
    /// The slots of the cells that lost something, and of the neighbour that set each one's limit.
    narrowed: u128,
    source: [u8; SLOTS],
}

/// Whether any sign rules out a value. Most searches end here.
#[inline]
pub(super) fn can_spread(view: &View<'_>) -> bool {
    signs(view.relations()).any(|sign| {
        let (smaller, larger) = (view.values(sign.smaller()), view.values(sign.larger()));
        !(smaller & Way::Down.rules_out(larger) | larger & Way::Up.rules_out(smaller)).is_empty()
    })
}

/// Spreads limits down and up until nothing changes.
#[inline]
pub(super) fn spread(view: &View<'_>, [down, up]: &mut [Limits; 2]) {
    let (mut ends, mut has_work) = (SmallVec::<[[u8; 2]; 256]>::new(), true);
    for sign in signs(view.relations()) {
        let (low, high) = (slot(sign.smaller()), slot(sign.larger()));
        let (smaller, larger) = (view.values(sign.smaller()), view.values(sign.larger()));
        (down.left[low], up.left[low], down.left[high], up.left[high]) = (smaller, smaller, larger, larger);
        ends.push([low as u8, high as u8]);
    }
    while has_work {
        has_work = false;
        // Going to and fro carries a limit along a run in fewer passes.
        ends.reverse();
        for &[smaller, larger] in &ends {
            has_work |=
                down.cross(view, Way::Down, larger, smaller) | up.cross(view, Way::Up, smaller, larger);
        }
    }
}

impl Limits {
    #[inline]
    pub(super) const fn new(way: Way) -> Self {
        Self { way, left: [ValueSet::EMPTY; _], narrowed: 0, source: [0; _] }
    }

    /// Tells whether `to` lost anything. `way` is the table's own, given as a constant for speed.
    #[inline]
    fn cross(&mut self, view: &View<'_>, way: Way, from: u8, to: u8) -> bool {
        let lost = self.left[usize::from(to)] & way.rules_out(self.left[usize::from(from)]);
        if lost.is_empty() || !view.is_open(cell(to)) {
            return false;
        }
        self.left[usize::from(to)] -= lost;
        self.source[usize::from(to)] = from;
        self.narrowed |= 1 << to;
        true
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
        let source = |&at: &Cell| (self.narrowed >> slot(at) & 1 == 1).then(|| cell(self.source[slot(at)]));
        let mut run: Run = successors(Some(end), source).take(LARGEST + 1).collect();
        if self.way == Way::Up {
            run.reverse();
        }
        run
    }
}

#[inline]
pub(super) fn slot(cell: Cell) -> usize {
    cell.row() * LARGEST + cell.column()
}

#[inline]
fn cell(slot: u8) -> Cell {
    Cell::new(usize::from(slot) / LARGEST, usize::from(slot) % LARGEST)
}
