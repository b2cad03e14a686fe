//! Trials within trials: the last resort, which refutes any false candidate given the budget.
//!
//! This is backtracking, kept as a proof that a person can read. A candidate is assumed, and its
//! forced moves are followed. Where they run out, an inner trial refutes a further candidate, which
//! is removed, and the moves go on until a rule breaks.
//!
//! ```text
//!     assume A, follow its moves: stuck
//!         assume B, follow its moves: a rule breaks
//!     remove B, follow the moves: a rule breaks
//!     so A is false
//! ```
//!
//! Each removal holds under the assumptions around it, so the outer one holds outright. Each inner
//! trial removes a candidate, so a false assumption always ends in a broken rule.
//!
//! The work has two phases. The [`Planner`] finds a small tree of trials, and writes no words.
//! [`carry_out`] then replays that one tree and explains it.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::planner::{Plan, Planner};
use super::refutation::Refutation;
use super::trial::Trial;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::step::{Reason, Step};
use crate::technique::Find;
use crate::technique::findings::{Findings, Flow};

/// The work that is counted for each line of a trial's words, each time that a trial around it
/// copies them.
///
/// It is more than the copying takes, so that a budget also bounds memory: the default one to about
/// 100 MB.
const WORK_PER_LINE: usize = 4000;

pub(in crate::technique) fn nested<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial<impl Find>,
    findings: &mut Findings<'_>,
) -> Flow {
    let plans = Planner::new(trial, findings.meter).plans(board, findings.want);
    for plan in findings.unless_halted(plans)? {
        let refutation = carry_out(board, &plan, trial, findings.meter);
        if let Some(refutation) = findings.unless_halted(refutation)? {
            findings.trial_length = refutation.length();
            findings.remove([plan.assumption], |reason| refutation.explain(reason))?;
        }
    }
    Continue(())
}

/// Follows `plan` move by move.
///
/// None if no rule breaks, which only a technique whose findings depend on their order can cause.
fn carry_out<const W: usize, T: Find>(
    start: &Board<'_, W>,
    plan: &Plan,
    trial: &Trial<T>,
    meter: &mut Meter,
) -> Result<Option<Refutation>, Halt> {
    let mut board = *start;
    board.place_candidate(plan.assumption);
    let mut moves = Vec::new();
    let mut inner_plans = plan.inner.iter();
    loop {
        if let Some(end) = trial.follow(&mut board, usize::MAX, meter, Some(&mut moves))? {
            let refutation = Refutation::trimmed(start, plan.assumption, moves, end.conflict);
            meter.spend(WORK_PER_LINE * refutation.lines())?;
            return Ok(Some(refutation));
        }

        let Some(inner) = inner_plans.next() else {
            return Ok(None);
        };
        let Some(refutation) = carry_out(&board, inner, trial, meter)? else {
            return Ok(None);
        };
        let is_nested = !inner.inner.is_empty();
        let mut step = Step::new(T::label_of_inner_trial(is_nested), &[], &[inner.assumption]);
        refutation.explain(&mut Reason::new(&mut step));
        board.remove(inner.assumption);
        moves.push(step);
    }
}
