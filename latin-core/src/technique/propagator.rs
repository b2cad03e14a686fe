//! Propagation: applying techniques until none helps, where only the outcome matters.

use alloc::vec::Vec;

use super::{Find, Findings, Focus, Want};
use crate::board::{Board, Broken, Conflict, VectorRules};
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

/// Where propagation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reached {
    /// What the caller was after.
    Goal,
    /// A board on which no technique helps.
    Fixpoint,
    /// A broken rule.
    Contradiction,
}

/// The techniques that the board applies itself, which is faster than by their finders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    Nothing,
    /// Naked and hidden singles.
    Singles,
    /// For a board that [suits them](Board::suits_vectors).
    Vectors(VectorRules),
}

/// Runs some techniques to their fixpoint, and builds no step.
pub(crate) struct Propagator<'a, T> {
    pub(crate) built_in: BuiltIn,
    /// The other techniques, cheapest first.
    pub(crate) others: &'a [T],
    /// If the board is known to be stuck at the start: for the built-in techniques, and for this many of the others.
    pub(crate) stuck_for: Option<usize>,
}

impl<T: Find> Propagator<'_, T> {
    /// Works on `board` until `is_goal` holds, or until no technique helps.
    ///
    /// What trials remove is added to `refuted`.
    #[inline]
    pub(crate) fn propagate<'a, const W: usize>(
        &self,
        board: &mut Board<'a, W>,
        focus: Focus<'_>,
        meter: &mut Meter,
        mut refuted: Option<&mut Vec<Candidate>>,
        is_goal: impl Fn(&Board<'a, W>) -> bool,
    ) -> Result<Reached, Halt> {
        let mut stuck_for = self.stuck_for;
        let mut open_at_last_sweep = None;
        'from_the_cheapest: loop {
            meter.spend(board.geometry().area())?;
            if stuck_for.is_none() && self.apply_built_in(board).is_err() {
                return Ok(Reached::Contradiction);
            }
            if is_goal(board) {
                return Ok(Reached::Goal);
            }

            let mut findings = Findings::new(Want::Progress, focus, meter, None);
            for technique in &self.others[stuck_for.take().unwrap_or(0)..] {
                if let Some(less) = technique.bounded_comparison(board.geometry().size) {
                    // One sweep reaches the fixpoint of the bounds, so after singles it takes a new placement to give
                    // another any work.
                    if self.built_in == BuiltIn::Singles && open_at_last_sweep == Some(board.open())
                    {
                        continue;
                    }
                    if let Some(outcome) = board.propagate_bounds(less) {
                        open_at_last_sweep = Some(board.open());
                        match outcome {
                            Ok(true) => continue 'from_the_cheapest,
                            Ok(false) => continue,
                            Err(Broken) => return Ok(Reached::Contradiction),
                        }
                    }
                }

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
                open_at_last_sweep = None;
                continue 'from_the_cheapest;
            }
            return Ok(Reached::Fixpoint);
        }
    }

    /// Works on `board` until no technique helps. False if a rule breaks.
    #[inline]
    pub(crate) fn settles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let reached = self.propagate(board, Focus::default(), meter, None, |_| false)?;
        Ok(reached != Reached::Contradiction && board.check_entries().is_ok())
    }

    #[inline]
    fn apply_built_in<const W: usize>(&self, board: &mut Board<'_, W>) -> Result<(), Broken> {
        match self.built_in {
            // The test is always true. It lets the compiler leave the vector code out of the other widths.
            BuiltIn::Vectors(rules) if Board::suits_vectors(&board.rules) => {
                board.fill_in_vectors(rules)
            }
            BuiltIn::Singles | BuiltIn::Vectors(_) => Ok(board.fill_singles()?),
            BuiltIn::Nothing => Ok(()),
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
            built_in: BuiltIn::Singles,
            others: &[technique],
            stuck_for: None,
        };
        let (focus, mut noted) = (Focus::default(), Vec::new());
        let outcome =
            propagator.propagate(&mut board, focus, &mut meter(), Some(&mut noted), |_| false);
        assert_eq!(outcome, Ok(Reached::Fixpoint));
        noted
    }

    #[test]
    fn only_what_trials_remove_is_noted() {
        assert_eq!(noted_by(Technique::TRIAL), [candidate("r5c5", 3)]);
        assert_eq!(noted_by(Technique::XY_WING), []);
    }
}
