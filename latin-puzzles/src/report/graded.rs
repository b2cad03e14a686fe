//! What grading tells of a puzzle.

use latin_core::{Budget, Grade, Scale, SolveError};
use latin_sudoku::ExplainerRating;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::VERSION;
use crate::kinds::AnyPuzzle;

/// What `latin grade` adds to a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Graded {
    /// The grade.
    pub grade: Grade,
    /// The Explainer's rating, if the caller has added it.
    pub rating: Option<ExplainerRating>,
    /// The [effort](latin_core::Solver::effort), if the caller has added it.
    pub effort: Option<f64>,
    scale: String,
}

impl Graded {
    /// The result for `grade`, which is on `scale`.
    pub fn new(grade: Grade, scale: &Scale) -> Self {
        Self {
            grade,
            rating: None,
            effort: None,
            scale: scale.name().into(),
        }
    }

    /// The name of the scale, which is the Explainer's if there is a rating.
    pub fn scale(&self) -> &str {
        if self.rating.is_some() {
            ExplainerRating::SCALE
        } else {
            &self.scale
        }
    }

    /// The Explainer's three ratings and the effort by name, as far as there are any.
    pub fn measures(&self) -> Vec<(&'static str, f64)> {
        let mut measures = Vec::new();
        if let Some(rating) = self.rating {
            measures.extend(rating.metrics());
        }
        if let Some(effort) = self.effort {
            measures.push(("effort", effort));
        }
        measures
    }
}

/// Why a puzzle has no Explainer rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RatingError {
    /// It is of another kind.
    #[error("the Explainer rates only 9x9 Sudoku")]
    OtherKind,
    /// It is of another size or does not have one answer, or the work was cut short.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// The rating of Sudoku Explainer 1.2.1.
///
/// # Errors
/// The puzzle is no proper 9x9 Sudoku, or the work was cut short.
pub fn explainer_rating(
    puzzle: &AnyPuzzle,
    budget: &Budget,
) -> Result<ExplainerRating, RatingError> {
    match puzzle {
        AnyPuzzle::Sudoku(sudoku) => Ok(ExplainerRating::of(sudoku, budget)?),
        _ => Err(RatingError::OtherKind),
    }
}

/// A grade's counts as a map, easiest technique first.
struct Counts<'a>(&'a Grade);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.counts())
    }
}

impl Serialize for Graded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grade = &self.grade;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("level", grade.level().name())?;
        map.serialize_entry("complete", &grade.is_complete())?;
        map.serialize_entry("hardest", &grade.hardest())?;
        map.serialize_entry("counts", &Counts(grade))?;
        map.serialize_entry("score", &grade.score())?;
        map.serialize_entry("givens", &grade.givens())?;
        map.serialize_entry("opening_moves", &grade.opening_moves())?;
        if let Some(rounds) = grade.rounds() {
            map.serialize_entry("signs", &grade.relations())?;
            map.serialize_entry("rounds", &rounds)?;
            map.serialize_entry("longest_trial", &grade.longest_trial())?;
        }
        for (name, number) in self.measures() {
            map.serialize_entry(name, &number)?;
        }
        map.serialize_entry("scale", self.scale())?;
        map.serialize_entry("version", VERSION)?;
        map.end()
    }
}
