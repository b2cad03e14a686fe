//! The measures of one puzzle.

use latin_core::{Budget, Features, Scale, SolveError};
use latin_sudoku::ExplainerRating;

use crate::kinds::AnyPuzzle;
use crate::own_scale::OwnScale;
use crate::report::{RatingError, explainer_rating};

/// A way to rank puzzles by difficulty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ranking {
    /// Each kind's own scale.
    Standard,
    /// The rating of Sudoku Explainer 1.2.1.
    Explainer,
    /// The user's own scale.
    Own(OwnScale),
}

impl Ranking {
    /// The scale on which `puzzle` gets its grade. Beside the Explainer's rating, that is its own.
    pub fn scale_for(&self, puzzle: &AnyPuzzle) -> &Scale {
        match self {
            Self::Own(own) => own.for_kind(puzzle.kind()),
            Self::Standard | Self::Explainer => puzzle.scale(),
        }
    }
}

/// One puzzle's measures under each ranking. Puzzles can be measured on any thread.
#[derive(Clone, Debug, PartialEq)]
pub struct Measured {
    pub(super) features: Vec<Features>,
    pub(super) rating: Option<ExplainerRating>,
}

/// Why a puzzle could not be measured.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MeasureError {
    /// Two rankings have this name, so their results could not be told apart.
    #[error("two scales are called {0:?}")]
    SameName(String),
    /// The puzzle does not have one answer, or the work was cut short.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The Explainer can't rate it.
    #[error(transparent)]
    Rating(#[from] RatingError),
}

impl Measured {
    /// Measures `puzzle`, with `budget` for each of `rankings`.
    ///
    /// # Errors
    /// The puzzle is improper or does not suit a ranking, or the work was cut short.
    pub fn of(
        puzzle: &AnyPuzzle,
        rankings: &[Ranking],
        budget: &Budget,
    ) -> Result<Self, MeasureError> {
        let mut measured = Self {
            features: Vec::new(),
            rating: None,
        };
        for ranking in rankings {
            if matches!(ranking, Ranking::Explainer) {
                measured.rating = Some(explainer_rating(puzzle, budget)?);
                continue;
            }
            let scale = ranking.scale_for(puzzle);
            if measured
                .features
                .iter()
                .any(|earlier| earlier.scale() == scale.name())
            {
                return Err(MeasureError::SameName(scale.name().into()));
            }
            let solver = puzzle.solver().scale(scale).budget(budget.clone());
            measured.features.push(solver.features()?);
        }
        Ok(measured)
    }
}
