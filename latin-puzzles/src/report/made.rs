//! What is told of a new puzzle.

use latin_core::{Generated, Grid};
use serde::{Serialize, Serializer};

/// What `latin generate` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
}

impl Made {
    /// What the generator knows of `made`.
    pub fn of<P>(made: &Generated<P>) -> Self {
        Self {
            level: made.level().to_string(),
            solution: made.answer().clone(),
            seed: made.seed().unwrap_or_default(),
            index: made.index().unwrap_or_default(),
        }
    }
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "serde passes a field by reference"
)]
fn as_text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}
