//! What a new Futoshiki must be like.

use alloc::format;
use alloc::string::String;

use latin_core::extend::Givens;
use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Carver, CellSet, Clues, Generate, GenerateError, Generated, Grid, Halt, Layout, Level,
    Meter, Part, Scale, Seeded, SolveError, Step, Symmetry, Walkthrough, generator_verbs,
};

use crate::puzzle::{Futoshiki, layout};
use crate::reach;
use crate::side::neighbouring_pairs;
use crate::sign::Sign;
use crate::technique::SIGN_RUN;

/// The work of drawing a Latin square, whose walk grows with the cube of its size.
const WORK_PER_CUBED_SIZE: usize = 40;

/// The most trials in the grade of a puzzle for a pen.
const PEN_TRIALS: usize = 10;

/// The most cells that one of them fills, which is about as many as a person can hold in mind.
const PEN_TRIAL_LENGTH: usize = 4;

/// The fewest cells in the run of signs that a Medium puzzle must have.
const MEDIUM_RUN_LENGTH: usize = 3;

/// Makes puzzles of exactly one level, each with one answer and no spare clue.
///
/// The answer is a uniformly random Latin square. Numbers are stripped first, then signs. Every puzzle needs a
/// sign, and the walkthrough of a Medium one reads a run of three or more cells.
///
/// ```
/// use latin_futoshiki::{Generator, Level};
///
/// let generator = Generator::builder(5, Level::Expert).pen().build()?;
/// for made in generator.seeded(7).distinct().batch(3)? {
///     assert!(made.grade().count("trial") <= 10 && made.grade().longest_trial() <= 4);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    layout: &'static Layout,
    carver: Carver,
    min_signs: usize,
    /// Whether the walkthrough must read a run of [`MEDIUM_RUN_LENGTH`] cells.
    needs_run: bool,
    /// The most cells that a trial of the walkthrough may fill.
    max_trial: Option<usize>,
    budget: Budget,
}

impl Generator {
    /// Starts the settings for puzzles of `size` rows at `level`.
    ///
    /// [`Level::Beyond`] gives any puzzles with one answer that Expert's trials can't finish, from 6x6 up.
    pub fn builder(size: usize, level: Level) -> GeneratorBuilder {
        GeneratorBuilder {
            size,
            level,
            technique: None,
            givens: None,
            symmetry: Symmetry::None,
            min_signs: 1,
            max_trial: None,
            is_for_pen: false,
            scale: None,
            budget: Budget::for_generating(),
        }
    }

    /// Starts the settings for puzzles of `size` rows whose hardest step is technique `id`. That sets their level.
    ///
    /// Puzzles beyond Expert are rare, and may need a larger [`budget`](GeneratorBuilder::budget).
    pub fn for_technique(size: usize, id: &str) -> GeneratorBuilder {
        GeneratorBuilder {
            technique: Some(id.into()),
            ..Self::builder(size, Level::Easy)
        }
    }

    generator_verbs!(Futoshiki, pub);

    /// `answer` with every sign that it agrees with.
    fn with_every_sign(&self, answer: &Grid) -> Option<Clues> {
        let mut full = Clues::new(self.layout, answer.clone()).ok()?;
        for (cell, next) in neighbouring_pairs(answer.size()) {
            let sign = if answer.get(cell) < answer.get(next) {
                Sign::new(cell, next)
            } else {
                Sign::new(next, cell)
            };
            full.relate(sign.into()).ok()?;
        }
        Some(full)
    }

    /// Puts a carved puzzle to the tests that go beyond its level.
    fn accepts(&self, puzzle: &Futoshiki, meter: &mut Meter) -> Result<bool, SolveError> {
        if puzzle.signs().count() < self.min_signs {
            return Ok(false);
        }
        if self.needs_run {
            return reads_run(puzzle, meter);
        }
        let Some(longest) = self.max_trial else {
            return Ok(true);
        };
        // The carver limits the trials of the grade. A walkthrough leaves some out, which can lengthen the others.
        let walkthrough = walkthrough(puzzle, meter)?;
        Ok(walkthrough
            .steps()
            .iter()
            .all(|step| step.trial_length() <= longest))
    }
}

