//! Trials without nesting.
//!
//! A person wants the trial that is quickest to follow, so candidates go through three sieves, each
//! dearer than the last:
//!
//! 1. Propagation tells whether a candidate can be refuted at all.
//! 2. Rounds without words tell how soon.
//! 3. Those with the fewest rounds are written out and trimmed, which tells how many cells they fill.
//!
//! Where any progress will do, as in generating, the first sieve is enough.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use super::refutation::Refutation;
use super::trial::Trial;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, MAX_SIZE};
use crate::technique::Find;
use crate::technique::findings::{Findings, Flow, Focus, Want};

pub(in crate::technique) fn flat<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial<impl Find>,
    findings: &mut Findings<'_>,
) -> Flow {
    if findings.want == Want::Progress && trial.longest.is_none() {
        return refute_in_any_order(board, trial, findings);
    }
    let refutations = quickest(board, trial, findings.want, findings.focus, findings.meter);
    for refutation in findings.unless_halted(refutations)? {
        findings.trial_length = refutation.length();
        findings.remove([refutation.assumption], |reason| refutation.explain(reason))?;
    }
    Continue(())
}

/// A false candidate, and the rounds that it takes to break a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Refuted {
    rounds: usize,
    assumption: Candidate,
}

/// The refutations within the trial's limit, those with the fewest rounds first.
///
/// If one will do, it is the one that fills the fewest cells among those with the fewest rounds.
fn quickest<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial<impl Find>,
    want: Want,
    focus: Focus<'_>,
    meter: &mut Meter,
) -> Result<Vec<Refutation>, Halt> {
    let refuted = by_rounds(board, trial, want, focus, meter)?;
    let mut refutations = Vec::new();
    for tied in refuted.chunk_by(|a, b| a.rounds == b.rounds) {
        for &Refuted { rounds, assumption } in tied {
            let mut assumed = *board;
            assumed.place_candidate(assumption);
            let mut moves = Vec::new();
            let Some(end) = trial.follow(&mut assumed, rounds, meter, Some(&mut moves))? else {
                continue;
            };
            let refutation = Refutation::trimmed(board, assumption, moves, end.conflict);
            if trial
                .longest
                .is_none_or(|longest| refutation.length() <= longest)
            {
                refutations.push(refutation);
            }
        }
        if want.is_content_with_one() && !refutations.is_empty() {
            let shortest = refutations.into_iter().min_by_key(Refutation::length);
            return Ok(Vec::from_iter(shortest));
        }
    }
    Ok(refutations)
}

/// The candidates that can be refuted, those with the fewest rounds first.
fn by_rounds<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial<impl Find>,
    want: Want,
    focus: Focus<'_>,
    meter: &mut Meter,
) -> Result<Vec<Refuted>, Halt> {
    // Under a limit on its length, the quickest trial may turn out too long, and a slower one is needed.
    let only_quickest_matter = want.is_content_with_one() && trial.longest.is_none();
    let mut most_rounds = usize::MAX;
    let mut prober = Prober::new(board, focus);
    let mut refuted = Vec::new();
    for assumption in board.candidates() {
        if !prober.refutes(board, assumption, trial, meter)? {
            continue;
        }
        let mut assumed = *board;
        assumed.place_candidate(assumption);
        if let Some(end) = trial.follow(&mut assumed, most_rounds, meter, None)? {
            let rounds = end.rounds;
            refuted.push(Refuted { rounds, assumption });
            if only_quickest_matter {
                most_rounds = rounds;
            }
        }
    }
    refuted.sort_unstable();
    Ok(refuted)
}

/// Refutes candidates, each on the board that the last one left, until a cell gets filled.
fn refute_in_any_order<const W: usize>(
    start: &Board<'_, W>,
    trial: &Trial<impl Find>,
    findings: &mut Findings<'_>,
) -> Flow {
    let focus = findings.focus;
    let mut board = *start;
    let mut prober = Prober::new(start, focus);
    // The result is whether the assumption was refuted.
    let mut attempt = |assumption: Candidate| -> ControlFlow<(), bool> {
        let is_refuted = prober.refutes(&board, assumption, trial, findings.meter);
        if !findings.unless_halted(is_refuted)? {
            return Continue(false);
        }
        findings.remove([assumption], |_| {})?;
        board.remove(assumption);
        let keeps_the_rules = trial.settles(&mut board, findings.meter);
        if findings.unless_halted(keeps_the_rules)? && board.open() == start.open() {
            Continue(true)
        } else {
            Break(())
        }
    };

    if let Some(only) = focus.only {
        let mut misses = 0;
        for &assumption in only {
            if start.is_open(assumption) && !attempt(assumption)? {
                misses += 1;
            }
            if Some(misses) == focus.most_misses {
                break;
            }
        }
        return Continue(());
    }
    // Cells with few candidates are the soonest filled.
    for count in 2..=start.geometry().size {
        for cell in start.cells_with(count) {
            for assumption in start.candidates_of(cell) {
                attempt(assumption)?;
            }
        }
    }
    Continue(())
}

/// Tests candidates by propagation, and skips those that are not worth testing.
///
/// SAT solvers call this failed-literal probing. If an assumption breaks no rule, then nor would any
/// placement that it forces, since that leads to no more than the assumption did.
struct Prober<const W: usize> {
    /// For each value, the cells in which it is not to be tried.
    skipped: [Bits<W>; MAX_SIZE],
}

impl<const W: usize> Prober<W> {
    fn new(board: &Board<'_, W>, focus: Focus<'_>) -> Self {
        let cell_of = |candidate: Candidate| Bits::of(Bits::<W>::index(candidate.cell()));
        let mut skipped = [Bits::EMPTY; MAX_SIZE];
        if let Some(only) = focus.only {
            skipped.fill(board.open());
            for &wanted in only {
                skipped[wanted.value().index()] &= !cell_of(wanted);
            }
        }
        if let Some(answer) = focus.answer {
            for truth in answer.filled() {
                skipped[truth.value().index()] |= cell_of(truth);
            }
        }
        Self { skipped }
    }

    fn refutes(
        &mut self,
        board: &Board<'_, W>,
        assumption: Candidate,
        trial: &Trial<impl Find>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let cell = Bits::<W>::index(assumption.cell());
        if self.skipped[assumption.value().index()].has(cell) || !board.is_open(assumption) {
            return Ok(false);
        }
        let Some(settled) = trial.assume(board, assumption, meter)? else {
            return Ok(true);
        };
        for filled in board.open() & !settled.open() {
            for value in settled.values(filled) {
                self.skipped[value.index()] |= Bits::of(filled);
            }
        }
        Ok(false)
    }
}
