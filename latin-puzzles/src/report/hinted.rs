//! A hint, with all its stages at once.

use latin_core::{Candidate, CellSet, Hint, Sentence, Step};
use serde::Serialize;

use super::words;
use crate::in_alphabet::InAlphabet;

/// What `latin hint` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hinted {
    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    pub mistakes: CellSet,
    /// What to tell the player first.
    pub nudge: String,
    /// The steps up to the next filled cell, if there are no mistakes.
    pub steps: Vec<Step>,
    /// One cell of the answer.
    pub reveal: Option<Candidate>,
    /// False if the budget ran out before the steps filled a cell.
    pub complete: bool,
}

impl Hinted {
    /// What to tell people after the nudge if no technique helps: one cell of the answer to `puzzle`.
    #[doc(hidden)]
    pub fn remark(&self, puzzle: InAlphabet<'_>) -> Option<Sentence> {
        let is_stuck = self.steps.is_empty() && self.mistakes.is_empty();
        let reveal = self.reveal.filter(|_| is_stuck)?;
        Some(words::by_search(reveal.cell(), puzzle.symbol(reveal.value())).into())
    }
}

impl From<Hint> for Hinted {
    fn from(hint: Hint) -> Self {
        Self {
            mistakes: hint.mistakes(),
            nudge: hint.to_string(),
            steps: hint.steps().into(),
            reveal: hint.reveal(),
            complete: hint.is_complete(),
        }
    }
}
