//! Propagation: applying techniques until none helps, where only the outcome matters.

use alloc::vec::Vec;

use super::{Find, Findings, Focus, Want};
use crate::board::{Board, Conflict};
use crate::budget::{Halt, Meter};
use crate::grid::Candidate;

/// Why a solve ended early.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Conflict(Conflict),
    Halt(Halt),
}

impl From<Conflict> for Stop {
    fn from(conflict: Conflict) -> Self {
        Self::Conflict(conflict)
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Runs some techniques to their fixpoint, and builds no step.
pub(crate) struct Propagator<'a, T> {
    /// Whether naked and hidden singles are among them. The board has a faster loop for those.
    pub(crate) has_singles: bool,
    /// The other techniques, cheapest first.
    pub(crate) others: &'a [T],
}

impl<T: Find> Propagator<'_, T> {
    /// Works on `board` until `done` holds, and then returns true, or until no technique helps.
    ///
    /// What trials remove is added to `refuted`.
    #[inline]
    pub(crate) fn propagate<'a, const W: usize>(
        &self,
        board: &mut Board<'a, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
        mut refuted: Option<&mut Vec<Candidate>>,
        done: impl Fn(&Board<'a, W>) -> bool,
    ) -> Result<bool, Stop> {
        'from_the_cheapest: loop {
            meter.spend(board.geometry().area())?;
            if self.has_singles {
                board.fill_singles()?;
            }
            if done(board) {
                return Ok(true);
            }

            let mut findings = Findings::new(Want::Progress, focus, meter, None);
            for technique in self.others {
                technique.find(board, &mut findings)?;
                if findings.is_empty() {
                    continue;
                }
                if let Some(refuted) = &mut refuted
                    && technique.is_trial()
                {
                    refuted.extend(findings.removals());
                }
                findings.apply(board);
                continue 'from_the_cheapest;
            }
            return Ok(false);
        }
    }

    /// Works on `board` until no technique helps. False if a rule breaks.
    #[inline]
    pub(crate) fn settles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        match self.propagate(board, Focus::default(), meter, None, |_| false) {
            Ok(_) => Ok(board.check_entries().is_ok()),
            Err(Stop::Conflict(_)) => Ok(false),
            Err(Stop::Halt(halt)) => Err(halt),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Technique;
    use crate::board::Rules;
    use crate::grid::{AnyGeometry, ValueSet};
    use crate::testing::{Case, candidate, latin, meter};

    /// What is noted while `technique` alone works on an XY-Wing.
    fn noted_by(technique: Technique) -> Vec<Candidate> {
        let case = Case::new(&latin(6), "r1c1=12 r1c5=13 r5c1=23");
        let AnyGeometry::Narrow(geometry) = case.clues.layout().geometry() else {
            panic!("36 cells fit in one word");
        };
        let mut board = Board::empty(Rules::of(&case.clues, geometry));
        for (cell, marks) in case.position.marked() {
            for value in ValueSet::up_to(6) - marks {
                board.remove(Candidate::new(cell, value));
            }
        }

        let propagator = Propagator {
            has_singles: true,
            others: &[technique],
        };
        let (focus, mut noted) = (Focus::default(), Vec::new());
        let outcome =
            propagator.propagate(&mut board, focus, &mut meter(), Some(&mut noted), |_| false);
        assert!(matches!(outcome, Ok(false)));
        noted
    }

    #[test]
    fn only_what_trials_remove_is_noted() {
        assert_eq!(noted_by(Technique::TRIAL), [candidate("r5c5", 3)]);
        assert_eq!(noted_by(Technique::XY_WING), []);
    }
}
