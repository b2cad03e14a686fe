//! What can be wrong with a scale, or with a name looked up in one.

use alloc::string::String;
use alloc::vec::Vec;

use super::level::LONGEST_NAME;

/// How many bytes of an unknown id are compared with the known ones, which bounds the work.
const LONGEST_COMPARED: usize = 64;

/// A scale that can't be built, or a name that it does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScaleError {
    /// No technique has this id.
    #[error("there is no technique {id:?}; the nearest is {nearest:?}")]
    #[non_exhaustive]
    UnknownTechnique {
        /// The id asked for.
        id: String,
        /// The known id that is most like it.
        nearest: &'static str,
    },
    /// The scale has no level of this name.
    #[error("there is no level {name:?}; the levels are {levels}")]
    #[non_exhaustive]
    UnknownLevel {
        /// The name asked for.
        name: String,
        /// The scale's levels, in words.
        levels: String,
    },
    /// A technique is listed twice.
    #[error("{0} is listed twice")]
    Repeated(&'static str),
    /// A level has no technique, or comes after techniques that are beyond every level.
    #[error("level {0:?} must have a technique, and come before the techniques beyond")]
    Misplaced(String),
    /// The name can't be a level's.
    #[error(
        "{0:?} can't name a level: use 1 to {LONGEST_NAME} letters, not \"beyond\" and not a name twice"
    )]
    LevelName(String),
    /// A weight is negative or not finite, or is for a technique that the scale lacks.
    #[error("the weight of {0} must be a number from 0 up, for a technique of the scale")]
    Weight(String),
    /// The scale has no technique at all.
    #[error("a scale needs at least one technique")]
    Empty,
}

impl ScaleError {
    /// Refuses `id`, and suggests the nearest of those that are `known`.
    pub(super) fn unknown_technique(id: &str, known: impl Iterator<Item = &'static str>) -> Self {
        let nearest = known
            .min_by_key(|known| edit_distance(id, known))
            .unwrap_or_default();
        Self::UnknownTechnique {
            id: id.into(),
            nearest,
        }
    }
}

/// The Levenshtein distance, in any case: the fewest letters to add, drop or change.
fn edit_distance(typed: &str, known: &str) -> usize {
    // `row[length]` is the distance from what has been read of `typed` to that much of `known`.
    let mut row: Vec<usize> = (0..=known.len()).collect();
    for letter in typed.bytes().take(LONGEST_COMPARED) {
        // The distance without the last letter of either word.
        let mut without_both = row[0];
        row[0] += 1;
        for (at, other) in known.bytes().enumerate() {
            let by_changing = without_both + usize::from(!letter.eq_ignore_ascii_case(&other));
            let by_adding = row[at] + 1;
            let by_dropping = row[at + 1] + 1;
            without_both = row[at + 1];
            row[at + 1] = by_changing.min(by_adding).min(by_dropping);
        }
    }
    row[known.len()]
}
