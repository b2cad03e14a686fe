//! The steps of a hint: as few as lead to the next filled cell.

use alloc::vec::Vec;

use super::explained_solve::ExplainedSolve;
use super::settings::Settings;
use super::trial_planner::{TrialPlanner, Trials, is_flat_trial, lines_to_read, refuted_by_trials};
use super::walkthrough::prune;
use super::{Ending, SolveError, Stepper};
use crate::budget::{Halt, Meter};
use crate::grid::{Geometry, with_geometry};
use crate::scale::{Level, Rung, Scale};
use crate::step::Step;
use crate::technique::Technique;

/// Up to this many cells, a person follows a trial in their head. A hint does not trade such trials
/// for a longer one.
const SHORT_TRIAL: usize = 6;

/// The steps that the next placement needs, and then that placement.
pub(super) fn next_steps(
    settings: &Settings<'_>,
    meter: &mut Meter,
) -> Result<Vec<Step>, SolveError> {
    let easiest = up_to_placement(ExplainedSolve::start(settings, meter)?, meter)?;
    if !easiest.iter().any(is_flat_trial) {
        return Ok(pruned(settings, easiest));
    }

    let mut shortest = pruned(settings, easiest.clone());
    let outcome = with_geometry!(settings.start.clues.solving_layout(), |geometry| {
        try_other_trials(settings, geometry, &easiest, &mut shortest, meter)
    });
    match outcome {
        // The steps so far make a whole hint too, if a longer one.
        Ok(()) | Err(SolveError::Halted(Halt::OutOfBudget)) => Ok(shortest),
        Err(fault) => Err(fault),
    }
}

/// Follows the `easiest` steps up to their first trial, and from there each of several sets of trials.
///
/// Whatever takes fewer lines to read replaces `shortest`.
fn try_other_trials<const W: usize>(
    settings: &Settings<'_>,
    geometry: &Geometry<W>,
    easiest: &[Step],
    shortest: &mut Vec<Step>,
    meter: &mut Meter,
) -> Result<(), SolveError> {
    let first_trial = easiest
        .iter()
        .take_while(|step| !is_flat_trial(step))
        .count();
    let lead_in = &easiest[..first_trial];
    let mut board = settings.start.board(geometry)?;
    for step in lead_in {
        for &removal in step.removals() {
            board.remove(removal);
        }
    }

    let mut rungs = rungs_up_to_trial(settings.scale);
    let Some(trial_rung) = rungs.last_mut() else {
        return Ok(());
    };
    let longest = shortest.iter().map(Step::trial_length).max().unwrap_or(0);
    if longest <= SHORT_TRIAL {
        trial_rung.technique = trial_rung.technique.capped(longest);
    }
    let trial = trial_rung.technique.clone();
    let planner = TrialPlanner::new(board, &rungs, &trial);

    let mut try_draft = |draft: Trials, meter: &mut Meter| -> Result<(), Halt> {
        let trials = planner.trimmed(draft, meter)?;
        let mut stepper = Stepper::new(board, &rungs);
        stepper.tries_on_request = true;
        stepper.focus.only = Some(&trials);
        let rest = up_to_placement(ExplainedSolve::new(stepper, settings), meter)?;
        if !rest.is_empty() {
            let steps = pruned(settings, [lead_in, &rest].concat());
            if lines_to_read(&steps) < lines_to_read(shortest) {
                *shortest = steps;
            }
        }
        Ok(())
    };
    // Trimming the easiest trials gains the most for the least work, so it comes first in case the
    // budget is small.
    try_draft(refuted_by_trials(easiest), meter)?;
    for draft in planner.drafts(meter)? {
        try_draft(draft, meter)?;
    }
    Ok(())
}

fn pruned(settings: &Settings<'_>, mut steps: Vec<Step>) -> Vec<Step> {
    prune(&settings.start.candidates(), &mut steps);
    steps
}

/// The levels' techniques that come before the trial, and then the trial.
///
/// Those beyond the levels are too slow to run after every trial that is weighed, and no shorter to
/// read.
fn rungs_up_to_trial(scale: &Scale) -> Vec<Rung> {
    let mut rungs = Vec::new();
    for rung in scale.rungs() {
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

/// The steps of `solve` up to and with the first that fills a cell. None if it gets stuck before.
fn up_to_placement(mut solve: ExplainedSolve<'_>, meter: &mut Meter) -> Result<Vec<Step>, Halt> {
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
