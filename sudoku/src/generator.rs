//! What a new Sudoku must be like.
//!
//! The core's [`Carver`] removes the clues and holds the level. This file has what is Sudoku's own:
//! how many clues each level keeps, and which requests no grid of a size can meet.

use alloc::format;
use alloc::string::String;

use latin_core::extend::Givens;
use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Carver, CellSet, Clues, Generate, GenerateError, Generated, Halt, Layout, Level, Meter,
    Scale, Seeded, Symmetry, generator_verbs, size_with_article,
};

use crate::puzzle::{Sudoku, layout};
use crate::search;

/// Many carvings stay too easy, so a full grid is worth several.
pub(crate) const CARVINGS_PER_GRID: usize = 8;

/// Makes puzzles of exactly one level, each with one answer.
///
/// At 9x9 an Easy puzzle keeps at least 37 clues, and a Medium one at most 29. Harder ones have no spare clue.
///
/// ```
/// use latin_sudoku::{Generator, Level};
///
/// let generator = Generator::builder(6, Level::Medium).build()?;
/// for made in generator.seeded(7).distinct().batch(3)? {
///     assert_eq!(made.puzzle().solve()?, *made.answer());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    layout: &'static Layout,
    carver: Carver,
    budget: Budget,
}

impl Generator {
    /// Starts the settings for puzzles of `size` rows at `level`.
    ///
    /// [`Level::Beyond`] gives any puzzles with one answer that Expert's techniques can't finish.
    pub fn builder(size: usize, level: Level) -> GeneratorBuilder {
        GeneratorBuilder {
            size,
            level,
            technique: None,
            givens: None,
            symmetry: Symmetry::None,
            scale: None,
            budget: Budget::for_generating(),
        }
    }

    /// Starts the settings for puzzles of `size` rows whose hardest step is technique `id`. That sets their level.
    pub fn for_technique(size: usize, id: &str) -> GeneratorBuilder {
        GeneratorBuilder {
            technique: Some(id.into()),
            ..Self::builder(size, Level::Easy)
        }
    }

    // This adds `generate` and `seeded`, which every kind of puzzle has.
    generator_verbs!(Sudoku, pub);
}

impl Generate for Generator {
    type Puzzle = Sudoku;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Sudoku>>, Halt> {
        let rng = &mut self.carver.salted(rng);
        let Ok(full) = Clues::new(self.layout, self.layout.random_grid(rng, meter)?) else {
            return Ok(None);
        };
        for _ in 0..CARVINGS_PER_GRID {
            if let Some(made) = self.carver.carve(&full, rng, meter)? {
                return Ok(Some(made.map(Sudoku)));
            }
        }
        Ok(None)
    }
}

/// The settings of a [`Generator`], or of a [`VariantGenerator`](crate::VariantGenerator).
#[derive(Clone, Debug)]
#[must_use]
pub struct GeneratorBuilder {
    pub(crate) size: usize,
    level: Level,
    pub(crate) technique: Option<String>,
    pub(crate) givens: Option<Givens>,
    pub(crate) symmetry: Symmetry,
    pub(crate) scale: Option<Scale>,
    pub(crate) budget: Budget,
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
    /// Each given fewer takes several times as long. A 9x9 with 22 is quick, and one with 18 may need more than the budget.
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

    /// Makes the pattern of the clues symmetric.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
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
    /// There is no such size, level or technique, or the grid is too small ever to need it.
    pub fn build(self) -> Result<Generator, GenerateError> {
        let layout = layout(self.size)?;
        let mut carver = self.carver(Sudoku::scale())?;
        if self.scale.is_none() {
            self.check_possible(carver.level())?;
        }
        if let Some(search) = search::for_size(self.size) {
            carver = carver.search_with(search);
        }

        if let Some(givens) = self.givens {
            self.check_givens(givens, Some(layout), carver.level())?;
            check_known_minimum(givens, self.size)?;
        }

        let usual_givens = givens_to_keep(self.size, carver.level());
        Ok(Generator {
            layout,
            carver: self.with_givens(carver, usual_givens),
            budget: self.budget,
        })
    }

