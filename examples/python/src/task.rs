//! What can be asked of a puzzle, whether by itself or in a batch.

use latin_puzzles::latin_core::Features;
use latin_puzzles::report::{
    Checked, Explained, Graded, Hinted, Listed, Solved, Verified, explainer_rating,
};
use latin_puzzles::{AnyPuzzle, Ending, Kind, Proposal, Record, SolveError, Walkthrough};
use pyo3::prelude::*;

use crate::failure::Failure;
use crate::json;
use crate::settings::{Call, Settings};
use crate::watch::Watch;

pub(crate) type Task<R> = fn(&Record<AnyPuzzle>, &Call<'_>) -> Result<R, Failure>;

pub(crate) fn solve(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Solved, Failure> {
    Ok(Solved::of(&call.solver(record)?)?)
}

pub(crate) fn solutions(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Listed, Failure> {
    let listed = Listed::of(&call.solver(record)?, call.settings.limit)?;
    match listed.halt {
        Some(halt) => Err(halt.into()),
        None => Ok(listed),
    }
}

pub(crate) fn check(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Checked, Failure> {
    Ok(Checked::of(&call.solver(record)?)?)
}

pub(crate) fn grade(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Graded, Failure> {
    let solver = call.solver(record)?;
    let mut graded = Graded::new(solver.grade()?, call.settings.scale_for(record.puzzle()));
    if call.settings.uses_explainer() {
        graded.rating = Some(explainer_rating(record.puzzle(), &call.budget)?);
    }
    if call.settings.effort {
        graded.effort = Some(solver.effort()?);
    }
    Ok(graded)
}

pub(crate) fn effort(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<f64, Failure> {
    Ok(call.solver(record)?.effort()?)
}

pub(crate) fn features(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Features, Failure> {
    Ok(call.solver(record)?.features()?)
}

pub(crate) fn steps(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Explained, Failure> {
    let solver = call.solver(record)?;
    let mistakes = solver.mistakes()?;
    if !mistakes.is_empty() {
        return Err(SolveError::Mistakes(mistakes).into());
    }

    let walkthrough = if call.settings.all {
        Walkthrough::from(solver.steps()?)
    } else {
        solver.walkthrough()?
    };
    if let Ending::Halted(halt) = walkthrough.ending() {
        return Err(halt.into());
    }

    let mut explained = Explained::from(walkthrough);
    if call.settings.states {
        explained = explained.with_states(&solver)?;
    }
    if let Some(catalogue) = &call.settings.language {
        for step in &mut explained.steps {
            *step = step.in_language(catalogue);
        }
    }
    Ok(explained)
}

pub(crate) fn hint(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<Hinted, Failure> {
    let mut hint = call.solver(record)?.hint()?;
    if let Some(catalogue) = &call.settings.language {
        hint = hint.in_language(catalogue);
    }
    Ok(hint.into())
}

pub(crate) fn canonical(record: &Record<AnyPuzzle>, _: &Call<'_>) -> Result<AnyPuzzle, Failure> {
    record.puzzle().canonical().map_err(Failure::refused)
}

pub(crate) fn minimised(record: &Record<AnyPuzzle>, call: &Call<'_>) -> Result<AnyPuzzle, Failure> {
    let removable = call.solver(record)?.clues_to_minimise()?;
    Ok(record.puzzle().without(&removable))
}

pub(crate) fn judge(proposal: &Proposal, call: &Call<'_>) -> Result<Verified, Failure> {
    let scale = call.settings.scale_for(proposal.puzzle());
    Ok(Verified::of(proposal, scale, &call.budget)?)
}

/// Judges a record of the form that `latin verify` reads.
#[pyfunction]
pub(crate) fn verify(py: Python<'_>, proposal: &str, settings: &str) -> PyResult<String> {
    let settings: Settings = json::read(settings)?;
    Watch::over(py, |watch| {
        json::write(&judge(&json::read(proposal)?, &settings.start(watch))?)
    })
}

#[pyfunction]
pub(crate) fn techniques(kind: &str) -> Result<String, Failure> {
    let kind: Kind = kind.parse().map_err(Failure::refused)?;
    json::write(&kind.techniques())
}
