//! The solving loop: the easiest step first.

use alloc::vec::Vec;

use crate::board::Board;
use crate::budget::Meter;
use crate::scale::Rung;
use crate::step::Step;
use crate::technique::{Find, Findings, Focus, Stop, Want};

/// A solve that goes one step at a time.
#[derive(Clone, Copy)]
pub(crate) struct Stepper<'a, const W: usize> {
    pub(crate) board: Board<'a, W>,
    /// The techniques, easiest first.
    pub(crate) rungs: &'a [Rung],
    pub(crate) focus: Focus<'a>,
    /// Whether the rungs that wait to be asked for are tried too.
    pub(crate) tries_on_request: bool,
}

/// What is known of a step without building it.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    /// The place of its technique among the rungs.
    pub(crate) rank: usize,
    pub(crate) trial_length: usize,
}

impl<'a, const W: usize> Stepper<'a, W> {
    #[inline]
    pub(crate) fn new(board: Board<'a, W>, rungs: &'a [Rung]) -> Self {
        Self {
            board,
            rungs,
            focus: Focus::default(),
            tries_on_request: false,
        }
    }

    #[inline]
    pub(crate) const fn tries(&self, rung: &Rung) -> bool {
        self.tries_on_request || !rung.on_request
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.board.is_full()
    }

    /// Takes the easiest step, if there is one, and adds it to `steps`.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        meter: &mut Meter,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Option<Taken>, Stop> {
        if self.is_solved() {
            self.board.check_entries()?;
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