    /// A carver with these settings, on the caller's scale or else on `standard`.
    pub(crate) fn carver(&self, standard: &Scale) -> Result<Carver, GenerateError> {
        let scale = self.scale.as_ref().unwrap_or(standard);
        let carver = match &self.technique {
            Some(id) => Carver::for_technique(scale, id)?,
            None => Carver::for_level(scale, self.level)?,
        };
        Ok(carver
            .symmetry(self.symmetry)
            .setting("sudoku")
            .setting(self.size))
    }

    /// Tells `carver` the givens that were asked for, or else to keep the `usual` number.
    pub(crate) fn with_givens(&self, carver: Carver, usual: usize) -> Carver {
        match self.givens {
            Some(givens) => carver.givens(givens),
            None => carver.keep(usual),
        }
    }

    /// Refuses `givens` that no puzzle of `level` can have. There is no `layout` if each puzzle has its own.
    pub(crate) fn check_givens(
        &self,
        givens: Givens,
        layout: Option<&Layout>,
        level: Level,
    ) -> Result<(), GenerateError> {
        givens.check_fit(self.size, self.symmetry)?;
        if let Some(layout) = layout {
            givens.check_unique(layout)?;
        } else {
            // Any regions are held to the count, but only some would let two rows be swapped.
            let lines_alone = Layout::builder(self.size).build()?;
            Givens::Count(givens.count()).check_unique(&lines_alone)?;
        }
        if self.scale.is_none() && level != Level::Easy {
            givens.check_past_singles(self.size)?;
        }
        Ok(())
    }

    /// Refuses what no Sudoku of this size needs on the standard scale.
    fn check_possible(&self, level: Level) -> Result<(), GenerateError> {
        if self.size == 4 && level != Level::Easy {
            let reason = "singles solve every 4x4 Sudoku, so it is easy only; try size 6";
            return Err(GenerateError::Impossible(reason.into()));
        }

        self.check_technique_fits()
    }

    /// Refuses a technique that the grid is too small to need.
    pub(crate) fn check_technique_fits(&self) -> Result<(), GenerateError> {
        let size = self.size;
        if let Some(id) = &self.technique {
            let smallest = smallest_size_for(id);
            if size < smallest {
                let reason = format!(
                    "{a_size} Sudoku never needs {id}; try size {smallest}",
                    a_size = size_with_article(size)
                );
                return Err(GenerateError::Impossible(reason));
            }
        }
        Ok(())
    }
}

/// Refuses fewer givens than exhaustive searches have shown a Sudoku with just boxes to need.
pub(crate) fn check_known_minimum(givens: Givens, size: usize) -> Result<(), GenerateError> {
    let fewest = match size {
        4 => 4,
        6 => 8,
        8 => 14,
        9 => 17,
        _ => 0,
    };
    if givens.count() < fewest {
        let reason =
            format!("no {size}x{size} Sudoku with fewer than {fewest} givens has just one answer");
        return Err(GenerateError::Impossible(reason));
    }
    Ok(())
}

/// The number of givens at which carving stops. Other sizes keep the same share of cells as 9x9.
fn givens_to_keep(size: usize, level: Level) -> usize {
    let of_81_cells = match level {
        Level::Easy => 37,
        Level::Medium => 29,
        _ => 0,
    };
    (of_81_cells * size * size).div_ceil(81)
}

/// No smaller Sudoku needs technique `id`.
///
/// A subset or a fish has a complement in the rest of its house or lines, which makes the same
/// removals. In a small grid, the complement is a pattern that is tried earlier.
fn smallest_size_for(id: &str) -> usize {
    match id {
        "hidden-triple" | "naked-quad" | "jellyfish" | "finned-jellyfish" => 8,
        "hidden-quad" => 9,
        _ => 4,
    }
}
