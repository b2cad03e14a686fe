//! Turning a full grid into a puzzle of an exact level.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand_core::{Rng, SeedableRng};

use super::clue::Orbit;
use super::draft::Draft;
use super::error::GenerateError;
use super::fingerprint::Fingerprint;
use super::generated::Generated;
use super::givens::Givens;
use super::grading::Grading;
use super::settings::{Settings, TrialLimits};
use super::{exact, exchange, halving, stepwise};
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Clues, Grid, Symmetry, with_geometry};
use crate::scale::{Level, Scale, Toolkit};
use crate::search::Search;
use crate::solver::{Grade, SolveError};
use crate::technique::Focus;

/// Up to this size, most carvings come out too easy for any level above the first.
const LARGEST_MOSTLY_EASY: usize = 9;

/// Removes clues while a level's techniques still finish, and keeps the result only if easier ones
/// can't.
///
/// Givens go first, then relations, each in a random order. On a [monotone](crate::ScaleBuilder::monotone) scale, a
/// result that is too easy and never had relations may then exchange a given for a few others. Constraints all stay. A generator that changes those
/// instead, as by merging cages, steers by [`finishes`](Self::finishes) and ends with [`accept`](Self::accept).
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
    settings: Settings,
    /// Stands for the scale, the target, and the settings that the caller named.
    fingerprint: Fingerprint,
}

impl Carver {
    /// Makes puzzles of exactly `level`. At [`Level::Beyond`] they are any that have one answer and that no level finishes.
    ///
    /// # Errors
    /// The scale has no such level.
    pub fn for_level(scale: &Scale, level: Level) -> Result<Self, GenerateError> {
        if level == Level::Beyond {
            let levels_end = scale.levels_end();
            return Ok(Self::new(scale, levels_end..levels_end));
        }
        Ok(Self::new(scale, scale.span(scale.level(level.name())?)))
    }

    /// Makes puzzles whose hardest step is technique `id`.
    ///
    /// # Errors
    /// The scale has no such technique.
    pub fn for_technique(scale: &Scale, id: &str) -> Result<Self, GenerateError> {
        let technique = scale.technique(id)?;
        let mut rungs = scale.rungs().iter();
        let Some(rank) = rungs.position(|rung| rung.technique == technique) else {
            let cause = format!("{id} is not on the scale {:?}", scale.name());
            return Err(GenerateError::Impossible(cause));
        };
        Ok(Self::new(scale, rank..rank + 1))
    }

    fn new(scale: &Scale, target: Range<usize>) -> Self {
        let settings = Settings::new(scale, target);
        let mut fingerprint = Fingerprint::EMPTY;
        fingerprint.add_word(scale.name());
        fingerprint.add_number(settings.target.start);
        for rung in settings.rungs() {
            fingerprint.add_word(rung.technique.id());
        }
        Self {
            settings,
            fingerprint,
        }
    }

