//! Rounds: every instance of one technique, found on one board and then applied together.
//!
//! No move of a round builds on another, so the number of rounds says how deep a line of reasoning
//! goes. Trials are compared by it, and a children's grade counts it.

use alloc::vec::Vec;

use super::{Find, Findings, Focus, Want};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::step::Step;

/// Makes one round of the singles, or if there are none, of the first of `others` that finds anything.
///
/// False if nothing is found. The moves that change something are added to `log`.
pub(crate) fn round<const W: usize, T: Find>(
    board: &mut Board<'_, W>,
    others: &[T],
    meter: &mut Meter,
    log: Option<&mut Vec<Step>>,
) -> Result<bool, Halt> {
    let Some(log) = log else {
        let mut findings = Findings::new(Want::Sweep, Focus::default(), meter, None);
        find_cheapest(board, others, &mut findings)?;
        findings.apply(board);
        return Ok(!findings.is_empty());
    };

    let mut moves = Vec::new();
    find_cheapest(
        board,
        others,
        &mut Findings::new(Want::Sweep, Focus::default(), meter, Some(&mut moves)),
    )?;
    let has_found = !moves.is_empty();
    for step in moves {
        // A cell may be both a naked and a hidden single, and then only the first is a move.
        if !step.changes().any(|change| board.is_open(change)) {
            continue;
        }
        for &removal in step.removals() {
            board.remove(removal);
        }
        for &placement in step.placements() {
            board.place_candidate(placement);
        }
        log.push(step);
    }
    Ok(has_found)
}

#[inline]
fn find_cheapest<const W: usize, T: Find>(
    board: &mut Board<'_, W>,
    others: &[T],
    findings: &mut Findings<'_>,
) -> Result<(), Halt> {
    let [naked_single, hidden_single] = &T::SINGLES;
    naked_single.find(board, findings)?;
    hidden_single.find(board, findings)?;
    for technique in others {
        if !findings.is_empty() {
            break;
        }
        technique.find(board, findings)?;
    }
    Ok(())
}
