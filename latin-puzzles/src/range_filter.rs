//! A generator that keeps only the puzzles whose measures lie in some ranges.

use latin_core::rand_core::Rng;
use latin_core::{Generate, Generated, Halt, Meter, SolveError};
use latin_sudoku::ExplainerRating;

use crate::any_generator::AnyGenerator;
use crate::kinds::{AnyPuzzle, DynGenerator};
use crate::ranges::Ranges;

/// Keeps those puzzles of its sources that lie within its ranges.
#[derive(Debug)]
pub(crate) struct RangeFilter {
    /// There is at least one.
    pub(crate) sources: Vec<AnyGenerator>,
    pub(crate) ranges: Ranges,
}

impl RangeFilter {
    fn keeps(&self, puzzle: &AnyPuzzle, meter: &mut Meter) -> Result<bool, SolveError> {
        if let Some(efforts) = &self.ranges.effort
            && !efforts.contains(&puzzle.solver().effort_on(meter)?)
        {
            return Ok(false);
        }
        if let (Some(ratings), AnyPuzzle::Sudoku(sudoku)) = (&self.ranges.rating, puzzle) {
            return Ok(ratings.contains(&ExplainerRating::of_on(sudoku, meter)?.rating()));
        }
        Ok(true)
    }
}

impl DynGenerator for RangeFilter {
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt> {
        let source = &self.sources[rng.next_u32() as usize % self.sources.len()];
        let Some(made) = Generate::attempt(source, rng, meter)? else {
            return Ok(None);
        };
        match self.keeps(made.puzzle(), meter) {
            Ok(true) => Ok(Some(made)),
            Err(SolveError::Halted(halt)) => Err(halt),
            // A new puzzle is proper, so only an unsound technique of the caller's own leads to any other error.
            Ok(false) | Err(_) => Ok(None),
        }
    }
}
