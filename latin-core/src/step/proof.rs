//! The proof checker. It knows the rules, and nothing of any technique or of the solver's board.
//!
//! Each premise is a list of candidates, its options, of which one is true. The checker proves a
//! change by contradiction. It supposes the opposite, and searches for a choice of one option from
//! each premise in which no two options exclude each other, and which every constraint allows. If
//! there is none, the change follows.
//!
//! The search is plain backtracking that branches on the premise with the fewest options left.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::Step;
use super::equation::Equation;
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, CellSet, Clues, Constraint};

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
    clues: &'a Clues,
    /// The puzzle's constraints and the step's equations, each with its cells.
    constraints: Vec<(CellSet, Arc<dyn Constraint>)>,
    /// The options that are supposed to be true on the way to this point of the search.
    chosen: Vec<Candidate>,
    meter: Meter,
}

impl<'a> Checker<'a> {
    /// A checker for `step`. None if the step subtracts sums that the puzzle does not have.
    pub(super) fn new(clues: &'a Clues, step: &Step, meter: Meter) -> Option<Self> {
        let mut constraints = clues.constraints().to_vec();
        let mut steps = Vec::from([step]);
        while let Some(step) = steps.pop() {
            if let Some(subtraction) = &step.subtraction {
                constraints.push(Arc::new(Equation::of(subtraction, clues)?));
            }
            steps.extend(step.moves());
        }
        Some(Self {
            clues,
            constraints: constraints.into_iter().map(|it| (it.cells(), it)).collect(),
            chosen: Vec::new(),
            meter,
        })
    }

    /// Whether every one of `removals` and of `placements` follows from `premises`.
    pub(super) fn proves(
        &mut self,
        premises: &[Options],
        removals: &[Candidate],
        placements: &[Candidate],
    ) -> Result<bool, Halt> {
        for &removal in removals {
            if self.can_meet_with(removal, premises)? {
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
        let rules = self.clues.relations().len() + self.constraints.len();
        for &option in fewest {
            self.meter
                .spend(premises.len() * (self.clues.size() + rules))?;
            if self.can_meet_with(option, premises)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, with `candidate` true as well.
    fn can_meet_with(&mut self, candidate: Candidate, premises: &[Options]) -> Result<bool, Halt> {
        if !self.constraints_allow(candidate) {
            return Ok(false);
        }
        self.chosen.push(candidate);
        let can_meet = self.can_meet(&self.left_by(candidate, premises));
        self.chosen.pop();
        can_meet
    }

    /// The premises that the `chosen` candidate does not meet itself, without the options that it rules out.
    fn left_by(&self, chosen: Candidate, premises: &[Options]) -> Vec<Options> {
        let mut constrained_with_it = CellSet::EMPTY;
        for (cells, _) in self.constraints_on(chosen) {
            constrained_with_it |= *cells;
        }
        let is_ruled_out = |option: Candidate| {
            self.clues.excludes(chosen, option)
                || (constrained_with_it.contains(option.cell()) && !self.constraints_allow(option))
        };

        let mut unmet = Vec::new();
        for options in premises {
            if !options.contains(&chosen) {
                let mut options = options.clone();
                options.retain(|&option| !is_ruled_out(option));
                unmet.push(options);
            }
        }
        unmet
    }

    /// Whether each constraint on the cell of `option` allows it, together with what is chosen.
    fn constraints_allow(&self, option: Candidate) -> bool {
        let entry_of = |cell| {
            let mut entries = [&option].into_iter().chain(&self.chosen);
            Some(entries.find(|entry| entry.cell() == cell)?.value())
        };
        self.constraints_on(option)
            .all(|(_, constraint)| constraint.allows_from(entry_of))
    }

    fn constraints_on(
        &self,
        candidate: Candidate,
    ) -> impl Iterator<Item = &(CellSet, Arc<dyn Constraint>)> {
        let constraints = self.constraints.iter();
        constraints.filter(move |(cells, _)| cells.contains(candidate.cell()))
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
