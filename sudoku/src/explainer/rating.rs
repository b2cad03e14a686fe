//! The three ratings of a puzzle, read off a whole solve.
//!
//! This mirrors `Solver.getDifficulty` in the original, which keeps the same three numbers.

use core::fmt;

use latin_core::{Budget, GridError, Meter, SolveError};

use super::rater::Rater;
use super::tenths::Tenths;
use crate::puzzle::Sudoku;

/// The three ratings that Sudoku Explainer 1.2.1 gives a 9x9 puzzle. They are shown as forums quote them.
///
/// As in the original, the order in which steps are met can change a rating, so equivalent puzzles may differ.
///
/// ```
/// use latin_sudoku::Sudoku;
///
/// let puzzle: Sudoku =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(puzzle.explainer_rating()?.to_string(), "1.2/1.2/1.2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExplainerRating {
    hardest: Tenths,
    pearl: Tenths,
    diamond: Tenths,
}

impl ExplainerRating {
    /// The scale and its version, for naming results.
    pub const SCALE: &str = "explainer-1.2.1";

    /// The longer form of [`Sudoku::explainer_rating`].
    ///
    /// # Errors
    /// The puzzle is not 9x9 or does not have one answer, or the work was cut short.
    pub fn of(puzzle: &Sudoku, budget: &Budget) -> Result<Self, SolveError> {
        Self::of_on(puzzle, &mut budget.meter())
    }

    /// As [`of`](Self::of), as a part of the work that `meter` counts.
    #[doc(hidden)]
    pub fn of_on(puzzle: &Sudoku, meter: &mut Meter) -> Result<Self, SolveError> {
        if puzzle.size() != 9 {
            return Err(GridError::size(puzzle.size(), "only 9 for the Explainer's rating").into());
        }

        let pad = puzzle.solver().scratchpad()?;
        let open_at_start = pad.view().open();
        let mut rater = Rater::new(pad, meter);

        // No step is rated 0, so a field that is 0 has yet to be set.
        let mut rating = Self::default();
        while !rater.pad().is_full() {
            rating.hardest = rater.advance()?;
            if rating.diamond == 0 {
                rating.diamond = rating.hardest;
            }
            if rating.pearl == 0 && rater.pad().view().open() != open_at_start {
                rating.pearl = rating.hardest;
            }
        }
        Ok(rating)
    }

    /// The rating of the hardest step, from 1.0 up; 0 for a full grid.
    pub fn rating(self) -> f64 {
        f64::from(self.hardest) / 10.0
    }

    /// The rating of the hardest step up to the first placement.
    pub fn pearl(self) -> f64 {
        f64::from(self.pearl) / 10.0
    }

    /// The rating of the first step.
    pub fn diamond(self) -> f64 {
        f64::from(self.diamond) / 10.0
    }

    /// The three ratings by name.
    pub fn metrics(self) -> impl Iterator<Item = (&'static str, f64)> {
        [
            ("rating", self.rating()),
            ("pearl", self.pearl()),
            ("diamond", self.diamond()),
        ]
        .into_iter()
    }
}

impl fmt::Display for ExplainerRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.1}/{:.1}/{:.1}",
            self.rating(),
            self.pearl(),
            self.diamond()
        )
    }
}

impl Sudoku {
    /// The rating on the scale of Sudoku Explainer 1.2.1.
    ///
    /// # Errors
    /// The puzzle is not 9x9 or does not have one answer, or the default budget ran out.
    pub fn explainer_rating(&self) -> Result<ExplainerRating, SolveError> {
        ExplainerRating::of(self, &Budget::default())
    }
}