    /// Removes clues only together with their images.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.settings.symmetry = symmetry;
        self
    }

    /// Keeps at least `givens`, unless the puzzle is still too easy with that many. By default none
    /// is spare.
    pub fn keep(mut self, givens: usize) -> Self {
        self.settings.fewest_givens = givens;
        self
    }

    /// Makes puzzles with exactly these `givens`, in place of any number to [`keep`](Self::keep). Some may be spare.
    ///
    /// Unless there are relations, the values of the givens may have to change, and the answer with them.
    #[doc(hidden)]
    pub fn givens(mut self, givens: Givens) -> Self {
        self.settings.exact_givens = Some(givens);
        self.keep(givens.count()).setting(givens)
    }

    /// Uses a fast `search` for this layout to rule out removals that leave several answers.
    ///
    /// It changes the work that a puzzle takes, and not the puzzle, unless the [`givens`](Self::givens) are set.
    pub fn search_with(mut self, search: &'static dyn Search) -> Self {
        self.settings.search = Some(search);
        self
    }

    /// Keeps the clues without which the grade would have more than `count` trials.
    pub fn max_trial_count(mut self, count: usize) -> Self {
        self.settings.limit_trials().count = count.min(TrialLimits::NONE.count);
        self
    }

    /// Keeps the clues without which a trial of the grade would fill more than `cells`.
    pub fn max_trial(mut self, cells: usize) -> Self {
        self.settings.limit_trials().length = cells.min(TrialLimits::NONE.length);
        self
    }

    /// Names a setting of the generator that the carver does not know, such as the size, for
    /// [`salted`](Self::salted).
    pub fn setting(mut self, setting: impl fmt::Display) -> Self {
        self.fingerprint.add_word(&setting.to_string());
        self
    }

    /// Random numbers that depend on `rng` and on every setting. Draw the full grid from them, and
    /// carve with them.
    ///
    /// Without this, one seed gives the same answers at every level, and an easy puzzle gives a
    /// hard one away.
    pub fn salted<R: Rng + ?Sized>(&self, rng: &mut R) -> impl Rng + use<R> {
        let mut salt = self.fingerprint;
        salt.add_word(self.settings.symmetry.name());
        salt.add_number(self.settings.fewest_givens);
        if let Some(limits) = self.settings.trial_limits {
            salt.add_number(limits.count);
            salt.add_number(limits.length);
        }
        Xoshiro256PlusPlus::seed_from_u64(rng.next_u64() ^ salt.to_u64())
    }

    /// The level of the puzzles that it makes.
    pub fn level(&self) -> Level {
        self.settings.level()
    }

    /// Tries once to make a puzzle of `full`: an answer, with every relation that the puzzle may
    /// keep.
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
        self.carve_with(full, &mut rng, meter)
    }

    /// This is not generic, or each crate that carves would compile all the techniques again.
    fn carve_with(
        &self,
        full: &Clues,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Clues>>, Halt> {
        with_geometry!(full.solving_layout(), |geometry| {
            let Some(mut draft) = Draft::new(&self.settings, full, geometry) else {
                return Ok(None);
            };
            if let Some(givens) = self.settings.exact_givens {
                return exact::carve(self, draft, givens, rng, meter);
            }
            let givens = draft.shuffled_givens(rng);
            let relations = draft.shuffled_relations(rng);
            let is_hard_enough = if relations.is_empty() && self.settings.is_monotone() {
                carve_with_exchange(&mut draft, givens, meter)?
            } else {
                drop_spare_clues(&mut draft, &givens, &relations, meter)?
            };
            if is_hard_enough {
                self.finish(draft.puzzle(), full.givens().clone(), meter)
            } else {
                Ok(None)
            }
        })
    }

    /// Whether the techniques up to those of the level fill `puzzle`, which then has one answer. At
    /// [`Level::Beyond`], just whether it has one.
    ///
    /// # Errors
    /// `meter` ran out.
    pub fn finishes(&self, puzzle: &Clues, meter: &mut Meter) -> Result<bool, Halt> {
        Ok(self.answer_within_level(puzzle, meter)?.is_some())
    }

    /// `puzzle` with its answer and grade, if it is of exactly the level. It removes no clue.
    ///
    /// # Errors
    /// `meter` ran out.
    pub fn accept(
        &self,
        puzzle: &Clues,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Clues>>, Halt> {
        // Solving in bulk is quick, and turns most puzzles away before they are graded.
        if self.is_too_easy(puzzle, meter)? {
            return Ok(None);
        }
        match self.answer_within_level(puzzle, meter)? {
            Some(answer) => self.finish(puzzle.clone(), answer, meter),
            None => Ok(None),
        }
    }

    /// Whether the techniques below the target fill `puzzle`.
    pub(super) fn is_too_easy(&self, puzzle: &Clues, meter: &mut Meter) -> Result<bool, Halt> {
        let settings = &self.settings;
        Ok(settings.target.start > 0 && filled_by(&settings.easier, puzzle, meter)?.is_some())
    }

    /// Grades a puzzle that is finished within the level and is not too easy. None if it is off the target even so.
    pub(super) fn finish(
        &self,
        puzzle: Clues,
        answer: Grid,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Clues>>, Halt> {
        if !self.settings.needs_no_grade() {
            let grade = self.grade_if_on_target(&puzzle, meter)?;
            return Ok(grade.map(|grade| Generated::graded(puzzle, answer, grade)));
        }
        Ok(Some(Generated {
            grading: Grading::new(self.level(), &puzzle, &self.settings.scale, meter)?,
            puzzle,
            answer,
            origin: None,
        }))
    }

    fn answer_within_level(&self, puzzle: &Clues, meter: &mut Meter) -> Result<Option<Grid>, Halt> {
        let settings = &self.settings;
        if settings.is_any_beyond() {
            // The levels' techniques are quick, and often save the search.
            if let Some(answer) = filled_by(&settings.toolkit, puzzle, meter)? {
                return Ok(Some(answer));
            }
            return match settings.solver(puzzle).solve_on(meter) {
                Err(SolveError::Halted(halt)) => Err(halt),
                outcome => Ok(outcome.ok()),
            };
        }
        if settings.has_whole_toolkit() {
            return filled_by(&settings.toolkit, puzzle, meter);
        }
        if settings.solver(puzzle).count_solutions_on(2, meter)? != 1 {
            return Ok(None);
        }
        with_geometry!(puzzle.solving_layout(), |geometry| {
            stepwise::solve(settings, puzzle, geometry, Focus::default(), meter)
        })
    }

    fn grade_if_on_target(&self, puzzle: &Clues, meter: &mut Meter) -> Result<Option<Grade>, Halt> {
        match self.settings.solver(puzzle).grade_on(meter) {
            Ok(grade) if !grade.is_complete() => Err(Halt::OutOfBudget),
            Ok(grade) if self.settings.is_on_target(&grade) => Ok(Some(grade)),
            Err(SolveError::Halted(halt)) => Err(halt),
            Ok(_) | Err(_) => Ok(None),
        }
    }
}

/// The answer, if `toolkit` gets from `puzzle` to it.
fn filled_by(toolkit: &Toolkit, puzzle: &Clues, meter: &mut Meter) -> Result<Option<Grid>, Halt> {
    with_geometry!(puzzle.solving_layout(), |geometry| {
        let Some(mut board) = toolkit.board(Rules::of(puzzle, geometry), puzzle.givens()) else {
            return Ok(None);
        };
        let is_full = toolkit.propagate(&mut board, Focus::default(), meter, Board::is_full)?;
        Ok((is_full && board.check_entries().is_ok()).then(|| board.to_grid()))
    })
}

/// As [`drop_spare_clues`] for all the `givens`, but a puzzle that is too easy gets the chance of an [`exchange`].
fn carve_with_exchange<const W: usize>(
    draft: &mut Draft<'_, W>,
    mut givens: Vec<Orbit>,
    meter: &mut Meter,
) -> Result<bool, Halt> {
    // In a small grid, the costly tests would mostly be wasted on a puzzle that is too easy anyway. They can wait, unless
    // the carving is to stop at a number of givens.
    let is_small = draft.geometry.size <= LARGEST_MOSTLY_EASY;
    if is_small && draft.settings.fewest_givens == 0 {
        halving::drop_by_cheap_techniques(draft, &givens, meter)?;
    } else if drop_spare_clues(draft, &givens, &[], meter)? {
        return Ok(true);
    }

    if !draft.is_hard_enough(meter)? && !exchange::make_harder(draft, &givens, meter)? {
        return Ok(false);
    }
    // This pass is what leaves no given spare. With fewer givens, the easier techniques still can't finish.
    givens.retain(|&orbit| draft.is_kept(orbit));
    drop_spare_clues(draft, &givens, &[], meter)
}

/// Drops the spare ones among these orbits of `draft`. False if the puzzle that is left is too easy.
pub(super) fn drop_spare_clues<const W: usize>(
    draft: &mut Draft<'_, W>,
    givens: &[Orbit],
    relations: &[Orbit],
    meter: &mut Meter,
) -> Result<bool, Halt> {
    halving::drop_spare(draft, givens, relations, meter)?;

    if draft.settings.is_any_beyond() {
        stepwise::drop_until_hard(draft, givens.iter().chain(relations).copied(), meter)?;
    } else if !draft.settings.is_monotone() {
        // Whole solves are costly, and seldom find more to drop than a whole toolkit did. A puzzle
        // that is too easy by then is not worth them.
        if draft.settings.has_whole_toolkit() && !draft.is_hard_enough(meter)? {
            return Ok(false);
        }
        stepwise::drop_spare(draft, givens, relations, meter)?;
    }
    draft.is_hard_enough(meter)
}

impl fmt::Debug for Carver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Carver")
            .field("scale", &self.settings.scale.name())
            .field("level", &self.level().to_string())
            .field("symmetry", &self.settings.symmetry)
            .finish_non_exhaustive()
    }
}