/// Whether the walkthrough reads a run of at least [`MEDIUM_RUN_LENGTH`] cells.
fn reads_run(puzzle: &Futoshiki, meter: &mut Meter) -> Result<bool, SolveError> {
    let has_signs_in_series = puzzle
        .signs()
        .any(|low| puzzle.signs().any(|high| low.larger() == high.smaller()));
    if !has_signs_in_series {
        return Ok(false);
    }

    // The walkthrough starts with the steps of the first placement. They most often hold a run, and cost far less.
    let first_steps = puzzle.solver().next_steps_on(meter)?;
    if first_steps.iter().any(is_long_run) {
        return Ok(true);
    }
    Ok(walkthrough(puzzle, meter)?.steps().iter().any(is_long_run))
}

fn is_long_run(step: &Step) -> bool {
    step.technique() == SIGN_RUN && step.cells(Part::Pattern).len() >= MEDIUM_RUN_LENGTH
}

/// The walkthrough that players are shown. One that ran out of budget would be another, so that is an error.
fn walkthrough(puzzle: &Futoshiki, meter: &mut Meter) -> Result<Walkthrough, SolveError> {
    let walkthrough = puzzle.solver().walkthrough_on(meter)?;
    // A walkthrough that is cut short is still returned. A meter that has refused work refuses this too, which tells.
    meter.spend(1)?;
    Ok(walkthrough)
}

impl Generate for Generator {
    type Puzzle = Futoshiki;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Futoshiki>>, Halt> {
        let rng = &mut self.carver.salted(rng);
        meter.spend(WORK_PER_CUBED_SIZE * self.layout.size().pow(3))?;
        let Ok(answer) = Grid::random_latin_square(self.layout.size(), rng) else {
            return Ok(None);
        };
        let Some(full) = self.with_every_sign(&answer) else {
            return Ok(None);
        };
        let Some(made) = self.carver.carve(&full, rng, meter)? else {
            return Ok(None);
        };

        let made = made.map(Futoshiki);
        match self.accepts(made.puzzle(), meter) {
            Ok(true) => Ok(Some(made)),
            Err(SolveError::Halted(halt)) => Err(halt),
            Ok(false) | Err(_) => Ok(None),
        }
    }
}

/// The settings of a [`Generator`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GeneratorBuilder {
    size: usize,
    level: Level,
    technique: Option<String>,
    givens: Option<Givens>,
    symmetry: Symmetry,
    min_signs: usize,
    max_trial: Option<usize>,
    is_for_pen: bool,
    scale: Option<Scale>,
    budget: Budget,
}

