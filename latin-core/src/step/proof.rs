//! The proof checker. It knows the rules, and nothing of any technique or of the solver's board.
//!
//! Each premise is a list of candidates, its options, of which one is true. The checker proves a
//! change by contradiction. It supposes the opposite, and searches for a choice of one option from
//! each premise in which no two options exclude each other. If there is none, the change follows.
//!
//! The search is plain backtracking that branches on the premise with the fewest options left.

use alloc::vec::Vec;

use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Clues};

/// What the checker makes of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Everything that the step does follows from its premises.
    Proved,
    /// Something does not follow, or the step does not fit the position.
    NotProved,
    /// The step fits the position, but rests on the answer being unique, which no premise can say.
    AssumesUnique,
    /// The check was cut short.
    Halted(Halt),
}

/// The candidates of which a premise says that one is true.
pub(super) type Options = Vec<Candidate>;

/// Tells what follows from some premises under a puzzle's rules.
pub(super) struct Checker<'a> {
    pub(super) clues: &'a Clues,
    pub(super) meter: Meter,
}

impl Checker<'_> {
    /// Whether every one of `removals` and of `placements` follows from `premises`.
    pub(super) fn proves(
        &mut self,
        premises: &[Options],
        removals: &[Candidate],
        placements: &[Candidate],
    ) -> Result<bool, Halt> {
        for &removal in removals {
            if self.can_meet(&self.supposing_true(removal, premises))? {
                return Ok(false);
            }
        }
        for &placement in placements {
            if self.can_meet(&supposing_false(placement, premises))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether one option of each premise can be true at the same time.
    fn can_meet(&mut self, premises: &[Options]) -> Result<bool, Halt> {
        let Some(fewest) = premises.iter().min_by_key(|options| options.len()) else {
            return Ok(true);
        };
        let work_per_premise = self.clues.size() + self.clues.relations().len();
        for &option in fewest {
            self.meter.spend(premises.len() * work_per_premise)?;
            if self.can_meet(&self.supposing_true(option, premises))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The premises that `candidate` does not meet itself, without the options that it excludes.
    fn supposing_true(&self, candidate: Candidate, premises: &[Options]) -> Vec<Options> {
        let mut unmet = Vec::new();
        for options in premises {
            if !options.contains(&candidate) {
                let mut options = options.clone();
                options.retain(|&option| !self.clues.excludes(candidate, option));
                unmet.push(options);
            }
        }
        unmet
    }
}

/// The premises without `candidate` among their options.
fn supposing_false(candidate: Candidate, premises: &[Options]) -> Vec<Options> {
    let mut premises = premises.to_vec();
    for options in &mut premises {
        options.retain(|&option| option != candidate);
    }
    premises
}
