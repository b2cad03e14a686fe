//! The finished solve, without what it turned out not to need.

use alloc::vec::Vec;

use super::steps::ExplainedRun;
use super::trial_plan::drop_spare_trials;
use super::{Ending, Run, SolveError, Solver, Steps, Toolkit};
use crate::budget::Meter;
use crate::grid::{Candidate, with_geometry};
use crate::step::{Candidates, Dependencies, Step};
use crate::technique::Technique;

/// The steps of a solve that its placements rest on, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    steps: Vec<Step>,
    ending: Ending,
}

impl Walkthrough {
    /// The steps in order. An unfinished solve keeps all of its steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How the solve ended.
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// Takes every step of `solve`, needed or not.
    fn of(mut solve: ExplainedRun<'_>, meter: &mut Meter) -> Self {
        let mut steps = Vec::new();
        while let Some(step) = solve.next(meter) {
            steps.push(step);
        }
        Self {
            steps,
            ending: solve.ending().unwrap_or(Ending::Stuck),
        }
    }
}

impl From<Steps<'_>> for Walkthrough {
    /// Takes every step, needed or not.
    fn from(mut steps: Steps<'_>) -> Self {
        Self {
            steps: steps.by_ref().collect(),
            ending: steps.ending().unwrap_or(Ending::Stuck),
        }
    }
}

impl Solver<'_> {
    /// The solve without the removals that it turned out not to need.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn walkthrough(&self) -> Result<Walkthrough, SolveError> {
        self.walkthrough_on(&mut self.meter())
    }

    /// As [`walkthrough`](Self::walkthrough), as a part of the work that `meter` counts.
    #[doc(hidden)]
    pub fn walkthrough_on(&self, meter: &mut Meter) -> Result<Walkthrough, SolveError> {
        let mut all = Walkthrough::of(self.explained_run(meter)?, meter);
        if all.ending != Ending::Solved {
            return Ok(all);
        }
        let start = self.candidates();
        prune(&start, &mut all.steps);
        let rungs = &self.scale.rungs()[..self.scale.levels_end()];
        let is_in_levels = |step: &Step| {
            rungs
                .iter()
                .any(|rung| rung.technique.id() == step.technique())
        };
        let trials = all
            .steps
            .iter()
            .filter(|step| step.technique() == Technique::TRIAL.id());
        let mut trials: Vec<Candidate> = trials.flat_map(Step::removals).copied().collect();
        if trials.len() < 2 || !all.steps.iter().all(is_in_levels) {
            return Ok(all);
        }
        // A later step may rest on a trial and yet have another way round it.
        let mut fewer = with_geometry!(self.clues.layout(), |geometry| {
            let mut run = Run::new(self.board(geometry)?, rungs, false);
            let toolkit = Toolkit::new(rungs, |_| true);
            if drop_spare_trials(&mut trials, &run.board, &toolkit, meter, |board| {
                board.open().is_empty()
            })
            .is_err()
            {
                return Ok(all);
            }
            run.focus.only = Some(&trials);
            Walkthrough::of(ExplainedRun::new(run, self), meter)
        });
        if fewer.ending != Ending::Solved {
            return Ok(all);
        }
        prune(&start, &mut fewer.steps);
        Ok(fewer)
    }
}

/// Keeps the steps that fill a cell, and those that they rest on.
pub(super) fn prune(start: &Candidates, steps: &mut Vec<Step>) {
    let mut dependencies =
        Dependencies::new(start.clues().layout(), |cell| start.values(cell)).keeping_placements();
    steps.iter().for_each(|step| dependencies.record(step));
    let needed = dependencies.needed(|at| !steps[at].placements().is_empty());
    let mut needed = needed.into_iter();
    steps.retain(|_| needed.next() == Some(true));
}
