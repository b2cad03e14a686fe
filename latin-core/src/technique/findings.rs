//! Where finders report.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use super::words;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Grid};
use crate::message::Term;
use crate::step::{Label, Reason, Step};

/// The work of writing out a step, and of each premise with its words. Most of it is allocation.
const WORK_PER_STEP: usize = 200;
const WORK_PER_PREMISE: usize = 50;

/// `Break` tells a finder that no more is wanted.
pub(super) type Flow = ControlFlow<()>;

/// Which instances the caller is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The one to take next.
    First,
    /// Every one, to be listed.
    All,
    /// Every one, to be applied together.
    Sweep,
    /// Any progress, as fast as possible. Later findings may build on earlier ones.
    Progress,
}

impl Want {
    /// Whether one instance will do, so that a costly finder may keep just its best.
    pub(super) const fn is_content_with_one(self) -> bool {
        matches!(self, Self::First | Self::Progress)
    }
}

/// Spares a trial from candidates that the caller knows to be of no use.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus<'a> {
    /// No trial can refute a value of the answer.
    pub(crate) answer: Option<&'a Grid>,
    /// If there is such a list, no other candidate is tried.
    pub(crate) only: Option<&'a [Candidate]>,
    /// Where any progress will do, the list is given up once this many of its candidates have not been refuted.
    pub(crate) most_misses: Option<usize>,
}

/// The effects of the instances reported so far and, if asked for, their steps.
pub(crate) struct Findings<'a> {
    pub(super) want: Want,
    pub(super) focus: Focus<'a>,
    pub(super) meter: &'a mut Meter,
    /// The id and name that steps are to carry.
    pub(super) label: Label,
    /// The cells that the last trial filled.
    pub(crate) trial_length: usize,
    steps: Option<&'a mut Vec<Step>>,
    placements: SmallVec<[Candidate; 64]>,
    removals: SmallVec<[Candidate; 256]>,
    halt: Option<Halt>,
}

impl<'a> Findings<'a> {
    /// Explanations are built only if there are `steps` to add them to.
    #[inline]
    pub(crate) fn new(
        want: Want,
        focus: Focus<'a>,
        meter: &'a mut Meter,
        steps: Option<&'a mut Vec<Step>>,
    ) -> Self {
        Self {
            want,
            focus,
            meter,
            label: Label::default(),
            trial_length: 0,
            steps,
            placements: SmallVec::new(),
            removals: SmallVec::new(),
            halt: None,
        }
    }

    /// Reports that `placement` must be true.
    #[inline]
    pub(super) fn place(
        &mut self,
        placement: Candidate,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> Flow {
        self.placements.push(placement);
        if self.steps.is_some() {
            self.write_step(&[placement], self.removals.len(), explain)?;
        }
        self.wants_more()
    }

    /// Reports that `removals`, which are all open, must be false. If there are none, nothing was found.
    #[inline]
    pub(super) fn remove(
        &mut self,
        removals: impl IntoIterator<Item = Candidate>,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> Flow {
        let start = self.removals.len();
        // Finders pass nested iterators, which run much faster by `for_each` than item by item.
        removals
            .into_iter()
            .for_each(|removal| self.removals.push(removal));
        if self.removals.len() == start {
            return Continue(());
        }
        if self.steps.is_some() {
            self.write_step(&[], start, explain)?;
        }
        self.wants_more()
    }

    /// Counts work, and stops the finder if the budget is out.
    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Flow {
        let spent = self.meter.spend(work);
        self.unless_halted(spent)
    }

    /// Passes on the result of metered work, or stops the finder.
    #[inline]
    pub(super) fn unless_halted<T>(&mut self, result: Result<T, Halt>) -> ControlFlow<(), T> {
        match result {
            Ok(result) => Continue(result),
            Err(halt) => {
                self.halt = Some(halt);
                Break(())
            }
        }
    }

    /// Whether findings are moves within a larger step, and so should be small and briefly worded.
    #[inline]
    pub(super) fn is_sweep(&self) -> bool {
        matches!(self.want, Want::Sweep | Want::Progress)
    }

    /// Whether the finder has been told to stop.
    #[inline]
    pub(super) fn is_closed(&self) -> bool {
        let has_enough = self.want == Want::First && !self.is_empty();
        has_enough || self.halt.is_some()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.removals.is_empty()
    }

    #[inline]
    pub(crate) fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    pub(crate) fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    #[inline]
    pub(crate) fn halted(&self) -> Result<(), Halt> {
        match self.halt {
            Some(halt) => Err(halt),
            None => Ok(()),
        }
    }

    /// Carries out the findings. Of two placements that exclude each other, the first is made.
    #[inline]
    pub(crate) fn apply<const W: usize>(&self, board: &mut Board<'_, W>) {
        for &removal in &self.removals {
            board.remove(removal);
        }
        for &placement in &self.placements {
            board.place_candidate(placement);
        }
    }

    /// Tells the finder, after a finding, whether to look for more.
    #[inline]
    fn wants_more(&self) -> Flow {
        if self.want == Want::First {
            Break(())
        } else {
            Continue(())
        }
    }

    /// Kept out of line, since grading and generating never come here.
    #[inline(never)]
    fn write_step(
        &mut self,
        placements: &[Candidate],
        removals_from: usize,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> Flow {
        let mut step = Step::new(self.label, placements, &self.removals[removals_from..]);
        let mut reason = Reason::new(&mut step);
        explain(&mut reason);
        if !reason.is_concluded && !step.removals.is_empty() && !self.is_sweep() {
            let removals = Term::removals(&step.removals);
            step.sentence.tell(words::remove(removals));
        }
        self.spend(WORK_PER_STEP + WORK_PER_PREMISE * step.premises.len())?;
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
        Continue(())
    }
}
