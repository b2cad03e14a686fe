//! How a solve by techniques ended.

use core::fmt;

use super::words;
use crate::board::Conflict;
use crate::budget::Halt;
use crate::grid::Alphabet;
use crate::message::{Clause, Sentence};

/// How a solve by techniques ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// No technique helps.
    Stuck,
    /// The position breaks a rule.
    Contradiction(Conflict),
    /// The work was cut short.
    Halted(Halt),
}

impl Ending {
    /// The ending in words, with any value written in `alphabet`.
    pub fn in_alphabet(self, alphabet: Alphabet) -> impl fmt::Display {
        Sentence::from(self.clause()).in_alphabet(alphabet)
    }

    /// The ending as a phrase that can be translated.
    pub fn clause(self) -> Clause {
        match self {
            Self::Solved => words::solved(),
            Self::Stuck => words::stuck(),
            Self::Contradiction(Conflict::NoValue(cell)) => words::nothing_fits(cell),
            Self::Contradiction(Conflict::NoPlace(house, value)) => words::no_place(house, value),
            Self::Contradiction(Conflict::Broken(first, second)) => words::broken(first, second),
            Self::Contradiction(Conflict::Unmet(cell)) => words::unmet(cell),
            Self::Halted(Halt::OutOfBudget) => words::out_of_budget(),
            Self::Halted(Halt::Cancelled) => words::cancelled(),
            Self::Halted(Halt::Unfillable) => words::unfillable(),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_alphabet(Alphabet::Standard).fmt(f)
    }
}
