//! What a solver has been told.

use super::start::Start;
use super::{Narrator, SolveError, Stepper};
use crate::budget::{Budget, Meter};
use crate::grid::{Alphabet, Geometry};
use crate::scale::{Rung, Scale};

/// The contents of a `Solver`, whose builder methods say what each field means.
#[derive(Clone)]
pub(crate) struct Settings<'a> {
    pub(crate) start: Start<'a>,
    pub(crate) scale: &'a Scale,
    pub(crate) budget: Budget,
    pub(crate) alphabet: Alphabet,
    pub(super) narrator: Option<&'a dyn Narrator>,
    pub(super) stops_at_levels: bool,
    pub(super) assumes_unique: bool,
}

impl<'a> Settings<'a> {
    /// The rungs of the scale that belong to a level.
    pub(super) fn level_rungs(&self) -> &'a [Rung] {
        &self.scale.rungs()[..self.scale.levels_end()]
    }

    /// A solve at its start, with uniqueness proved if a technique may rest on it.
    #[inline]
    pub(crate) fn stepper<const W: usize>(
        &self,
        geometry: &'a Geometry<W>,
        meter: &mut Meter,
    ) -> Result<Stepper<'a, W>, SolveError> {
        let rungs = if self.stops_at_levels {
            self.level_rungs()
        } else {
            self.scale.rungs()
        };
        let mut stepper = Stepper::new(self.start.board(geometry)?, rungs);
        stepper.tries_on_request = self.assumes_unique;

        let needs_unique = |rung: &Rung| rung.technique.assumes_unique() && stepper.tries(rung);
        if rungs.iter().any(needs_unique) {
            self.start.of_givens().answer(meter)?;
        }
        Ok(stepper)
    }
}
