//! A scale's techniques, made ready for propagation.

use alloc::vec::Vec;

use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::Candidate;
use crate::scale::Rung;
use crate::technique::{Find, Focus, Propagator, Stop, Technique, uncovered};

/// Techniques for applying in bulk, where only the outcome matters.
#[derive(Clone, Debug)]
pub(crate) struct Toolkit {
    /// Whether both the naked and the hidden single are among them.
    has_singles: bool,
    others: Vec<Technique>,
}

impl Toolkit {
    /// The techniques of `rungs` that `keep` accepts, less any that rest on a unique answer.
    pub(crate) fn new(rungs: &[Rung], keep: impl Fn(&Technique) -> bool) -> Self {
        let mut techniques = Vec::new();
        for Rung { technique, .. } in rungs {
            if keep(technique) && !technique.assumes_unique() {
                techniques.push(technique.clone());
            }
        }
        let has_singles = Technique::SINGLES
            .iter()
            .all(|single| techniques.contains(single));
        if has_singles {
            techniques.retain(|technique| !technique.is_single());
        }
        Self {
            has_singles,
            others: uncovered(&techniques),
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
    pub(crate) fn propagate<'a, const W: usize>(
        &self,
        board: &mut Board<'a, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
        done: impl Fn(&Board<'a, W>) -> bool,
    ) -> Result<bool, Halt> {
        self.propagate_noting(board, focus, meter, None, done)
    }

    /// As [`propagate`](Self::propagate), and adds what trials remove to `refuted`.
    #[inline]
    pub(crate) fn propagate_noting<'a, const W: usize>(
        &self,
        board: &mut Board<'a, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
        refuted: Option<&mut Vec<Candidate>>,
        done: impl Fn(&Board<'a, W>) -> bool,
    ) -> Result<bool, Halt> {
        match self
            .propagator()
            .propagate(board, focus, meter, refuted, done)
        {
            Ok(is_done) => Ok(is_done),
            Err(Stop::Conflict(_)) => Ok(false),
            Err(Stop::Halt(halt)) => Err(halt),
        }
    }

    /// Works on `board` until nothing helps. False if a rule breaks.
    pub(crate) fn settles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        self.propagator().settles(board, meter)
    }

    #[inline]
    fn propagator(&self) -> Propagator<'_, Technique> {
        Propagator {
            has_singles: self.has_singles,
            others: &self.others,
        }
    }
}
