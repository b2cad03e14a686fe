//! The finished solve, without what it turned out not to need.

use alloc::vec::Vec;

use super::explained_solve::ExplainedSolve;
use super::settings::Settings;
use super::trial_planner::{Trials, drop_spare_trials, refuted_by_trials};
use super::{Ending, SolveError, Stepper, Steps};
use crate::board::Board;
use crate::budget::Meter;
use crate::grid::with_geometry;
use crate::scale::Toolkit;
use crate::step::{Candidates, Dependencies, Step};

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
    fn of(mut solve: ExplainedSolve<'_>, meter: &mut Meter) -> Self {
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

/// The solve of `settings`, without the removals that it turned out not to need.
pub(super) fn walkthrough(
    settings: &Settings<'_>,
    meter: &mut Meter,
) -> Result<Walkthrough, SolveError> {
    let mut first = Walkthrough::of(ExplainedSolve::start(settings, meter)?, meter);
    if first.ending != Ending::Solved {
        return Ok(first);
    }
    let start = settings.start.candidates();
    prune(&start, &mut first.steps);

    // A later step may rest on a trial and yet have another way round it. Looking for such ways
    // takes a solve for each trial, which is too slow with the techniques beyond the levels.
    let trials = refuted_by_trials(&first.steps);
    let is_in_levels = |step: &Step| {
        let mut rungs = settings.level_rungs().iter();
        rungs.any(|rung| rung.technique.id() == step.technique())
    };
    if trials.len() < 2 || !first.steps.iter().all(is_in_levels) {
        return Ok(first);
    }
    let second = with_geometry!(settings.start.clues.solving_layout(), |geometry| {
        with_fewer_trials(settings, &settings.start.board(geometry)?, trials, meter)
    });
    let Some(mut second) = second else {
        return Ok(first);
    };
    prune(&start, &mut second.steps);
    Ok(second)
}

/// Solves `start` again, with only those of `trials` that it can't do without.
///
/// None if that solve does not finish, as when the budget runs out.
fn with_fewer_trials<const W: usize>(
    settings: &Settings<'_>,
    start: &Board<'_, W>,
    mut trials: Trials,
    meter: &mut Meter,
) -> Option<Walkthrough> {
    let rungs = settings.level_rungs();
    let toolkit = Toolkit::new(rungs, |_| true);
    drop_spare_trials(&mut trials, start, &toolkit, meter, Board::is_full).ok()?;

    let mut stepper = Stepper::new(*start, rungs);
    stepper.focus.only = Some(&trials);
    let walkthrough = Walkthrough::of(ExplainedSolve::new(stepper, settings), meter);
    if walkthrough.ending == Ending::Solved {
        Some(walkthrough)
    } else {
        None
    }
}

/// Keeps the steps that fill a cell, and those that they rest on.
pub(super) fn prune(start: &Candidates, steps: &mut Vec<Step>) {
    let layout = start.clues().solving_layout();
    let mut dependencies =
        Dependencies::new(layout, |cell| start.values(cell)).keeping_placements();
    let mut placements = Vec::new();
    for (number, step) in steps.iter().enumerate() {
        dependencies.record(step);
        if !step.placements().is_empty() {
            placements.push(number);
        }
    }
    dependencies.drop_unneeded(steps, &placements);
}
