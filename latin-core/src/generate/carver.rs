//! Turning a full grid into a puzzle of an exact level.

use alloc::format;
use alloc::string::ToString;
use core::fmt;
use core::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand_core::{Rng, SeedableRng};

use super::fingerprint::Fingerprint;
use super::grading::Grading;
use super::stripper::Stripper;
use super::{GenerateError, Generated};
use crate::board::Rules;
use crate::budget::{Halt, Meter};
use crate::grid::{Clues, Symmetry, with_geometry};
use crate::scale::{Level, Rung, Scale};
use crate::search::Search;
use crate::solver::{Grade, SolveError, Solver, Toolkit};

/// Removes clues while a level's techniques still finish, and keeps the result only if easier ones can't.
///
/// Givens go first, then relations, each in a random order.
///
/// ```
/// use latin_core::rand_core::SeedableRng;
/// use latin_core::{Budget, Carver, Clues, Layout, Level, Scale, Technique};
///
/// let layout = Layout::builder(6).boxes(2, 3).build()?;
/// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
/// let carver = Carver::for_level(&scale, Level::Easy)?.keep(20);
/// let mut rng = carver.salted(&mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
/// let mut meter = Budget::default().meter();
///
/// let full = Clues::new(layout.clone(), layout.random_grid(&mut rng, &mut meter)?)?;
/// let made = carver.carve(&full, &mut rng, &mut meter)?;
/// assert_eq!(made.map(|made| made.grade().givens()), Some(20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Carver {
    pub(super) scale: Scale,
    /// The rungs of which the hardest step must be one.
    pub(super) target: Range<usize>,
    pub(super) symmetry: Symmetry,
    pub(super) floor: usize,
    pub(super) search: Option<&'static dyn Search>,
    pub(super) trial_limits: Option<TrialLimits>,
    /// Stands for the scale, the target, and the settings that the caller named.
    settings: Fingerprint,
    /// The techniques up to the target, those below it, and those worth running after every added clue.
    pub(super) toolkit: Toolkit,
    pub(super) easier: Toolkit,
    pub(super) cheap: Toolkit,
    /// What is worth running before it is known that a clue can be spared at all.
    pub(super) up_to_trial: Toolkit,
}

/// How many trials a solve may take, and how many cells each may fill.
#[derive(Clone, Copy)]
pub(super) struct TrialLimits {
    pub(super) count: usize,
    pub(super) length: usize,
}

impl TrialLimits {
    /// More than any solve takes. Unlike `usize::MAX`, it salts a stream in the same way on every platform.
    const NONE: Self = Self {
        count: 1 << 16,
        length: 1 << 16,
    };
}

impl Carver {
    /// Makes puzzles of exactly `level`.
    ///
    /// # Errors
    /// The scale has no such level.
    pub fn for_level(scale: &Scale, level: Level) -> Result<Self, GenerateError> {
        Ok(Self::new(scale, scale.span(scale.level(level.name())?)))
    }

    /// Makes puzzles whose hardest step is technique `id`.
    ///
    /// # Errors
    /// The scale has no such technique.
    pub fn for_technique(scale: &Scale, id: &str) -> Result<Self, GenerateError> {
        let technique = scale.technique(id)?;
        let rank = scale
            .rungs()
            .iter()
            .position(|rung| rung.technique == technique);
        let missing =
            || GenerateError::Impossible(format!("{id} is not on the scale {:?}", scale.name()));
        rank.map(|rank| Self::new(scale, rank..rank + 1))
            .ok_or_else(missing)
    }

    fn new(scale: &Scale, target: Range<usize>) -> Self {
        let rungs = &scale.rungs()[..target.end];
        let mut settings = Fingerprint::EMPTY;
        settings.add_word(scale.name());
        settings.add_number(target.start);
        for rung in rungs {
            settings.add_word(rung.technique.id());
        }
        let toolkit = Toolkit::new(rungs, |_| true);
        Self {
            settings,
            trial_limits: None,
            up_to_trial: toolkit.up_to_trial(),
            toolkit,
            easier: Toolkit::new(&rungs[..target.start], |_| true),
            cheap: Toolkit::new(rungs, |technique| {
                technique.is_single() || technique.is_custom()
            }),
            scale: scale.clone(),
            target,
            symmetry: Symmetry::None,
            floor: 0,
            search: None,
        }
    }

    /// Removes clues only together with their images.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Keeps at least `givens`, unless the puzzle is still too easy with that many. By default none is spare.
    pub fn keep(self, givens: usize) -> Self {
        Self {
            floor: givens,
            ..self
        }
    }

    /// Uses a fast `search` for this layout to rule out removals that leave several answers.
    ///
    /// It changes the work that a puzzle takes, not the puzzle.
    pub fn search_with(self, search: &'static dyn Search) -> Self {
        Self {
            search: Some(search),
            ..self
        }
    }

    /// Keeps the clues without which the grade would have more than `count` trials.
    pub fn most_trials(mut self, count: usize) -> Self {
        self.limit_trials().count = count.min(TrialLimits::NONE.count);
        self
    }

