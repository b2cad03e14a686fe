//! A whole solve, step by step.

use latin_core::{Ending, Sentence, Step, Walkthrough};
use serde::Serialize;

use super::words;

/// What `latin steps` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explained {
    /// The steps in order.
    pub steps: Vec<Step>,
    /// Whether they fill the grid.
    pub solved: bool,
    /// How the solve ended. It is not serialised.
    #[serde(skip)]
    pub ending: Ending,
}

impl Explained {
    /// How the solve ended, as a sentence for people.
    pub fn outcome(&self) -> Sentence {
        words::outcome(self.ending.clause()).into()
    }
}

impl From<Walkthrough> for Explained {
    fn from(walkthrough: Walkthrough) -> Self {
        let ending = walkthrough.ending();
        Self {
            steps: walkthrough.steps().into(),
            solved: ending == Ending::Solved,
            ending,
        }
    }
}
