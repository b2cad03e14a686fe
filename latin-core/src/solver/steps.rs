//! Explained steps, one at a time.

use core::fmt;
use core::iter::FusedIterator;

use super::explained_solve::ExplainedSolve;
use super::settings::Settings;
use super::{Ending, SolveError};
use crate::budget::Meter;
use crate::step::Step;

/// The steps of a solve, easiest first, each found when it is asked for.
#[must_use]
pub struct Steps<'a> {
    solve: ExplainedSolve<'a>,
    meter: Meter,
}

impl<'a> Steps<'a> {
    pub(super) fn new(settings: &Settings<'a>) -> Result<Self, SolveError> {
        let mut meter = settings.budget.meter();
        let solve = ExplainedSolve::start(settings, &mut meter)?;
        Ok(Self { solve, meter })
    }
}

impl Steps<'_> {
    /// How the solve ended, once the iterator has.
    pub const fn ending(&self) -> Option<Ending> {
        self.solve.ending()
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.solve.next(&mut self.meter)
    }
}

impl FusedIterator for Steps<'_> {}

impl fmt::Debug for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps")
            .field("ending", &self.ending())
            .finish_non_exhaustive()
    }
}
