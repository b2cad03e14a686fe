//! The metrics of one puzzle.

use latin_core::{Budget, Features, SolveError};
use latin_sudoku::ExplainerRating;

use crate::kinds::AnyPuzzle;
use crate::report::{RatingError, explainer_rating};
use crate::scale_choice::ScaleChoice;

/// One puzzle's metrics on each scale of a study.
///
/// Measuring is the slow part and needs no [`Study`](super::Study), so it can be done on any thread.
#[derive(Clone, Debug, PartialEq)]
pub struct Measurements {
    pub(super) on_scales: Vec<OnScale>,
    pub(super) rating: Option<ExplainerRating>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct OnScale {
    pub(super) features: Features,
    /// The ids of all the scale's techniques, used or not.
    pub(super) techniques: Vec<&'static str>,
}

/// Why a puzzle could not be measured.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MeasureError {
    /// Two scales have this name, so their results could not be told apart.
    #[error("two scales are called {0:?}")]
    DuplicateScale(String),
    /// The puzzle does not have one answer, or the work was cut short.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The Explainer can't rate it.
    #[error(transparent)]
    Rating(#[from] RatingError),
}

impl Measurements {
    /// Measures `puzzle`, with `budget` for each of `scales`.
    ///
    /// # Errors
    /// The puzzle is improper or does not suit a scale, two scales share a name, or the work was cut short.
    pub fn of(
        puzzle: &AnyPuzzle,
        scales: &[ScaleChoice],
        budget: &Budget,
    ) -> Result<Self, MeasureError> {
        let mut on_scales: Vec<OnScale> = Vec::new();
        let mut rating = None;
        for choice in scales {
            if matches!(choice, ScaleChoice::Explainer) {
                rating = Some(explainer_rating(puzzle, budget)?);
                continue;
            }
            let scale = choice.scale_for(puzzle);
            let is_repeated = on_scales
                .iter()
                .any(|it| it.features.scale() == scale.name());
            if is_repeated {
                return Err(MeasureError::DuplicateScale(scale.name().into()));
            }
            let solver = puzzle.solver().scale(scale).budget(budget.clone());
            on_scales.push(OnScale {
                features: solver.features()?,
                techniques: scale.techniques().map(|(it, _)| it.id()).collect(),
            });
        }
        Ok(Self { on_scales, rating })
    }
}
