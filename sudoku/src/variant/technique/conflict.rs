//! Cage conflict: a combination that takes all that a neighbour could use.
//!
//! In one row, a cage of 5 is 1+4 or 2+3, and a cell is 1 or 4. Then 1+4 would leave that cell nothing, so the cage is
//! 2+3. The neighbour may also be another cage, each of whose combinations shares a value with this one. Both must lie in
//! one house, so that they can share no value.

use alloc::vec::Vec;
use core::iter;
use core::ops::ControlFlow;

use latin_core::extend::{Finder, Reason, Sink, View};
use latin_core::{Cell, Clause, House, Part, Step, ValueSet};
use smallvec::SmallVec;

use super::open_cage::OpenCage;
use super::{candidates, words};
use crate::variant::combinations::MOST_VALUES;
use crate::variant::fillings::Fillings;

pub(super) struct CageConflict;

/// A cage, with the combinations that its candidates allow.
struct Choice {
    cage: OpenCage,
    fillings: Fillings,
}

/// What shares a house with a cage, and needs values too.
#[derive(Clone, Copy)]
enum Neighbour<'a> {
    Cell(Cell, ValueSet),
    Cage(&'a Choice),
}

impl Finder for CageConflict {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let mut choices: SmallVec<[Choice; 40]> = SmallVec::new();
        for cage in OpenCage::all(view).filter(|cage| cage.open_count > 1) {
            let fillings = cage.fillings(view, sink)?;
            choices.push(Choice { cage, fillings });
        }

        for house in view.layout().houses() {
            let open = view.layout().cells(house) & view.open();
            let inside = choices.iter().filter(|it| (it.cage.open - open).is_empty());
            for choice in inside.clone() {
                let cells = (open - choice.cage.open).iter();
                let cells = cells.map(|cell| Neighbour::Cell(cell, view.values(cell)));
                let others = inside.clone().filter(|it| it.cage.open != choice.cage.open);
                for neighbour in cells.chain(others.map(Neighbour::Cage)) {
                    choice.hold_against(neighbour, house, view, sink)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn prompt(&self, _: &Step) -> Option<Clause> {
        Some(words::prompt_conflict())
    }
}

impl Choice {
    /// Reports the values that are only in combinations which starve `neighbour`.
    fn hold_against(
        &self,
        neighbour: Neighbour<'_>,
        house: House,
        view: &View<'_>,
        sink: &mut Sink<'_, '_>,
    ) -> ControlFlow<()> {
        let sets = self.fillings.combinations();
        sink.spend(sets.len())?;
        let starving = sets
            .iter()
            .copied()
            .filter(|&set| neighbour.is_starved_by(set));
        if starving.clone().next().is_none() {
            return ControlFlow::Continue(());
        }

        // A cell keeps what it can hold in some filling with another combination.
        let mut kept = [ValueSet::EMPTY; MOST_VALUES];
        for &set in sets.iter().filter(|&&set| !neighbour.is_starved_by(set)) {
            let mut within_set = self.cage.candidates(view);
            within_set.iter_mut().for_each(|values| *values &= set);
            sink.spend(within_set.len() * set.len())?;
            let fillings = Fillings::of(&within_set, self.cage.rest);
            iter::zip(&mut kept, fillings.supported()).for_each(|(kept, more)| *kept |= more);
        }

        let losses = self.cage.losses(view, kept.into_iter());
        let removals = losses.flat_map(|(cell, lost)| candidates(cell, lost));
        sink.remove(removals, |reason| {
            self.cage.rest_on(Part::Pattern, reason);
            self.cage.tell_sum(reason);
            reason.houses(Part::Cover, [house]);
            reason.tell(words::fitting(words::as_sums(sets.iter().copied())));
            neighbour.explain(words::as_sums(starving), house, reason);
        })
    }
}

impl Neighbour<'_> {
    /// Whether it has no way left to be filled once `taken` are gone.
    fn is_starved_by(self, taken: ValueSet) -> bool {
        match self {
            Self::Cell(_, values) => (values - taken).is_empty(),
            Self::Cage(choice) => {
                let sets = choice.fillings.combinations();
                !sets.is_empty() && sets.iter().all(|&set| !(set & taken).is_empty())
            }
        }
    }

    fn explain(self, starving: Vec<Clause>, house: House, reason: &mut Reason<'_>) {
        match self {
            Self::Cell(cell, values) => {
                reason.because(cell).cells(Part::Counterpart, [cell]);
                reason.tell(words::starves_cell(starving, cell, house, values));
            }
            Self::Cage(Choice { cage, fillings }) => {
                let needed = words::as_sums(fillings.combinations().iter().copied());
                cage.rest_on(Part::Counterpart, reason);
                reason.tell(words::starves_cage(starving, cage.open, house, needed));
            }
        }
    }
}
