//! What a new variant must be like.
//!
//! An attempt has three parts. A Jigsaw first gets its `regions`. The grid is then filled at random. Last, a Killer gets
//! `cages` that are merged while its level holds, and any other puzzle loses givens as a classic Sudoku does. `limits`
//! has the requests that can't be met.

mod cages;
mod limits;
mod regions;
#[cfg(test)]
mod tests;

use alloc::string::ToString;
use alloc::vec::Vec;

use latin_core::extend::{Carver, Meter};
use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Generate, GenerateError, Generated, Grid, Halt, Layout, Level, Puzzle, Seeded,
    Symmetry, generator_verbs,
};

use self::cages::CageMerger;
use super::{Variant, VariantBuilder, VariantError, VariantSudoku};
use crate::generator::{CARVINGS_PER_GRID, GeneratorBuilder};
use crate::puzzle::box_shape;

/// The work that is spent on filling new regions. Some have no answer, and other regions are cheaper than a proof of that.
const WORK_TO_FILL_REGIONS: usize = 60_000;

/// Makes variants of exactly one level, each with one answer. [`GeneratorBuilder::build_variant`] gives one.
///
/// A Jigsaw has new regions each time. A Killer has no givens, and connected cages that cover the grid.
///
/// ```
/// use latin_sudoku::{Generator, Level, Variant};
///
/// let generator = Generator::builder(6, Level::Medium).build_variant([Variant::Killer])?;
/// let made = generator.seeded(7).get(0)?;
/// assert_eq!(made.puzzle().givens().count_filled(), 0);
/// assert_eq!(made.puzzle().solve()?, *made.answer());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantGenerator {
    houses: Houses,
    is_killer: bool,
    symmetry: Symmetry,
    carver: Carver,
    budget: Budget,
}

#[derive(Clone, Debug)]
enum Houses {
    /// An empty puzzle with the houses that they all have.
    Fixed(VariantSudoku),
    /// A size, and the houses that each has besides its own regions.
    WithNewRegions(usize, VariantBuilder),
}

impl GeneratorBuilder {
    /// Finishes the settings, for puzzles that have each of `variants`. A symmetry holds for a Killer's cages.
    ///
    /// A Jigsaw is 4x4 to 9x9, a Killer with boxes 4x4, 6x6, 8x8 or 9x9, and a Windoku 9x9.
    ///
    /// # Errors
    /// The variants don't go together or with the size, there is no such level or technique, or the grid is too small ever
    /// to need it.
    pub fn build_variant(
        self,
        variants: impl IntoIterator<Item = Variant>,
    ) -> Result<VariantGenerator, GenerateError> {
        let asked_for: Vec<Variant> = variants.into_iter().collect();
        let variants: Vec<Variant> = Variant::all().filter(|it| asked_for.contains(it)).collect();
        limits::check_size(&variants, self.size)?;

        let mut carver = self.carver(Variant::scale_for(variants.iter().copied()))?;
        if self.scale.is_none() {
            limits::check_level(&variants, self.size, carver.level())?;
            self.check_technique_fits()?;
        }
        if let Some(id) = &self.technique {
            limits::check_technique(&variants, id)?;
        }
        for variant in &variants {
            carver = carver.setting(variant);
        }

        let houses = Houses::new(&variants, self.size)
            .map_err(|fault| GenerateError::Impossible(fault.to_string()))?;
        if let Some(givens) = self.givens {
            limits::check_givens(&variants, self.size, givens)?;
            if !variants.contains(&Variant::Killer) {
                self.check_givens(givens, houses.fixed_layout(), carver.level())?;
            }
        }

        let usual_givens = givens_to_keep(self.size, carver.level());
        Ok(VariantGenerator {
            houses,
            is_killer: variants.contains(&Variant::Killer),
            symmetry: self.symmetry,
            carver: self.with_givens(carver, usual_givens),
            budget: self.budget,
        })
    }
}

impl VariantGenerator {
    // This adds `generate` and `seeded`, which every kind of puzzle has.
    generator_verbs!(VariantSudoku, pub);
}

impl Generate for VariantGenerator {
    type Puzzle = VariantSudoku;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<VariantSudoku>>, Halt> {
        let rng = &mut self.carver.salted(rng);
        let Some((empty, answer)) = self.houses.filled(rng, meter)? else {
            return Ok(None);
        };
        if self.is_killer {
            let merger = CageMerger::new(empty, &answer, &self.carver, self.symmetry);
            let made = merger.merge(rng, meter)?;
            return Ok(made.map(|made| made.map(VariantSudoku::of)));
        }

        let full = empty.with_entries(&answer);
        for _ in 0..CARVINGS_PER_GRID {
            if let Some(made) = self.carver.carve(full.clues(), rng, meter)? {
                return Ok(Some(made.map(VariantSudoku::of)));
            }
        }
        Ok(None)
    }
}

impl Houses {
    fn new(variants: &[Variant], size: usize) -> Result<Self, VariantError> {
        let mut builder = VariantSudoku::builder(size);
        for variant in variants {
            builder = match (variant, box_shape(size)) {
                (Variant::TallBoxes, Some((rows, columns))) => builder.boxes(columns, rows),
                (Variant::Diagonal, _) => builder.diagonals(),
                (Variant::Windoku, _) => builder.windows(),
                _ => builder,
            };
        }
        if variants.contains(&Variant::Jigsaw) {
            Ok(Self::WithNewRegions(size, builder))
        } else {
            builder.build().map(Self::Fixed)
        }
    }

    fn fixed_layout(&self) -> Option<&Layout> {
        match self {
            Self::Fixed(empty) => Some(empty.clues().layout()),
            Self::WithNewRegions(..) => None,
        }
    }

    /// An empty puzzle and a full grid for it. None if new regions could not be filled.
    fn filled(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<(VariantSudoku, Grid)>, Halt> {
        let (size, builder) = match self {
            Self::Fixed(empty) => {
                let answer = empty.clues().layout().random_grid(rng, meter)?;
                return Ok(Some((empty.clone(), answer)));
            }
            Self::WithNewRegions(size, builder) => (*size, builder.clone()),
        };
        meter.spend(regions::WORK + WORK_TO_FILL_REGIONS)?;
        let Ok(empty) = builder.regions(regions::random_map(size, rng)).build() else {
            return Ok(None);
        };
        let mut allowance = Budget::new(WORK_TO_FILL_REGIONS as u64).meter();
        let answer = empty.clues().layout().random_grid(rng, &mut allowance);
        Ok(answer.ok().map(|answer| (empty, answer)))
    }
}

/// The number of givens at which carving stops. It is a little below a classic Sudoku's, since each given tells more.
fn givens_to_keep(size: usize, level: Level) -> usize {
    let of_81_cells = match level {
        Level::Easy => 32,
        Level::Medium => 25,
        _ => 0,
    };
    (of_81_cells * size * size).div_ceil(81)
}