impl GeneratorBuilder {
    /// Makes puzzles whose hardest step is technique `id`. Its level replaces the one asked for.
    #[deprecated(
        since = "0.2.0",
        note = "use `Generator::for_technique`, which takes no level"
    )]
    pub fn technique(self, id: &str) -> Self {
        Self {
            technique: Some(id.into()),
            ..self
        }
    }

    /// Makes puzzles with exactly `count` givens, in place of any pattern. The level stays exact.
    ///
    /// Signs are not counted. No sign is spare, but some of the numbers may be.
    pub fn clues(self, count: usize) -> Self {
        Self {
            givens: Some(Givens::Count(count)),
            ..self
        }
    }

    /// Makes puzzles whose givens are in exactly these `cells`, in place of any count. The level stays exact.
    pub fn pattern(self, cells: CellSet) -> Self {
        Self {
            givens: Some(Givens::Pattern(cells)),
            ..self
        }
    }

    /// Gives the numbers and the places of the signs a pattern. No symmetric group of clues is then spare.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Makes only puzzles that need at least `count` signs, as a lesson on signs does. Every puzzle needs one.
    pub fn min_signs(self, count: usize) -> Self {
        Self {
            min_signs: count.max(1),
            ..self
        }
    }

    /// Lets no trial fill more than `moves` cells after its assumption. Only Expert puzzles have trials.
    ///
    /// A clue that is kept only to shorten a trial does not count as spare.
    pub fn max_trial(self, moves: usize) -> Self {
        Self {
            max_trial: Some(moves),
            ..self
        }
    }

    /// Makes Expert puzzles that a person can solve on paper. The easier levels have no trials, and stay as they are.
    ///
    /// The grade has at most 10 trials, and none fills more than 4 cells, or than [`max_trial`](Self::max_trial) if
    /// that is set. No clue can go without breaking one of those limits. Without this setting, a large Expert puzzle
    /// may need hundreds of trials.
    pub fn pen(self) -> Self {
        Self {
            is_for_pen: true,
            ..self
        }
    }

    /// Takes the level and technique from another scale.
    pub fn scale(self, scale: &Scale) -> Self {
        Self {
            scale: Some(scale.clone()),
            ..self
        }
    }

    /// Limits the work for each puzzle, or lets it be cancelled.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Finishes the settings.
    ///
    /// # Errors
    /// There is no such size, level or technique, no puzzle of that size needs it, or trials are limited on another
    /// scale or beyond Expert.
    pub fn build(self) -> Result<Generator, GenerateError> {
        let layout = layout(self.size)?;
        let scale = self.scale.as_ref().unwrap_or(Futoshiki::scale());
        let mut carver = match &self.technique {
            Some(id) => Carver::for_technique(scale, id)?,
            None => Carver::for_level(scale, self.level)?,
        };
        carver = carver
            .symmetry(self.symmetry)
            .setting("futoshiki")
            .setting(self.size);

        let level = carver.level();
        self.check_reach(level)?;
        if let Some(givens) = self.givens {
            givens.check_fit(self.size, self.symmetry)?;
            let is_easy = self.scale.is_none() && level == Level::Easy;
            reach::check_givens(givens.count(), self.size, is_easy)?;
            carver = carver.givens(givens);
        }

        reach::check_signs(self.min_signs, self.size)?;

        let max_trial = self.trial_limit(level)?;
        if let Some(length) = max_trial {
            carver = carver.max_trial(length);
            if self.is_for_pen {
                carver = carver.max_trial_count(PEN_TRIALS);
            }
        }

        Ok(Generator {
            layout,
            carver,
            min_signs: self.min_signs,
            needs_run: self.scale.is_none() && level == Level::Medium,
            max_trial,
            budget: self.budget,
        })
    }

    /// Refuses a request that no puzzle can meet, rather than spend the whole budget on it.
    fn check_reach(&self, level: Level) -> Result<(), GenerateError> {
        let technique = self.technique.as_deref();
        if let Some(scale) = &self.scale {
            if !reach::can_read_signs(scale, level, technique) {
                let hardest = technique.unwrap_or(level.name());
                return Err(GenerateError::Impossible(format!(
                    "every Futoshiki needs a sign, but no technique up to {hardest} reads one; add sign-neighbour"
                )));
            }
        } else if let Some(cause) = reach::obstacle(technique.unwrap_or(level.name()), self.size) {
            return Err(GenerateError::Impossible(cause));
        }
        Ok(())
    }

    /// The most cells that a trial may fill. None if no limit was asked for, or if `level` has no trials.
    fn trial_limit(&self, level: Level) -> Result<Option<usize>, GenerateError> {
        let limit = match self.max_trial {
            Some(limit) => limit,
            None if self.is_for_pen => PEN_TRIAL_LENGTH,
            None => return Ok(None),
        };
        if self.scale.is_some() || level == Level::Beyond {
            let cause = "trials can be limited only at the four levels of the standard scale";
            return Err(GenerateError::Impossible(cause.into()));
        }
        if level == Level::Expert {
            Ok(Some(limit))
        } else {
            Ok(None)
        }
    }
}
