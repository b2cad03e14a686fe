//! The solving loop: the easiest step first, or every step at once.

use alloc::vec::Vec;

use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::Candidate;
use crate::scale::Rung;
use crate::step::Step;
use crate::technique::{Findings, Focus, Stop, Technique, Want, propagate, settle, uncovered};

/// A solve that goes one step at a time.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a, const W: usize> {
    pub(crate) board: Board<'a, W>,
    pub(crate) rungs: &'a [Rung],
    pub(crate) focus: Focus<'a>,
    is_requested: bool,
}

/// What is known of a step without building it.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    pub(crate) rank: usize,
    pub(crate) trial_length: usize,
}

impl<'a, const W: usize> Run<'a, W> {
    /// A solve by `rungs`, with those that wait to be asked for only if `is_requested`.
    #[inline]
    pub(crate) fn new(board: Board<'a, W>, rungs: &'a [Rung], is_requested: bool) -> Self {
        Self {
            board,
            rungs,
            focus: Focus::default(),
            is_requested,
        }
    }

    #[inline]
    pub(crate) const fn tries(&self, rung: &Rung) -> bool {
        self.is_requested || !rung.on_request
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.board.open().is_empty()
    }

    /// Takes the easiest step, if there is one, and adds it to `steps`.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        meter: &mut Meter,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Option<Taken>, Stop> {
        if self.is_solved() {
            self.board.check_relations()?;
            return Ok(None);
        }
        let mut findings = Findings::new(Want::First, self.focus, meter, steps);
        let mut is_checked = false;
        for (rank, rung) in self.rungs.iter().enumerate() {
            // Singles are safe on a broken board, and leave little for the check to do.
            if !is_checked && !rung.technique.is_single() {
                self.board.check()?;
                is_checked = true;
            }
            if self.tries(rung) {
                rung.technique.find(&mut self.board, &mut findings)?;
            }
            if !findings.is_empty() {
                findings.apply(&mut self.board);
                return Ok(Some(Taken {
                    rank,
                    trial_length: findings.trial_length,
                }));
            }
        }
        self.board.check()?;
        Ok(None)
    }
}

/// Techniques for applying in bulk, where only the outcome matters.
#[derive(Clone, Debug)]
pub(crate) struct Toolkit {
    has_singles: bool,
    others: Vec<Technique>,
}

impl Toolkit {
    /// The techniques of `rungs` that `keep` accepts, less any that rest on a unique answer.
    pub(crate) fn new(rungs: &[Rung], keep: impl Fn(&Technique) -> bool) -> Self {
        let techniques = || {
            rungs
                .iter()
                .map(|rung| &rung.technique)
                .filter(|it| keep(it) && !it.assumes_unique())
        };
        let has_singles = [Technique::NAKED_SINGLE, Technique::HIDDEN_SINGLE]
            .iter()
            .all(|single| techniques().any(|it| it == single));
        Self {
            has_singles,
            others: uncovered(techniques().filter(|it| !(has_singles && it.is_single()))).collect(),
        }
    }

    /// How many techniques there are besides the singles.
    pub(crate) const fn len(&self) -> usize {
        self.others.len()
    }

    /// The same, without the techniques that come after the first trial.
    pub(crate) fn up_to_trial(&self) -> Self {
        let mut toolkit = self.clone();
        if let Some(trial) = self.others.iter().position(Technique::is_trial) {
            toolkit.others.truncate(trial + 1);
        }
        toolkit
    }

    pub(crate) fn has_trials(&self) -> bool {
        self.others.iter().any(Technique::is_trial)
    }

    /// Works on `board` until `done` holds, and then returns true, or until nothing helps.
    #[inline]
    pub(crate) fn propagate<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
        done: impl Fn(&Board<'_, W>) -> bool,
    ) -> Result<bool, Halt> {
        self.propagate_noting(board, focus, meter, None, done)
    }

    /// Works on `board` until nothing helps. False if a rule breaks.
    pub(crate) fn settles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        settle(board, (self.has_singles, &self.others), meter)
    }

    /// As [`propagate`](Self::propagate), and adds what trials remove to `refuted`.
    #[inline]
    pub(crate) fn propagate_noting<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
        refuted: Option<&mut Vec<Candidate>>,
        done: impl Fn(&Board<'_, W>) -> bool,
    ) -> Result<bool, Halt> {
        match propagate(
            board,
            (self.has_singles, &self.others),
            focus,
            meter,
            refuted,
            done,
        ) {
            Ok(is_done) => Ok(is_done),
            Err(Stop::Conflict(_)) => Ok(false),
            Err(Stop::Halt(halt)) => Err(halt),
        }
    }
}
