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
//! The work has two phases. The `Planner` finds a small tree of trials by iterative deepening on
//! their number, and writes no words. `carry_out` then replays that one tree and explains it.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::refutation::{Refutation, Trial};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, ones};
use crate::step::{Premise, Reason, Step};
use crate::technique::Technique;
use crate::technique::findings::{Findings, Flow, Want};

/// The trials that the first pass allows; each further pass allows four times as many.
const FIRST_ALLOWANCE: usize = 4;

/// The work that is counted for each line of a trial's words, each time that a trial around it copies them.
///
/// It is more than the copying takes, so that a budget also bounds memory: the default one to about 100 MB.
const WORK_A_LINE: usize = 4000;

/// Every open cell and every value that a house still wants, with their options.
pub(in crate::technique) fn premises<const W: usize>(
    board: &Board<'_, W>,
) -> Vec<(Premise, Vec<Candidate>)> {
    let geometry = board.geometry();
    let mut premises = Vec::new();
    for (index, cell) in board.open().zip(board.open().cells()) {
        premises.push((
            cell.into(),
            board
                .values(index)
                .iter()
                .map(|value| Candidate::new(cell, value))
                .collect(),
        ));
    }
    for value in board.all_values() {
        for house in ones(board.wanting(value)) {
            let places = board.places(value) & geometry.house(house);
            premises.push((
                (geometry.name(house), value).into(),
                places.holding(value).collect(),
            ));
        }
    }
    premises
}

/// An assumption, and the inner trials that bring it to a conflict.
struct Plan {
    assumption: Candidate,
    inner: Vec<Self>,
}

impl Plan {
    fn size(&self) -> usize {
        1 + self.inner.iter().map(Self::size).sum::<usize>()
    }
}

enum Failure {
    /// More trials are needed than were allowed.
    TooLong,
    /// The assumption leads to an answer, or to a board that no trial can go on from.
    Possible,
    Halt(Halt),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(in crate::technique) fn nested<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial,
    findings: &mut Findings<'_>,
) -> Flow {
    let only_one = matches!(findings.want, Want::First | Want::Progress);
    let plans = Planner {
        trial,
        meter: findings.meter,
        in_an_answer: BTreeSet::new(),
    }
    .plans(board, only_one);
    for plan in findings.unless_halted(plans)? {
        let refutation = carry_out(board, &plan, trial, findings.meter);
        if let Some(refutation) = findings.unless_halted(refutation)? {
            findings.trial_length = refutation.length();
            findings.remove([plan.assumption], |reason| refutation.explain(reason))?;
        }
    }
    Continue(())
}

struct Planner<'a> {
    trial: &'a Trial,
    meter: &'a mut Meter,
    /// The candidates of the answers that turned up. To find that one can't be refuted takes longest of all.
    in_an_answer: BTreeSet<Candidate>,
}

