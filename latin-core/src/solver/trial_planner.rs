//! Choosing the trials of a hint.
//!
//! The easiest trial is often of no use: it removes a candidate that nothing depends on, and a
//! hundred such may pass before a cell can be filled. So a hint looks ahead. It makes every trial
//! that can be made, in layers, until a cell is filled. Then it drops trials one by one, for as long
//! as some cell still gets filled.
//!
//! What is left has no spare trial, but depends on the order of the dropping. Finding the shortest
//! is a set-cover problem, so a few orders are tried, each of which drops the longer trials sooner.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand_core::SeedableRng;

use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::Candidate;
use crate::scale::{Rung, Toolkit};
use crate::step::Step;
use crate::technique::{Find, Findings, Focus, Technique, Want};

/// How many orders of dropping are tried. Further ones seldom find shorter trials.
const ORDERS: usize = 8;

/// To vary an order, each trial's lines are multiplied by a random number from this range. A trial
/// can then pass one of up to about four times its length.
const BLUR: Range<u32> = 10..40;

/// The lines of a trial besides its moves: what is supposed, the rule that breaks, and what follows.
const LINES_AROUND_MOVES: usize = 3;

/// The candidates that some trials are to refute.
pub(super) type Trials = Vec<Candidate>;

pub(super) fn is_flat_trial(step: &Step) -> bool {
    step.technique() == Technique::TRIAL.id()
}

/// What the flat trials among `steps` refute, in order.
pub(super) fn refuted_by_trials(steps: &[Step]) -> Trials {
    let mut refuted = Vec::new();
    for step in steps {
        if is_flat_trial(step) {
            refuted.extend(step.removals());
        }
    }
    refuted
}

/// About how many lines `steps` take when they are shown.
pub(super) fn lines_to_read(steps: &[Step]) -> usize {
    let mut lines = 0;
    for step in steps {
        if is_flat_trial(step) || step.technique() == Technique::NESTED_TRIAL.id() {
            lines += LINES_AROUND_MOVES + lines_to_read(step.moves());
        } else {
            // A chain takes a line for each strong link.
            lines += 1 + step.links().len() / 2;
        }
    }
    lines
}

/// Drops each of `trials`, last first, without which `toolkit` still takes `start` to where `done` holds.
pub(super) fn drop_spare_trials<'a, const W: usize>(
    trials: &mut Trials,
    start: &Board<'a, W>,
    toolkit: &Toolkit,
    meter: &mut Meter,
    done: impl Fn(&Board<'a, W>) -> bool,
) -> Result<(), Halt> {
    for at in (0..trials.len()).rev() {
        let dropped = trials.remove(at);
        let focus = Focus {
            only: Some(trials),
            ..Focus::default()
        };
        let mut board = *start;
        if !toolkit.propagate(&mut board, focus, meter, &done)? {
            trials.insert(at, dropped);
        }
    }
    Ok(())
}

/// A candidate that a trial refutes, and the lines that the trial takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Refutable {
    lines: usize,
    candidate: Candidate,
}

/// Finds trials that lead from `start`, where only a trial helps, to a filled cell.
pub(super) struct TrialPlanner<'a, const W: usize> {
    start: Board<'a, W>,
    trial: &'a Technique,
    with_trial: Toolkit,
    without_trial: Toolkit,
}

impl<'a, const W: usize> TrialPlanner<'a, W> {
    /// `trial` is one of `rungs`.
    pub(super) fn new(start: Board<'a, W>, rungs: &[Rung], trial: &'a Technique) -> Self {
        Self {
            start,
            trial,
            with_trial: Toolkit::new(rungs, |_| true),
            without_trial: Toolkit::new(rungs, |technique| technique != trial),
        }
    }

    /// Sets of trials that fill a cell, but may still have spare ones.
    pub(super) fn drafts(&self, meter: &mut Meter) -> Result<Vec<Trials>, Halt> {
        let layers = self.layers(meter)?;
        let mut drafts = Vec::new();
        if let Some(first_layer) = layers.first() {
            if let Some(one_trial) = self.shortest_that_suffices(first_layer, meter)? {
                drafts.push(one_trial);
            }
            drafts.extend(orders(&layers.concat()));
        }
        Ok(drafts)
    }

    /// `draft` without its spare trials.
    pub(super) fn trimmed(&self, mut draft: Trials, meter: &mut Meter) -> Result<Trials, Halt> {
        let done = |board: &Board<'_, W>| self.has_placement(board);
        drop_spare_trials(&mut draft, &self.start, &self.with_trial, meter, done)?;
        Ok(draft)
    }

    /// All that trials refute at the start, then all that they refute after those, and so on up to a placement.
    ///
    /// Each layer has its shortest trials first. There are none if trials alone fill no cell.
    fn layers(&self, meter: &mut Meter) -> Result<Vec<Vec<Refutable>>, Halt> {
        let mut board = self.start;
        let mut layers = Vec::new();
        loop {
            let mut steps = Vec::new();
            self.trial.find(
                &mut board,
                &mut Findings::new(Want::All, Focus::default(), meter, Some(&mut steps)),
            )?;
            let mut layer = Vec::new();
            for step in &steps {
                let lines = lines_to_read(core::slice::from_ref(step));
                for &candidate in step.removals() {
                    board.remove(candidate);
                    layer.push(Refutable { lines, candidate });
                }
            }
            if layer.is_empty() {
                return Ok(Vec::new());
            }
            layer.sort_unstable();
            layers.push(layer);
            if self.easier_techniques_fill_a_cell(&mut board, meter)? {
                return Ok(layers);
            }
        }
    }

    /// The first trial of `layer` that leads to a placement by itself.
    fn shortest_that_suffices(
        &self,
        layer: &[Refutable],
        meter: &mut Meter,
    ) -> Result<Option<Trials>, Halt> {
        for refutable in layer {
            let mut board = self.start;
            board.remove(refutable.candidate);
            if self.easier_techniques_fill_a_cell(&mut board, meter)? {
                return Ok(Some(vec![refutable.candidate]));
            }
        }
        Ok(None)
    }

    fn easier_techniques_fill_a_cell(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let done = |board: &Board<'_, W>| self.has_placement(board);
        self.without_trial
            .propagate(board, Focus::default(), meter, done)
    }

    fn has_placement(&self, board: &Board<'_, W>) -> bool {
        board.open() != self.start.open()
    }
}

/// `trials` from the shortest to the longest, and then in orders that are roughly that. They are always the same.
fn orders(trials: &[Refutable]) -> Vec<Trials> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut orders = Vec::new();
    for order in 0..ORDERS {
        let mut blurred = trials.to_vec();
        if order > 0 {
            for trial in &mut blurred {
                trial.lines *= rng.random_range(BLUR) as usize;
            }
        }
        blurred.sort_unstable();
        orders.push(blurred.iter().map(|trial| trial.candidate).collect());
    }
    orders
}
