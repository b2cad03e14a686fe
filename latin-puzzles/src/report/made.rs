//! What is told of a new puzzle.

use latin_core::{Budget, Generated, Grid};
use serde::{Serialize, Serializer};

use super::rating::{RatingError, explainer_rating};
use crate::kinds::AnyPuzzle;
use crate::ranges::Ranges;

/// What `latin generate` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Made {
    /// The name of its level.
    pub level: String,
    /// Its one answer.
    pub solution: Grid,
    /// Its seed, or 0 if it had none. It is serialised as text, since JavaScript's numbers can't hold every seed.
    #[serde(serialize_with = "as_text")]
    pub seed: u64,
    /// Its place among the seed's puzzles, from 0. It is 0 if there was no seed.
    pub index: u64,
    /// The Explainer's rating, if the caller has added it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// The effort, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
}

impl Made {
    /// What the generator knows of `made`.
    pub fn of<P>(made: &Generated<P>) -> Self {
        Self {
            level: made.level().to_string(),
            solution: made.answer().clone(),
            seed: made.seed().unwrap_or_default(),
            index: made.index().unwrap_or_default(),
            rating: None,
            effort: None,
        }
    }

    /// Adds each measure of `puzzle` that `ranges` limit.
    ///
    /// # Errors
    /// The puzzle has no such measure, or the work was cut short.
    #[doc(hidden)]
    pub fn with_measures(
        mut self,
        puzzle: &AnyPuzzle,
        ranges: &Ranges,
        budget: &Budget,
    ) -> Result<Self, RatingError> {
        if ranges.rating.is_some() {
            self.rating = Some(explainer_rating(puzzle, budget)?.rating());
        }
        if ranges.effort.is_some() {
            self.effort = Some(puzzle.solver().budget(budget.clone()).effort()?);
        }
        Ok(self)
    }
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "serde passes a field by reference"
)]
fn as_text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}
