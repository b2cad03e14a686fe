//! A generated puzzle is stored with its answer, its grade and its place in a seeded stream.

use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::generate::Generated;
use crate::grid::Grid;
use crate::solver::{Grade, Puzzle};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Generated")]
struct StoredGenerated<P> {
    puzzle: P,
    solution: Grid,
    grade: Grade,
    /// It is text, since JavaScript's numbers can't hold every seed.
    seed: Option<String>,
    index: Option<u64>,
}

impl<P: Serialize> Serialize for Generated<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGenerated {
            puzzle: self.puzzle(),
            solution: self.answer().clone(),
            grade: self.grade().clone(),
            seed: self.seed().map(|seed| seed.to_string()),
            index: self.index(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, P: Puzzle + Deserialize<'de>> Deserialize<'de> for Generated<P> {
    /// The answer is checked against the clues. That it is the only one, and the grade, are taken on trust.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGenerated::<P>::deserialize(deserializer)?;
        if !stored.puzzle.clues().is_solved_by(&stored.solution) {
            return Err(D::Error::custom("the solution does not solve the puzzle"));
        }
        let made = Self::graded(stored.puzzle, stored.solution, stored.grade);
        match (stored.seed.map(|seed| seed.parse()), stored.index) {
            (None, None) => Ok(made),
            (Some(Ok(seed)), Some(index)) => Ok(made.at(seed, index)),
            (Some(Err(_)), _) => Err(D::Error::custom("the seed is not a number of 64 bits")),
            _ => Err(D::Error::custom("a seed and an index go together")),
        }
    }
}