    /// Keeps the clues without which a trial of the grade would fill more than `cells`.
    pub fn longest_trial(mut self, cells: usize) -> Self {
        self.limit_trials().length = cells.min(TrialLimits::NONE.length);
        self
    }

    fn limit_trials(&mut self) -> &mut TrialLimits {
        // Whether the limits hold depends on which trials are taken, so none is applied in bulk.
        self.toolkit = Toolkit::new(self.rungs(), |technique| !technique.is_trial());
        self.trial_limits.get_or_insert(TrialLimits::NONE)
    }

    /// Names a setting of the generator that the carver does not know, such as the size, for [`salted`](Self::salted).
    pub fn setting(mut self, setting: impl fmt::Display) -> Self {
        self.settings.add_word(&setting.to_string());
        self
    }

    /// Random numbers that depend on `rng` and on every setting. Draw the full grid from them, and carve with them.
    ///
    /// Without this, one seed gives the same answers at every level, and an easy puzzle gives a hard one away.
    pub fn salted<R: Rng + ?Sized>(&self, rng: &mut R) -> impl Rng + use<R> {
        let mut salt = self.settings;
        salt.add_word(self.symmetry.name());
        salt.add_number(self.floor);
        if let Some(limits) = self.trial_limits {
            salt.add_number(limits.count);
            salt.add_number(limits.length);
        }
        Xoshiro256PlusPlus::seed_from_u64(rng.next_u64() ^ salt.to_u64())
    }

    /// The level of the puzzles that it makes.
    pub fn level(&self) -> Level {
        self.scale.rungs()[self.target.start].level
    }

    /// Tries once to make a puzzle of `full`: an answer, with every relation that the puzzle may keep.
    ///
    /// None if the result is too easy, or if `full` is not a full grid that keeps the rules.
    ///
    /// # Errors
    /// `meter` ran out.
    pub fn carve<R: Rng + ?Sized>(
        &self,
        full: &Clues,
        mut rng: &mut R,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Clues>>, Halt> {
        let stripped = with_geometry!(full.layout(), |geometry| {
            let rules = Rules::of(full, geometry);
            let Some(stripper) = Stripper::new(self, full, rules, &mut rng, meter) else {
                return Ok(None);
            };
            stripper.strip()?
        });
        let Some(puzzle) = stripped else {
            return Ok(None);
        };
        let grading = if self.is_monotone() && self.target == self.scale.span(self.level()) {
            Some(Grading::new(self.level(), &puzzle, &self.scale, meter)?)
        } else {
            self.grade_if_exact(&puzzle, meter)?.map(Grading::Done)
        };
        Ok(grading.map(|grading| Generated {
            puzzle,
            answer: full.givens().clone(),
            grading,
            origin: None,
        }))
    }

    fn grade_if_exact(&self, puzzle: &Clues, meter: &mut Meter) -> Result<Option<Grade>, Halt> {
        let grade = match self.solver(puzzle).grade_on(meter) {
            Ok(grade) if grade.is_complete() => grade,
            Ok(_) => return Err(Halt::OutOfBudget),
            Err(SolveError::Halted(halt)) => return Err(halt),
            Err(_) => return Ok(None),
        };
        let targets = &self.scale.rungs()[self.target.clone()];
        let is_exact = grade.level() == self.level()
            && targets
                .iter()
                .any(|rung| Some(rung.technique.id()) == grade.hardest());
        Ok(is_exact.then_some(grade))
    }

    pub(super) fn solver<'a>(&'a self, clues: &'a Clues) -> Solver<'a> {
        let solver = Solver::new(clues, &self.scale);
        let solver = if let Some(search) = self.search {
            solver.search_with(search)
        } else {
            solver
        };
        if self.is_requested() {
            solver.assume_unique()
        } else {
            solver
        }
    }

    pub(super) fn is_requested(&self) -> bool {
        self.scale.rungs()[self.target.start].on_request
    }

    /// The rungs up to and with the target.
    pub(super) fn rungs(&self) -> &[Rung] {
        &self.scale.rungs()[..self.target.end]
    }

    /// Whether the toolkit alone decides what is spare. It leaves out limited trials, and what assumes one answer.
    pub(super) fn has_whole_toolkit(&self) -> bool {
        let is_left_out = |rung: &Rung| {
            rung.technique.assumes_unique() && (self.is_requested() || !rung.on_request)
        };
        self.trial_limits.is_none() && !self.rungs().iter().any(is_left_out)
    }

    /// Whether one pass leaves no spare clue.
    pub(super) fn is_monotone(&self) -> bool {
        self.scale.is_monotone() && self.level() != Level::Beyond && self.has_whole_toolkit()
    }
}

impl fmt::Debug for Carver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Carver");
        fields
            .field("scale", &self.scale.name())
            .field("level", &self.level().to_string());
        fields
            .field("symmetry", &self.symmetry)
            .finish_non_exhaustive()
    }
}
