//! What a new grid must be like.

use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use latin_core::extend::Givens;
use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Carver, CellSet, Clues, Generate, GenerateError, Generated, Grid, Halt, Meter, Seeded,
    Symmetry, generator_verbs,
};

use crate::level::KidsLevel;
use crate::narrator::ForChildren;
use crate::puzzle::KidsGrid;
use crate::scale;
use crate::theme::Theme;

/// Makes grids of one level. A square is hidden only if the two plain moves still fill the grid.
///
/// ```
/// use latin_kids_grid::{Generator, KidsLevel, Theme};
///
/// let generator = Generator::builder(KidsLevel::NumberGrid).theme(Theme::Letters).build()?;
/// let mut sheet = generator.seeded(7).distinct().batch(6)?;
/// sheet.sort_by(|a, b| a.grade().score().total_cmp(&b.grade().score()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    level: KidsLevel,
    theme: Theme,
    /// One for each number of empty squares that is allowed.
    carvers: Vec<Carver>,
    budget: Budget,
}

impl Generator {
    /// Starts the settings for grids of `level`.
    pub fn builder(level: KidsLevel) -> GeneratorBuilder {
        GeneratorBuilder {
            level,
            theme: level.theme(),
            givens: None,
            symmetry: Symmetry::None,
            budget: Budget::for_generating(),
        }
    }

    generator_verbs!(KidsGrid, pub);
}

impl Generate for Generator {
    type Puzzle = KidsGrid;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<KidsGrid>>, Halt> {
        let level = self.level;
        let layout = level.layout();
        let rng = &mut self.carvers[0].salted(rng);

        let answer = match level {
            KidsLevel::BoxedGrid => Ok(layout.random_grid(rng, meter)?),
            _ => Grid::random_latin_square(level.size(), rng),
        };
        let Ok(full) = answer.and_then(|answer| Clues::new(layout, answer)) else {
            return Ok(None);
        };

        let carver = &self.carvers[rng.next_u32() as usize % self.carvers.len()];
        let Some(carved) = carver.carve(&full, rng, meter)? else {
            return Ok(None);
        };
        let made = carved.map(|clues| KidsGrid {
            clues,
            level,
            narrator: ForChildren { theme: self.theme },
        });
        // The carver stops early if the two moves need every square that is left.
        let fits_level = level.empty_squares().contains(&made.puzzle().count_empty());
        Ok(fits_level.then_some(made))
    }
}

/// The settings of a [`Generator`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GeneratorBuilder {
    level: KidsLevel,
    theme: Theme,
    givens: Option<Givens>,
    symmetry: Symmetry,
    budget: Budget,
}

impl GeneratorBuilder {
    /// Uses other symbols than the level's usual ones.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Shows exactly `count` squares, in place of any pattern. The level must allow that many.
    pub fn clues(self, count: usize) -> Self {
        Self {
            givens: Some(Givens::Count(count)),
            ..self
        }
    }

    /// Shows exactly these `cells`, in place of any count. The level must allow that many.
    pub fn pattern(self, cells: CellSet) -> Self {
        Self {
            givens: Some(Givens::Pattern(cells)),
            ..self
        }
    }

    /// Makes the pattern of the shown squares symmetric.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Limits the work for each grid, or lets it be cancelled.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Finishes the settings.
    ///
    /// # Errors
    /// The theme has too few pictures, or the symmetry or the shown squares can't leave the level's number of squares
    /// empty.
    pub fn build(self) -> Result<Generator, GenerateError> {
        let level = self.level;
        let size = level.size();
        let theme = self
            .theme
            .check_size(size)
            .map_err(|fault| GenerateError::Impossible(fault.to_string()))?;

        let hides_pairs = matches!(self.symmetry, Symmetry::Rotational | Symmetry::Mirror);
        if level == KidsLevel::OneToFind && hides_pairs {
            let cause = format!(
                "{} symmetry hides squares in pairs, but level 1 hides just one",
                self.symmetry
            );
            return Err(GenerateError::Impossible(cause));
        }

        let scale = scale::of(Some(level));
        let carver = Carver::for_level(scale, scale.level(&level.to_string())?)?
            .symmetry(self.symmetry)
            .setting(level)
            .setting(theme);
        let carvers = if let Some(givens) = self.givens {
            self.check_givens(givens)?;
            vec![carver.givens(givens)]
        } else {
            let keeping = |empty| carver.clone().keep(size * size - empty);
            level.empty_squares().map(keeping).collect()
        };
        Ok(Generator {
            level,
            theme,
            carvers,
            budget: self.budget,
        })
    }

    fn check_givens(&self, givens: Givens) -> Result<(), GenerateError> {
        let level = self.level;
        givens.check_fit(level.size(), self.symmetry)?;

        let area = level.size().pow(2);
        let (fewest, most) = (
            area - level.empty_squares().end(),
            area - level.empty_squares().start(),
        );
        if !(fewest..=most).contains(&givens.count()) {
            let allowed = if fewest == most {
                most.to_string()
            } else {
                format!("{fewest} to {most}")
            };
            let cause = format!(
                "level {level} shows {allowed} squares, not {}",
                givens.count()
            );
            return Err(GenerateError::Impossible(cause));
        }
        givens.check_unique(level.layout())
    }
}