impl Planner<'_> {
    /// A plan for each false candidate, smallest first.
    ///
    /// If `only_one` is needed, it tries just the options of the tightest premises, whose loss does the most, and
    /// keeps a plan only if it is smaller than those before it.
    fn plans<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        only_one: bool,
    ) -> Result<Vec<Plan>, Halt> {
        let mut doubtful: Vec<Candidate> = if only_one {
            tightest(board).concat()
        } else {
            board.candidates().collect()
        };
        doubtful.sort_unstable();
        doubtful.dedup();
        let mut plans: Vec<Plan> = Vec::new();
        let mut allowance = FIRST_ALLOWANCE;
        while !doubtful.is_empty() && (plans.is_empty() || !only_one) {
            for assumption in core::mem::take(&mut doubtful) {
                if self.in_an_answer.contains(&assumption) {
                    continue;
                }
                let best = plans.last().filter(|_| only_one);
                match self.refute(
                    board,
                    assumption,
                    best.map_or(allowance, |best| best.size() - 1),
                ) {
                    Ok(plan) => plans.push(plan),
                    Err(Failure::TooLong) => doubtful.push(assumption),
                    Err(Failure::Possible) => {}
                    Err(Failure::Halt(halt)) => return Err(halt),
                }
            }
            allowance = allowance.saturating_mul(4);
        }
        plans.sort_by_key(Plan::size);
        Ok(plans)
    }

    /// Refutes `assumption` in at most `allowance` trials, its own included.
    fn refute<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        assumption: Candidate,
        allowance: usize,
    ) -> Result<Plan, Failure> {
        let mut left = allowance.checked_sub(1).ok_or(Failure::TooLong)?;
        let mut plan = Plan {
            assumption,
            inner: Vec::new(),
        };
        let Some(mut board) = self.trial.assume(board, assumption, self.meter)? else {
            return Ok(plan);
        };
        loop {
            if board.open().is_empty() {
                self.in_an_answer.extend(board.to_grid().filled());
                return Err(Failure::Possible);
            }
            if left == 0 {
                return Err(Failure::TooLong);
            }
            let next = self.most_telling(&board)?.ok_or(Failure::Possible)?;
            let inner = self.refute(&board, next, left)?;
            left -= inner.size();
            plan.inner.push(inner);
            board.remove(next);
            if !self.trial.settle(&mut board, self.meter)? {
                return Ok(plan);
            }
        }
    }

    /// The likeliest to fail among the options of the premise whose options, together, leave the least open.
    fn most_telling<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
    ) -> Result<Option<Candidate>, Halt> {
        self.meter.spend(16 * board.geometry().area())?;
        let mut best: Option<(u64, Candidate)> = None;
        for options in tightest(board) {
            let mut weighed = Vec::new();
            for option in options {
                let settled = self.trial.assume(board, option, self.meter)?;
                let left = |settled: Board<'_, W>| {
                    settled
                        .all_values()
                        .iter()
                        .map(|value| settled.places(value).len() as u64)
                        .sum()
                };
                weighed.push((settled.map_or(0, left), option));
            }
            // The work left grows much faster than the number of candidates does.
            let cost = weighed.iter().map(|(left, _)| left.pow(4)).sum();
            if let Some(&(_, weakest)) = weighed.iter().min()
                && best.is_none_or(|(least, _)| cost < least)
            {
                best = Some((cost, weakest));
                if cost == 0 {
                    break;
                }
            }
        }
        Ok(best.map(|(_, option)| option))
    }
}

/// The options of each premise that has the fewest.
fn tightest<const W: usize>(board: &Board<'_, W>) -> Vec<Vec<Candidate>> {
    let geometry = board.geometry();
    let places = |value| {
        ones(board.wanting(value))
            .map(move |house| (board.places(value) & geometry.house(house), value))
    };
    let in_houses = || board.all_values().iter().flat_map(places);
    let counts = board
        .open()
        .map(|cell| board.values(cell).len())
        .chain(in_houses().map(|(cells, _)| cells.len()));
    let Some(fewest) = counts.filter(|&count| count > 1).min() else {
        return Vec::new();
    };
    let of_cell = |cell| {
        board
            .values(cell)
            .iter()
            .map(|value| Candidate::new(Bits::<W>::cell(cell), value))
            .collect()
    };
    let of_houses = in_houses()
        .filter(|(cells, _)| cells.len() == fewest)
        .map(|(cells, value)| cells.holding(value).collect());
    let mut tightest: Vec<Vec<Candidate>> = board
        .cells_with(fewest)
        .map(of_cell)
        .chain(of_houses)
        .collect();
    tightest.sort_unstable();
    tightest.dedup();
    tightest
}

/// Follows `plan` move by move.
fn carry_out<const W: usize>(
    start: &Board<'_, W>,
    plan: &Plan,
    trial: &Trial,
    meter: &mut Meter,
) -> Result<Option<Refutation>, Halt> {
    let (mut board, mut moves) = (*start, Vec::new());
    board.place_candidate(plan.assumption);
    let mut inner = plan.inner.iter();
    loop {
        if let Some((conflict, _)) =
            trial.follow(&mut board, usize::MAX, meter, Some(&mut moves))?
        {
            let refutation = Refutation::trimmed(start, plan.assumption, moves, conflict);
            meter.spend(WORK_A_LINE * refutation.lines())?;
            return Ok(Some(refutation));
        }
        let Some(next) = inner.next() else {
            return Ok(None);
        };
        let Some(refutation) = carry_out(&board, next, trial, meter)? else {
            return Ok(None);
        };
        let technique = if next.inner.is_empty() {
            Technique::TRIAL
        } else {
            Technique::NESTED_TRIAL
        };
        let mut step = Step {
            technique: technique.id().into(),
            name: technique.name().into(),
            ..Step::default()
        };
        step.removals.push(next.assumption);
        refutation.explain(&mut Reason(&mut step));
        board.remove(next.assumption);
        moves.push(step);
    }
}
