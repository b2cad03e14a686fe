//! The steps of a hint: as few as lead to the next filled cell.

use alloc::vec::Vec;

use super::steps::ExplainedRun;
use super::trial_plan::{Plan, TrialPlanner, lines_to_read};
use super::walkthrough::prune;
use super::{Ending, Run, SolveError, Solver};
use crate::budget::{Halt, Meter};
use crate::grid::{Geometry, with_geometry};
use crate::scale::{Level, Rung};
use crate::step::Step;
use crate::technique::Technique;

/// Up to this many cells, a person follows a trial in their head. A hint does not trade such trials for a longer one.
const SHORT_TRIAL: usize = 6;

impl Solver<'_> {
    /// The steps of a hint, without the search for mistakes. None if no technique fills a cell.
    ///
    /// They are the easiest steps, less those that the placement does not need. Where trials are needed, those are
    /// chosen that reach a placement in the fewest moves, as far as a short search within the budget can tell.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps), or the work was cut short.
    pub fn next_steps(&self) -> Result<Vec<Step>, SolveError> {
        self.next_steps_on(&mut self.meter())
    }

    /// As [`next_steps`](Self::next_steps), as a part of the work that `meter` counts.
    #[doc(hidden)]
    pub fn next_steps_on(&self, meter: &mut Meter) -> Result<Vec<Step>, SolveError> {
        let easiest = up_to_placement(self.explained_run(meter)?, meter)?;
        if !easiest.iter().any(is_trial) {
            return Ok(self.pruned(easiest));
        }
        let mut shortest = self.pruned(easiest.clone());
        let planned = with_geometry!(self.clues.layout(), |geometry| {
            self.try_other_trials(geometry, &easiest, &mut shortest, meter)
        });
        match planned {
            // The steps so far make a whole hint too, if a longer one.
            Ok(()) | Err(SolveError::Halted(Halt::OutOfBudget)) => Ok(shortest),
            Err(fault) => Err(fault),
        }
    }

    /// Follows the `easiest` steps up to their first trial, and from there each plan. It keeps what reads `shortest`.
    fn try_other_trials<const W: usize>(
        &self,
        geometry: &Geometry<W>,
        easiest: &[Step],
        shortest: &mut Vec<Step>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let lead_in: Vec<Step> = easiest
            .iter()
            .take_while(|step| !is_trial(step))
            .cloned()
            .collect();
        let mut board = self.board(geometry)?;
        for &removal in lead_in.iter().flat_map(Step::removals) {
            board.remove(removal);
        }
        let mut rungs = self.rungs_up_to_trial();
        let Some(last) = rungs.last_mut() else {
            return Ok(());
        };
        let longest = shortest.iter().map(Step::trial_length).max().unwrap_or(0);
        if longest <= SHORT_TRIAL {
            last.technique = last.technique.capped(longest);
        }
        let trial = last.technique.clone();
        let planner = TrialPlanner::new(board, &rungs, &trial);

        let mut try_draft = |draft: Plan, meter: &mut Meter| -> Result<(), Halt> {
            let plan = planner.trimmed(draft, meter)?;
            let mut run = Run::new(board, &rungs, true);
            run.focus.only = Some(&plan);
            let rest = up_to_placement(ExplainedRun::new(run, self), meter)?;
            if !rest.is_empty() {
                let steps = self.pruned([lead_in.clone(), rest].concat());
                if lines_to_read(&steps) < lines_to_read(shortest) {
                    *shortest = steps;
                }
            }
            Ok(())
        };
        // Trimming the easiest trials gains the most for the least work, so it comes first in case the budget is small.
        let easiest_trials = easiest.iter().filter(|step| is_trial(step));
        try_draft(
            easiest_trials.flat_map(Step::removals).copied().collect(),
            meter,
        )?;
        for draft in planner.drafts(meter)? {
            try_draft(draft, meter)?;
        }
        Ok(())
    }

    fn pruned(&self, mut steps: Vec<Step>) -> Vec<Step> {
        prune(&self.candidates(), &mut steps);
        steps
    }

    /// The levels' techniques that come before the trial, and then the trial.
    ///
    /// Those beyond the levels are too slow to run after every trial that is weighed, and no shorter to read.
    fn rungs_up_to_trial(&self) -> Vec<Rung> {
        let mut rungs = Vec::new();
        for rung in self.scale.rungs() {
            if rung.technique == Technique::TRIAL {
                rungs.push(rung.clone());
                break;
            }
            if rung.level != Level::Beyond {
                rungs.push(rung.clone());
            }
        }
        rungs
    }
}

fn is_trial(step: &Step) -> bool {
    step.technique() == Technique::TRIAL.id()
}

/// The steps of `solve` up to and with the first that fills a cell. None if it gets stuck before.
fn up_to_placement(mut solve: ExplainedRun<'_>, meter: &mut Meter) -> Result<Vec<Step>, Halt> {
    let mut steps = Vec::new();
    while let Some(step) = solve.next(meter) {
        let fills_a_cell = !step.placements().is_empty();
        steps.push(step);
        if fills_a_cell {
            return Ok(steps);
        }
    }
    match solve.ending() {
        Some(Ending::Halted(halt)) => Err(halt),
        _ => Ok(Vec::new()),
    }
}
