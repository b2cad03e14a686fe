//! The scale that a user asks for.

use latin_core::Scale;
use serde::{Deserialize, Serialize};

use crate::kinds::AnyPuzzle;
use crate::own_scale::OwnScale;

/// A scale on which to grade or measure puzzles of any kind.
///
/// With serde it is `"standard"`, `"explainer"`, or `{"own": …}` with a scale file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ScaleChoice {
    /// Each kind's standard scale.
    Standard,
    /// The rating of Sudoku Explainer 1.2.1.
    Explainer,
    /// The user's own scale.
    Own(OwnScale),
}

impl ScaleChoice {
    /// The scale on which `puzzle` gets its level. The Explainer has no levels, so it leaves that to the standard one.
    pub fn scale_for(&self, puzzle: &AnyPuzzle) -> &Scale {
        match self {
            Self::Own(own) => own.scale_for(puzzle),
            Self::Standard | Self::Explainer => puzzle.scale(),
        }
    }
}
