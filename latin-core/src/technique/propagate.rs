//! Applying techniques in bulk, where no single step matters.

use alloc::vec::Vec;

use super::{Findings, Focus, Technique, Want};
use crate::board::{Board, Conflict};
use crate::budget::{Halt, Meter};
use crate::grid::Candidate;
use crate::step::Step;

/// Why propagation ended early.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Conflict(Conflict),
    Halt(Halt),
}

impl From<Conflict> for Stop {
    fn from(conflict: Conflict) -> Self {
        Self::Conflict(conflict)
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Those of `techniques` that no other covers.
pub(crate) fn uncovered<'a>(
    techniques: impl Iterator<Item = &'a Technique> + Clone,
) -> impl Iterator<Item = Technique> {
    techniques
        .clone()
        .filter(move |it| !techniques.clone().any(|other| other.covers(it)))
        .cloned()
}

/// Applies singles, if `singles`, and `others` until `done` holds, and then returns true, or until none helps.
///
/// What trials remove is added to `refuted`.
#[inline]
pub(crate) fn propagate<const W: usize>(
    board: &mut Board<'_, W>,
    (singles, others): (bool, &[Technique]),
    focus: Focus<'_>,
    meter: &mut Meter,
    mut refuted: Option<&mut Vec<Candidate>>,
    done: impl Fn(&Board<'_, W>) -> bool,
) -> Result<bool, Stop> {
    'easiest: loop {
        meter.spend(board.geometry().area())?;
        if singles {
            board.fill_singles()?;
        }
        if done(board) {
            return Ok(true);
        }
        let mut findings = Findings::new(Want::Progress, focus, meter, None);
        for technique in others {
            technique.find(board, &mut findings)?;
            if !findings.is_empty() {
                if let Some(refuted) = refuted.as_deref_mut().filter(|_| technique.is_trial()) {
                    refuted.extend(findings.removals());
                }
                findings.apply(board);
                continue 'easiest;
            }
        }
        return Ok(false);
    }
}

/// Applies the rules until none helps. False if one breaks.
#[inline]
pub(crate) fn settle<const W: usize>(
    board: &mut Board<'_, W>,
    rules: (bool, &[Technique]),
    meter: &mut Meter,
) -> Result<bool, Halt> {
    match propagate(board, rules, Focus::default(), meter, None, |_| false) {
        Ok(_) => Ok(board.check_relations().is_ok()),
        Err(Stop::Conflict(_)) => Ok(false),
        Err(Stop::Halt(halt)) => Err(halt),
    }
}

/// Makes one sweep of the cheapest productive rule: the singles together, or else one of `others`.
///
/// False if there is none. The moves that change something are added to `log`.
pub(crate) fn round<const W: usize>(
    board: &mut Board<'_, W>,
    others: &[Technique],
    meter: &mut Meter,
    log: Option<&mut Vec<Step>>,
) -> Result<bool, Halt> {
    let mut moves = Vec::new();
    let mut findings = Findings::new(
        Want::Sweep,
        Focus::default(),
        meter,
        log.is_some().then_some(&mut moves),
    );
    Technique::NAKED_SINGLE.find(board, &mut findings)?;
    Technique::HIDDEN_SINGLE.find(board, &mut findings)?;
    for technique in others {
        if findings.is_empty() {
            technique.find(board, &mut findings)?;
        }
    }
    let productive = !findings.is_empty();
    let Some(log) = log else {
        findings.apply(board);
        return Ok(productive);
    };
    drop(findings);
    for step in moves {
        let mut changes = step.removals().iter().chain(step.placements());
        if changes.any(|&change| board.is_open(change)) {
            for &removal in step.removals() {
                board.remove(removal);
            }
            for &placement in step.placements() {
                board.place_candidate(placement);
            }
            log.push(step);
        }
    }
    Ok(productive)
}
