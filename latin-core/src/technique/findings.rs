//! Where finders report.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use smallvec::SmallVec;

use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Grid};
use crate::step::{Reason, Step, Term};

/// The work of writing out a step, and of each premise with its words. Most of it is allocation.
const WORK_A_STEP: usize = 200;
const WORK_A_PREMISE: usize = 50;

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

/// Spares a trial from candidates that the caller knows to be of no use.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus<'a> {
    /// No trial can refute a value of the answer.
    pub(crate) answer: Option<&'a Grid>,
    pub(crate) only: Option<&'a [Candidate]>,
}

/// The effects of the instances reported so far and, if asked for, their steps.
pub(crate) struct Findings<'a> {
    pub(super) want: Want,
    pub(super) focus: Focus<'a>,
    pub(super) meter: &'a mut Meter,
    /// The id and name that steps are to carry.
    pub(super) label: (&'static str, &'static str),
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
        let (placements, removals) = (SmallVec::new(), SmallVec::new());
        Self {
            want,
            focus,
            meter,
            label: ("", ""),
            trial_length: 0,
            steps,
            placements,
            removals,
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
        self.go_on()
    }

    /// Reports that `removals`, which are all open, must be false. If there are none, nothing was found.
    #[inline]
    pub(super) fn remove(
        &mut self,
        removals: impl IntoIterator<Item = Candidate>,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> Flow {
        let start = self.removals.len();
        removals
            .into_iter()
            .for_each(|removal| self.removals.push(removal));
        if self.removals.len() == start {
            return ControlFlow::Continue(());
        }
        if self.steps.is_some() {
            self.write_step(&[], start, explain)?;
        }
        self.go_on()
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
            Ok(result) => ControlFlow::Continue(result),
            Err(halt) => {
                self.halt = Some(halt);
                ControlFlow::Break(())
            }
        }
    }

    /// Whether findings are moves within a larger step, and so should be small and briefly worded.
    #[inline]
    pub(super) fn is_sweep(&self) -> bool {
        matches!(self.want, Want::Sweep | Want::Progress)
    }

    #[inline]
    pub(super) fn is_satisfied(&self) -> bool {
        self.halt.is_some() || self.want == Want::First && !self.is_empty()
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
        self.halt.map_or(Ok(()), Err)
    }

    /// Carries out the findings. Of two placements that exclude each other, the first is made.
    #[inline]
    pub(crate) fn apply<const W: usize>(&self, board: &mut Board<'_, W>) {
        self.removals
            .iter()
            .for_each(|&removal| board.remove(removal));
        self.placements
            .iter()
            .for_each(|&placement| board.place_candidate(placement));
    }

    #[inline]
    fn go_on(&self) -> Flow {
        if self.want == Want::First {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    #[inline(never)]
    fn write_step(
        &mut self,
        placements: &[Candidate],
        removals_from: usize,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> Flow {
        let mut step = Step {
            technique: self.label.0.into(),
            name: self.label.1.into(),
            placements: SmallVec::from_slice(placements),
            removals: SmallVec::from_slice(&self.removals[removals_from..]),
            ..Step::default()
        };
        step.removals.sort_unstable();
        step.removals.dedup();
        explain(&mut Reason(&mut step));
        if !step.removals.is_empty() && !self.is_sweep() {
            step.sentence
                .say("Remove {0}.")
                .with(Term::removals(&step.removals));
        }
        self.spend(WORK_A_STEP + WORK_A_PREMISE * step.premises.len())?;
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
        ControlFlow::Continue(())
    }
}
