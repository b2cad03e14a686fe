//! What the Explainer makes of the core's unique rectangles, unique loops and graves.

use alloc::vec::Vec;

use latin_core::{Candidate, Meter, Part, Scratchpad, SolveError, Step, Technique, View};

use super::Tenths;

/// Takes the easiest rectangle or loop, and gives its rating.
pub(super) fn take_loop(
    pad: &mut Scratchpad<'_>,
    meter: &mut Meter,
) -> Result<Option<Tenths>, SolveError> {
    let mut steps = pad.find(&Technique::UNIQUE_RECTANGLE, meter)?;
    if !steps
        .iter()
        .any(|step| rate_loop(step, &pad.view()) == Some(45))
    {
        steps.extend(pad.find(&Technique::UNIQUE_LOOP, meter)?);
    }
    Ok(take_easiest(pad, &steps, rate_loop))
}

/// Takes the easiest way out of a grave, and gives its rating.
pub(super) fn take_grave(
    pad: &mut Scratchpad<'_>,
    meter: &mut Meter,
) -> Result<Option<Tenths>, SolveError> {
    let steps = pad.find(&Technique::BUG, meter)?;
    Ok(take_easiest(pad, &steps, |step, _| {
        Some(if kind(step) == 1 {
            56
        } else {
            57 + step.cells(Part::Counterpart).len() as Tenths
        })
    }))
}

/// Only one is taken, since a step can spoil a pattern that would have been of more use.
fn take_easiest(
    pad: &mut Scratchpad<'_>,
    steps: &[Step],
    rate: impl Fn(&Step, &View<'_>) -> Option<Tenths>,
) -> Option<Tenths> {
    let view = pad.view();
    let rated = steps
        .iter()
        .filter_map(|step| Some((rate(step, &view)?, step, removals(step, &view)?)));
    let (rating, step, removals) = rated.min_by_key(|&(rating, step, _)| (rating, kind(step)))?;
    removals.into_iter().for_each(|removal| pad.remove(removal));
    step.placements()
        .iter()
        .for_each(|&placement| pad.place(placement));
    Some(rating)
}

/// The pattern's type, from 1 to 4.
fn kind(step: &Step) -> u8 {
    match (
        step.cells(Part::Fin).len(),
        step.houses(Part::Cover).next(),
        step.houses(Part::Base).next(),
    ) {
        (1, ..) => 1,
        (_, None, None) => 2,
        (_, Some(_), _) => 3,
        _ => 4,
    }
}

/// The Explainer keeps the removals of type 3 to the subset's house. None if the step then does nothing.
fn removals(step: &Step, view: &View<'_>) -> Option<Vec<Candidate>> {
    let reach = step
        .houses(Part::Cover)
        .next()
        .map_or(view.open(), |house| view.layout().cells(house));
    let kept: Vec<_> = step
        .removals()
        .iter()
        .copied()
        .filter(|removal| reach.contains(removal.cell()))
        .collect();
    (kept.len() + step.placements().len() > 0).then_some(kept)
}

/// None if a corner has lost one of the pair, which the Explainer can't see past.
fn rate_loop(step: &Step, view: &View<'_>) -> Option<Tenths> {
    let corners = step.cells(Part::Pattern);
    let pair = corners
        .iter()
        .map(|cell| view.values(cell))
        .reduce(|common, values| common & values)?;
    let floor = view.values((corners - step.cells(Part::Fin)).first()?);
    let base = match corners.len() {
        4 => 45,
        6 => 46,
        8 => 47,
        _ => 50,
    };
    let surcharge = step.houses(Part::Cover).next().map_or(0, |house| {
        // A large naked subset is rated as the hidden one that the rest of the house makes.
        let (open, naked) = (
            (view.layout().cells(house) & view.open()).len(),
            step.cells(Part::Counterpart).len(),
        );
        let hidden = open.saturating_sub(naked + 3);
        if 2 * (hidden + 2) < open {
            hidden.min(naked)
        } else {
            naked
        }
    });
    (pair & floor == floor).then_some(base + surcharge as Tenths)
}
