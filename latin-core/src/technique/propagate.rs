//! Applying techniques in bulk, where no single step matters.

use alloc::vec::Vec;

use super::{Findings, Focus, Technique, Want};
use crate::board::{Board, Conflict};
use crate::budget::{Halt, Meter};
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
pub(crate) fn uncovered<'a>(techniques: impl Iterator<Item = &'a Technique> + Clone) -> impl Iterator<Item = Technique> {
    techniques.clone().filter(move |it| !techniques.clone().any(|other| other.covers(it))).cloned()
}

/// Applies singles, if `singles`, and `others` until `done` holds, and then returns true, or until none helps.
#[inline]
pub(crate) fn close<const W: usize>(
    board: &mut Board<'_, W>,
    (singles, others): (bool, &[Technique]),
    focus: Focus<'_>,
    meter: &mut Meter,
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
                findings.apply(board);
                continue 'easiest;
            }
        }
        return Ok(false);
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
    let mut findings =
        Findings::new(Want::Sweep, Focus::default(), meter, log.is_some().then_some(&mut moves));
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
        if step.removals().iter().chain(step.placements()).any(|&change| board.is_open(change)) {
            step.removals().iter().for_each(|&removal| board.remove(removal));
            step.placements().iter().for_each(|&placement| board.place_candidate(placement));
            log.push(step);
        }
    }
    Ok(productive)
}
