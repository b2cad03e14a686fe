//! A scale's techniques, made ready for propagation.

use alloc::vec::Vec;

use super::Rung;
use crate::board::{Board, Rules, VectorRules};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Grid};
use crate::technique::{
    BuiltIn, Find, Findings, Focus, Propagator, Reached, Technique, Want, uncovered,
};

const INTERSECTIONS: [Technique; 2] = [Technique::POINTING, Technique::CLAIMING];

/// Techniques for applying in bulk, where only the outcome matters.
#[derive(Clone, Debug)]
pub(crate) struct Toolkit {
    /// Whether both the naked and the hidden single are among them.
    has_singles: bool,
    others: Vec<Technique>,
    /// Whether the first two of the others are the core's pointing and claiming.
    starts_with_intersections: bool,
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
        let mut others = uncovered(&techniques);
        if has_singles {
            for rank in 0..others.len() {
                others[rank] = others[rank].after_singles_and(&others[..rank]);
            }
        }
        Self {
            has_singles,
            starts_with_intersections: others.starts_with(&INTERSECTIONS)
                && !others[..2].iter().any(Technique::is_custom),
            others,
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

    /// The board of `givens` to work on, with the fastest of the techniques applied. None if a rule breaks.
    #[inline]
    pub(crate) fn board<'a, const W: usize>(
        &self,
        rules: Rules<'a, W>,
        givens: &Grid,
    ) -> Option<Board<'a, W>> {
        if Board::suits_vectors(&rules)
            && let BuiltIn::Vectors(vector_rules) = self.propagator(&rules).built_in
        {
            return Board::filled_in_vectors(rules, givens, vector_rules).ok();
        }
        let mut board = Board::new(rules, givens)?;
        if self.has_singles {
            board.fill_singles().ok()?;
        }
        Some(board)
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
        let propagator = self.propagator(&board.rules);
        Ok(propagator.propagate(board, focus, meter, refuted, done)? == Reached::Goal)
    }

    /// Works towards filling `board`. If `easier` has left it at a fixpoint, what the two share is not tried on it again.
    pub(crate) fn fill_after<const W: usize>(
        &self,
        easier: Option<&Self>,
        board: &mut Board<'_, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
    ) -> Result<Reached, Halt> {
        let propagator = match easier {
            Some(easier) => self.propagator_after(easier, &board.rules),
            None => self.propagator(&board.rules),
        };
        propagator.propagate(board, focus, meter, None, Board::is_full)
    }

    /// A quick guess at whether it can get further on `board` than `easier`: it looks for the techniques that that lacks.
    ///
    /// It can be wrong either way, since the easier techniques are not run first.
    pub(crate) fn may_add_to<const W: usize>(
        &self,
        easier: &Self,
        board: &mut Board<'_, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let propagator = self.propagator_after(easier, &board.rules);
        let Some(shared) = propagator.stuck_for else {
            return Ok(true);
        };
        let mut findings = Findings::new(Want::First, focus, meter, None);
        for technique in &propagator.others[shared..] {
            technique.find(board, &mut findings)?;
            if !findings.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Works on `board` until nothing helps. False if a rule breaks.
    pub(crate) fn settles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        self.propagator(&board.rules).settles(board, meter)
    }

    #[inline]
    fn propagator_after<const W: usize>(
        &self,
        easier: &Self,
        rules: &Rules<'_, W>,
    ) -> Propagator<'_, Technique> {
        let (mut propagator, stuck) = (self.propagator(rules), easier.propagator(rules));
        if stuck.built_in == propagator.built_in && propagator.others.starts_with(stuck.others) {
            propagator.stuck_for = Some(stuck.others.len());
        }
        propagator
    }

    #[inline]
    fn propagator<const W: usize>(&self, rules: &Rules<'_, W>) -> Propagator<'_, Technique> {
        let mut others = self.others.as_slice();
        let built_in = if !self.has_singles {
            BuiltIn::Nothing
        } else if !Board::suits_vectors(rules) {
            BuiltIn::Singles
        } else if self.starts_with_intersections {
            others = &others[INTERSECTIONS.len()..];
            BuiltIn::Vectors(VectorRules::SinglesAndIntersections)
        } else {
            BuiltIn::Vectors(VectorRules::Singles)
        };
        Propagator {
            built_in,
            others,
            stuck_for: None,
        }
    }
}
