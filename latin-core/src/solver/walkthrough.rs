//! The finished solve, without what it turned out not to need.

use alloc::vec::Vec;

use super::{Ending, Run, SolveError, Solver, Steps, Toolkit};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, with_geometry};
use crate::step::{Candidates, Ledger, Step};
use crate::technique::{Focus, Technique};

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
}

impl From<Steps<'_>> for Walkthrough {
    /// Takes every step, needed or not.
    fn from(mut steps: Steps<'_>) -> Self {
        Self { steps: steps.by_ref().collect(), ending: steps.ending().unwrap_or(Ending::Stuck) }
    }
}

impl Solver<'_> {
    /// The solve without the removals that it turned out not to need.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn walkthrough(&self) -> Result<Walkthrough, SolveError> {
        let mut all = Walkthrough::from(self.steps()?);
        if all.ending != Ending::Solved {
            return Ok(all);
        }
        let start = self.candidates();
        prune(&start, &mut all.steps);
        let rungs = &self.scale.rungs()[..self.scale.levels_end()];
        let is_in_levels = |step: &Step| rungs.iter().any(|rung| rung.technique.id() == step.technique());
        let trials = all.steps.iter().filter(|step| step.technique() == Technique::TRIAL.id());
        let mut trials: Vec<Candidate> = trials.flat_map(Step::removals).copied().collect();
        if trials.len() < 2 || !all.steps.iter().all(is_in_levels) {
            return Ok(all);
        }
        // A later step may rest on a trial and yet have another way round it.
        let mut fewer = with_geometry!(self.clues.layout(), |geometry| {
            let (run, mut meter) = (self.run(geometry)?, self.budget.meter());
            if drop_spare_trials(&run, &Toolkit::new(rungs, |_| true), &mut trials, &mut meter).is_err() {
                return Ok(all);
            }
            let mut run = Run::new(run.board, rungs, false);
            run.focus.only = Some(&trials);
            Walkthrough::from(Steps::new(run, self.narrator, meter))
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
    // A step that assumes uniqueness rests on more than its premises say.
    let last_assuming = steps.iter().rposition(Step::assumes_unique);
    let mut ledger = Ledger::new(start.clues().layout(), |cell| start.values(cell)).keeping_placements();
    steps.iter().for_each(|step| ledger.record(step));
    let needed = ledger.needed(|at| !steps[at].placements().is_empty() || Some(at) <= last_assuming);
    let mut needed = needed.into_iter();
    steps.retain(|_| needed.next() == Some(true));
}

/// Drops each of `trials`, latest first, that the solve can do without.
fn drop_spare_trials<const W: usize>(
    run: &Run<'_, W>,
    toolkit: &Toolkit,
    trials: &mut Vec<Candidate>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for at in (0..trials.len()).rev() {
        let dropped = trials.remove(at);
        let focus = Focus { answer: None, only: Some(trials) };
        if !toolkit.close(&mut { run.board }, focus, meter, |board| board.open().is_empty())? {
            trials.insert(at, dropped);
        }
    }
    Ok(())
}
