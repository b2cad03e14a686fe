//! How a solve by techniques ended.

use core::fmt;

use crate::board::Conflict;
use crate::budget::Halt;
use crate::grid::Alphabet;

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
        fmt::from_fn(move |f| match self {
            Self::Solved => f.write_str("solved"),
            Self::Stuck => f.write_str("stuck"),
            Self::Contradiction(Conflict::NoPlace(house, value)) => {
                let symbol = alphabet.symbol(value);
                write!(f, "contradiction: {house} has no place for {symbol}")
            }
            Self::Contradiction(conflict) => write!(f, "contradiction: {conflict}"),
            Self::Halted(halt) => write!(f, "{halt}"),
        })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_alphabet(Alphabet::Standard).fmt(f)
    }
}
