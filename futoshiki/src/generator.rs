//! What a new Futoshiki must be like.

use alloc::string::String;

use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Carver, Cell, Clues, Generate, GenerateError, Generated, Grid, Halt, Layout, Level, Meter, Part,
    Scale, Seeded, SolveError, Step, Symmetry, Walkthrough, generator_verbs,
};

use crate::puzzle::{Futoshiki, layout};
use crate::scale;
use crate::sign::{Sign, neighbour};
use crate::technique::SIGN_RUN;

/// Makes puzzles of exactly one level, each with one answer and no spare clue.
///
/// The answer is a uniformly random Latin square. Numbers are stripped first, then signs. Every puzzle needs a
/// sign, and the walkthrough of a Medium one reads a run of three or more cells.
///
/// ```
/// use latin_futoshiki::{Generator, Level};
///
/// let generator = Generator::builder(5, Level::Expert).max_trial(4).build()?;
/// for made in generator.seeded(7).distinct().batch(3)? {
///     assert!(made.grade().longest_trial() <= 4);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    layout: &'static Layout,
    carver: Carver,
    needs_run: bool,
    max_trial: Option<usize>,
    budget: Budget,
}

impl Generator {
    /// Starts the settings for puzzles of `size` rows at `level`.
    pub fn builder(size: usize, level: Level) -> GeneratorBuilder {
        let (symmetry, budget) = (Symmetry::None, Budget::for_generating());
        GeneratorBuilder { size, level, technique: None, symmetry, max_trial: None, scale: None, budget }
    }

    generator_verbs!(Futoshiki, pub);

    /// `answer` with every sign that it agrees with.
    fn with_every_sign(&self, answer: &Grid) -> Option<Clues> {
        let mut full = Clues::new(self.layout, answer.clone()).ok()?;
        for cell in Cell::all(answer.size()) {
            for next in [(0, 1), (1, 0)].into_iter().filter_map(|side| neighbour(cell, side, answer.size())) {
                let rises = answer.get(cell) < answer.get(next);
                full.relate(if rises { Sign::new(cell, next) } else { Sign::new(next, cell) }.into()).ok()?;
            }
        }
        Some(full)
    }

    /// Puts a carved puzzle to the tests that go beyond its level.
    fn vet(&self, mut made: Generated<Futoshiki>) -> Result<Option<Generated<Futoshiki>>, SolveError> {
        if made.puzzle().signs().next().is_none() || self.needs_run && !reads_run(made.puzzle())? {
            return Ok(None);
        }
        if let Some(cap) = self.max_trial {
            // Players are shown the standard solve, which may choose other trials than the capped one.
            let grade = made.puzzle().solver().levels_only().grade()?;
            let keeps_cap = |all: Walkthrough| all.steps().iter().all(|step| step.trial_length() <= cap);
            if grade.level() != made.level()
                || grade.longest_trial() > cap
                || !keeps_cap(made.puzzle().walkthrough()?)
            {
                return Ok(None);
            }
            made = made.regraded(grade);
        }
        Ok(Some(made))
    }
}

fn reads_run(puzzle: &Futoshiki) -> Result<bool, SolveError> {
    let is_run = |step: &Step| step.technique() == SIGN_RUN && step.cells(Part::Pattern).len() >= 3;
    let has_run = puzzle.signs().any(|low| puzzle.signs().any(|high| low.larger() == high.smaller()));
    // The walkthrough starts with the steps of the first placement, which most often settle it.
    Ok(has_run
        && (puzzle.solver().next_steps()?.iter().any(is_run)
            || puzzle.walkthrough()?.steps().iter().any(is_run)))
}

impl Generate for Generator {
    type Puzzle = Futoshiki;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(&self, rng: &mut dyn Rng, meter: &mut Meter) -> Result<Option<Generated<Futoshiki>>, Halt> {
        let answer = Grid::random_latin_square(self.layout.size(), rng).ok();
        let Some(full) = answer.and_then(|answer| self.with_every_sign(&answer)) else { return Ok(None) };
        let made = self.carver.carve(&full, rng, meter)?;
        Ok(made.and_then(|made| self.vet(made.map(Futoshiki)).ok().flatten()))
    }
}

/// The settings of a [`Generator`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GeneratorBuilder {
    size: usize,
    level: Level,
    technique: Option<String>,
    symmetry: Symmetry,
    max_trial: Option<usize>,
    scale: Option<Scale>,
    budget: Budget,
}

impl GeneratorBuilder {
    /// Makes puzzles whose hardest step is technique `id`. Its level replaces the one asked for.
    pub fn technique(self, id: &str) -> Self {
        Self { technique: Some(id.into()), ..self }
    }

    /// Gives the numbers and the places of the signs a pattern. No symmetric group of clues is then spare.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Lets no trial fill more than `moves` cells after its assumption. Only Expert puzzles have trials.
    ///
    /// A clue that is kept only to shorten a trial does not count as spare.
    pub fn max_trial(self, moves: usize) -> Self {
        Self { max_trial: Some(moves), ..self }
    }

    /// Takes the level and technique from another scale.
    pub fn scale(self, scale: &Scale) -> Self {
        Self { scale: Some(scale.clone()), ..self }
    }

    /// Limits the work for each puzzle, or lets it be cancelled.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Finishes the settings.
    ///
    /// # Errors
    /// There is no such size, level or technique, or trials are capped on another scale or beyond Expert.
    pub fn build(self) -> Result<Generator, GenerateError> {
        let layout = layout(self.size)?;
        let mut carver = self.carver(self.scale.as_ref().unwrap_or(Futoshiki::scale()))?;
        let level = carver.level();
        if self.max_trial.is_some() && (self.scale.is_some() || level == Level::Beyond) {
            let cause = "trials can be capped only at the four levels of the standard scale";
            return Err(GenerateError::Impossible(cause.into()));
        }
        let max_trial = self.max_trial.filter(|_| level == Level::Expert);
        if max_trial.is_some() {
            carver = self.carver(&scale::with_trials_up_to(max_trial))?;
        }
        let needs_run = self.scale.is_none() && level == Level::Medium;
        Ok(Generator { layout, carver, needs_run, max_trial, budget: self.budget })
    }

    fn carver(&self, scale: &Scale) -> Result<Carver, GenerateError> {
        let carver = match &self.technique {
            Some(id) => Carver::for_technique(scale, id)?,
            None => Carver::for_level(scale, self.level)?,
        };
        Ok(carver.symmetry(self.symmetry))
    }
}
