//! What is left of a cage once its filled cells have come off.

use core::ops::ControlFlow;

use latin_core::extend::{Reason, Sink, View};
use latin_core::{Cell, CellSet, Part, ValueSet};
use smallvec::SmallVec;

use super::words;
use crate::variant::Cage;
use crate::variant::combinations::MOST_VALUES;
use crate::variant::fillings::Fillings;

/// The work of finding a cage's fillings, for each of its open cells.
const WORK_PER_CELL: usize = 24;

/// No more combinations than this are listed in a step.
pub(super) const MOST_LISTED: usize = 4;

/// The candidates of a cage's open cells, in reading order.
pub(super) type OpenCandidates = SmallVec<[ValueSet; MOST_VALUES]>;

/// A cage that has open cells.
#[derive(Clone, Copy)]
pub(super) struct OpenCage {
    pub(super) cage: Cage,
    pub(super) open: CellSet,
    pub(super) open_count: usize,
    /// What the open cells must add up to.
    pub(super) rest: usize,
    /// The values of the filled cells.
    pub(super) used: ValueSet,
}

impl OpenCage {
    /// Those of `view`. A cage that is over its sum already is left to the solver's own check of the rules.
    pub(super) fn all(view: &View<'_>) -> impl Iterator<Item = Self> {
        let is_small = view.layout().size() <= MOST_VALUES;
        let constraints = if is_small { view.constraints() } else { &[] };
        let all_open = view.open();
        let cages = constraints.iter().filter_map(|it| Cage::of(it.as_ref()));
        cages.filter_map(move |cage| Self::of(cage, all_open, view))
    }

    #[inline]
    fn of(cage: Cage, all_open: CellSet, view: &View<'_>) -> Option<Self> {
        let open = cage.cells & all_open;
        if open.is_empty() {
            return None;
        }
        let mut left = Self {
            cage,
            open,
            open_count: 0,
            rest: cage.sum,
            used: ValueSet::EMPTY,
        };
        for cell in cage.cells {
            if let Some(value) = view.entry(cell) {
                left.rest = left.rest.checked_sub(value.get())?;
                left.used |= value;
            } else {
                left.open_count += 1;
            }
        }
        Some(left)
    }

    pub(super) fn candidates(&self, view: &View<'_>) -> OpenCandidates {
        self.open.iter().map(|cell| view.values(cell)).collect()
    }

    /// The ways to fill the open cells from their candidates.
    pub(super) fn fillings(
        &self,
        view: &View<'_>,
        sink: &mut Sink<'_, '_>,
    ) -> ControlFlow<(), Fillings> {
        sink.spend(WORK_PER_CELL * self.open_count)?;
        ControlFlow::Continue(Fillings::of(&self.candidates(view), self.rest))
    }

    /// What each open cell loses if it keeps only its values of `kept`. Cells that lose nothing are left out.
    pub(super) fn losses(
        &self,
        view: &View<'_>,
        kept: impl Iterator<Item = ValueSet> + Clone,
    ) -> impl Iterator<Item = (Cell, ValueSet)> + Clone {
        let loss = |(cell, kept): (Cell, ValueSet)| (cell, view.values(cell) - kept);
        let losses = self.open.iter().zip(kept).map(loss);
        losses.filter(|(_, lost)| !lost.is_empty())
    }

    /// Makes every cell of the cage a premise, and gives the open ones `part`.
    pub(super) fn rest_on(&self, part: Part, reason: &mut Reason<'_>) {
        for cell in self.cage.cells {
            reason.because(cell);
        }
        reason.cells(part, self.open);
    }

    /// Says what the open cells must add up to.
    pub(super) fn tell_sum(&self, reason: &mut Reason<'_>) {
        reason.tell(if self.used.is_empty() {
            words::cage_sum(self.open, self.rest)
        } else {
            words::cage_rest(self.cage.sum, self.open, self.rest)
        });
    }
}
