//! What grading tells of a puzzle.

use latin_core::{Grade, Scale};
use latin_sudoku::ExplainerRating;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::VERSION;

/// What `latin grade` adds to a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Graded {
    /// The grade.
    pub grade: Grade,
    /// The [Explainer's rating](super::explainer_rating), if the caller has added it.
    pub rating: Option<ExplainerRating>,
    /// The [effort](latin_core::Solver::effort), if the caller has added it.
    pub effort: Option<f64>,
    scale_name: String,
}

impl Graded {
    /// The result for `grade`, which is on `scale`.
    pub fn new(grade: Grade, scale: &Scale) -> Self {
        Self {
            grade,
            rating: None,
            effort: None,
            scale_name: scale.name().into(),
        }
    }

    /// The name of the scale, which is the Explainer's if there is a rating.
    #[doc(hidden)]
    pub fn scale_name(&self) -> &str {
        if self.rating.is_some() {
            ExplainerRating::SCALE
        } else {
            &self.scale_name
        }
    }

    /// The name of the scale that the level, the counts and the score come from. The Explainer has none of those.
    #[doc(hidden)]
    pub fn level_scale_name(&self) -> &str {
        &self.scale_name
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
        if let Some(rating) = self.rating {
            for (name, number) in rating.metrics() {
                map.serialize_entry(name, &number)?;
            }
        }
        if let Some(effort) = self.effort {
            map.serialize_entry("effort", &effort)?;
        }
        map.serialize_entry("scale", self.scale_name())?;
        if self.rating.is_some() {
            map.serialize_entry("level_scale", self.level_scale_name())?;
        }
        map.serialize_entry("version", VERSION)?;
        map.end()
    }
}
