//! What a carver was asked for, and the sets of techniques that follow from it.

use core::ops::Range;

use super::givens::Givens;
use crate::grid::{Clues, Symmetry};
use crate::scale::{Level, Rung, Scale, Toolkit};
use crate::search::Search;
use crate::solver::{Grade, Solver};

/// All that the removal of clues needs to know of its carver.
#[derive(Clone)]
pub(super) struct Settings {
    pub(super) scale: Scale,
    /// The rungs of which the hardest step must be one. For any puzzle beyond the levels, it is the empty range at
    /// their end.
    pub(super) target: Range<usize>,
    pub(super) symmetry: Symmetry,
    /// Givens stay once they are down to this many, unless the puzzle is still too easy.
    pub(super) fewest_givens: usize,
    pub(super) exact_givens: Option<Givens>,
    pub(super) search: Option<&'static dyn Search>,
    pub(super) trial_limits: Option<TrialLimits>,
    /// The techniques that may show a clue to be spare: those up to and with the target.
    pub(super) toolkit: Toolkit,
    /// The same, without those that come after the first trial.
    pub(super) up_to_trial: Toolkit,
    /// Those of them that are worth running whenever clues are added: the singles, and the caller's
    /// own techniques, which are most often the ones that read relations.
    pub(super) cheap: Toolkit,
    /// The techniques below the target, which must not finish the puzzle.
    pub(super) easier: Toolkit,
}

/// How many trials a solve may take, and how many cells each may fill.
#[derive(Clone, Copy)]
pub(super) struct TrialLimits {
    pub(super) count: usize,
    pub(super) length: usize,
}

impl TrialLimits {
    /// More than any solve takes. Unlike `usize::MAX`, it salts a stream in the same way on every
    /// platform.
    pub(super) const NONE: Self = Self {
        count: 1 << 16,
        length: 1 << 16,
    };
}

impl Settings {
    pub(super) fn new(scale: &Scale, target: Range<usize>) -> Self {
        let rungs = &scale.rungs()[..target.end];
        let toolkit = Toolkit::new(rungs, |_| true);
        Self {
            scale: scale.clone(),
            symmetry: Symmetry::None,
            fewest_givens: 0,
            exact_givens: None,
            search: None,
            trial_limits: None,
            up_to_trial: toolkit.up_to_trial(),
            toolkit,
            cheap: cheap_toolkit(rungs),
            easier: Toolkit::new(&rungs[..target.start], |_| true),
            target,
        }
    }

    /// Turns the limits on trials on, and hands them out to be tightened.
    pub(super) fn limit_trials(&mut self) -> &mut TrialLimits {
        // Whether the limits hold depends on which trials are taken, so none is applied in bulk.
        self.toolkit = Toolkit::new(self.rungs(), |technique| !technique.is_trial());
        self.trial_limits.get_or_insert(TrialLimits::NONE)
    }

    /// The level of the target.
    pub(super) fn level(&self) -> Level {
        self.first_of_target()
            .map_or(Level::Beyond, |rung| rung.level)
    }

    /// Whether any proper puzzle will do that the levels' techniques can't finish.
    pub(super) fn is_any_beyond(&self) -> bool {
        self.target.is_empty()
    }

    fn first_of_target(&self) -> Option<&Rung> {
        self.scale.rungs()[self.target.clone()].first()
    }

    /// The rungs up to and with the target.
    pub(super) fn rungs(&self) -> &[Rung] {
        &self.scale.rungs()[..self.target.end]
    }

    /// Whether the target is a technique that a solver tries only when it is asked to.
    pub(super) fn is_target_on_request(&self) -> bool {
        self.first_of_target().is_some_and(|rung| rung.on_request)
    }

    /// Whether a puzzle is on target as soon as it is finished within the level, and not by the easier techniques.
    ///
    /// That settles its level if the order of the steps can't matter, but it never says which technique is the hardest.
    pub(super) fn needs_no_grade(&self) -> bool {
        let is_whole_level = self.target == self.scale.span(self.level());
        self.is_any_beyond() || (is_whole_level && self.is_monotone())
    }

    /// Whether `grade` is of the right level, with a technique of the target as its hardest.
    pub(super) fn is_on_target(&self, grade: &Grade) -> bool {
        let targets = &self.scale.rungs()[self.target.clone()];
        let is_hardest = |rung: &Rung| grade.hardest() == Some(rung.technique.id());
        grade.level() == self.level() && targets.iter().any(is_hardest)
    }

    /// Whether the toolkit has every technique that the grade may use.
    ///
    /// It lacks trials that are limited, and techniques that assume one answer, since that is what
    /// the toolkit has to prove.
    pub(super) fn has_whole_toolkit(&self) -> bool {
        let is_left_out = |rung: &Rung| {
            let is_tried = self.is_target_on_request() || !rung.on_request;
            is_tried && rung.technique.assumes_unique()
        };
        self.trial_limits.is_none() && !self.rungs().iter().any(is_left_out)
    }

    /// Whether the toolkit alone decides what is spare, and a further clue never hinders it.
    ///
    /// A clue that is needed then stays needed as others go, so one pass leaves none that is spare.
    pub(super) fn is_monotone(&self) -> bool {
        self.scale.is_monotone() && self.level() != Level::Beyond && self.has_whole_toolkit()
    }

    /// A solver for `clues` that can use the target's techniques.
    pub(super) fn solver<'a>(&'a self, clues: &'a Clues) -> Solver<'a> {
        let mut solver = Solver::new(clues, &self.scale);
        if let Some(search) = self.search {
            solver = solver.search_with(search);
        }
        if self.is_target_on_request() {
            solver = solver.assume_unique();
        }
        solver
    }
}

fn cheap_toolkit(rungs: &[Rung]) -> Toolkit {
    Toolkit::new(rungs, |technique| {
        technique.is_single() || technique.is_custom()
    })
}
