//! Trials without nesting.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::refutation::{Refutation, Trial};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, MAX_SIZE};
use crate::technique::findings::{Findings, Flow, Focus, Want};

pub(in crate::technique) fn flat<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial,
    findings: &mut Findings<'_>,
) -> Flow {
    if findings.want == Want::Progress && trial.longest.is_none() {
        return any(board, trial, findings);
    }
    let only_one = matches!(findings.want, Want::First | Want::Progress);
    let found = quickest(board, trial, only_one, findings.focus, findings.meter);
    for refutation in findings.unless_halted(found)? {
        findings.trial_length = refutation.length();
        findings.remove([refutation.assumption], |reason| refutation.explain(reason))?;
    }
    Continue(())
}

/// The refutations, those with the fewest rounds first.
fn quickest<const W: usize>(
    board: &Board<'_, W>,
    trial: &Trial,
    only_one: bool,
    focus: Focus<'_>,
    meter: &mut Meter,
) -> Result<Vec<Refutation>, Halt> {
    let mut survivors = Survivors::new(board, focus);
    let mut refuted = Vec::new();
    let mut limit = usize::MAX;
    for assumption in board.candidates() {
        if survivors.refutes(board, assumption, trial, meter)? {
            let mut assumed = *board;
            assumed.place_candidate(assumption);
            if let Some((_, rounds)) = trial.follow(&mut assumed, limit, meter, None)? {
                refuted.push((rounds, assumption));
                if only_one && trial.longest.is_none() {
                    limit = rounds;
                }
            }
        }
    }
    refuted.sort_unstable();
    let mut found = Vec::new();
    for tied in refuted.chunk_by(|a, b| a.0 == b.0) {
        for &(rounds, assumption) in tied {
            let (mut assumed, mut moves) = (*board, Vec::new());
            assumed.place_candidate(assumption);
            if let Some((conflict, _)) =
                trial.follow(&mut assumed, rounds, meter, Some(&mut moves))?
            {
                found.push(Refutation::trimmed(board, assumption, moves, conflict));
            }
        }
        found.retain(|refutation| {
            trial
                .longest
                .is_none_or(|longest| refutation.length() <= longest)
        });
        if only_one && !found.is_empty() {
            return Ok(found
                .into_iter()
                .min_by_key(Refutation::length)
                .into_iter()
                .collect());
        }
    }
    Ok(found)
}

/// Refutes candidates in any order, each on the board that the last one left, until a cell gets filled.
fn any<const W: usize>(board: &Board<'_, W>, trial: &Trial, findings: &mut Findings<'_>) -> Flow {
    let mut now = *board;
    let mut survivors = Survivors::new(board, findings.focus);
    // Cells with few candidates are the soonest filled.
    let cells = (2..=board.geometry().size).flat_map(|count| board.cells_with(count));
    let all = cells.flat_map(|cell| {
        board
            .values(cell)
            .iter()
            .map(move |it| Candidate::new(Bits::<W>::cell(cell), it))
    });
    let only = findings.focus.only;
    for assumption in only
        .into_iter()
        .flatten()
        .copied()
        .chain(only.is_none().then_some(all).into_iter().flatten())
    {
        let refuted = survivors.refutes(&now, assumption, trial, findings.meter);
        if findings.unless_halted(refuted)? {
            findings.remove([assumption], |_| {})?;
            now.remove(assumption);
            let sound = trial.settle(&mut now, findings.meter);
            if !findings.unless_halted(sound)? || now.open() != board.open() {
                return ControlFlow::Break(());
            }
        }
    }
    Continue(())
}

/// The candidates that are not worth trying. What a surviving assumption forces would survive too.
struct Survivors<const W: usize>([Bits<W>; MAX_SIZE]);

impl<const W: usize> Survivors<W> {
    fn new(board: &Board<'_, W>, focus: Focus<'_>) -> Self {
        let mut skipped = [if focus.only.is_some() {
            board.open()
        } else {
            Bits::EMPTY
        }; MAX_SIZE];
        let bit = |candidate: Candidate| Bits::of(Bits::<W>::index(candidate.cell()));
        for &wanted in focus.only.unwrap_or_default() {
            skipped[wanted.value().index()] &= !bit(wanted);
        }
        for truth in focus.answer.into_iter().flat_map(crate::grid::Grid::filled) {
            skipped[truth.value().index()] |= bit(truth);
        }
        Self(skipped)
    }

    fn refutes(
        &mut self,
        board: &Board<'_, W>,
        assumption: Candidate,
        trial: &Trial,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        if self.0[assumption.value().index()].has(Bits::<W>::index(assumption.cell()))
            || !board.is_open(assumption)
        {
            return Ok(false);
        }
        let Some(settled) = trial.assume(board, assumption, meter)? else {
            return Ok(true);
        };
        for cell in board.open() & !settled.open() {
            settled
                .values(cell)
                .iter()
                .for_each(|value| self.0[value.index()] |= Bits::of(cell));
        }
        Ok(false)
    }
}
