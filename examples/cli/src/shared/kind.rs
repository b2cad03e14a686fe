//! The kinds of puzzle, by name.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Sudoku,
    Futoshiki,
    Kids,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Sudoku, Self::Futoshiki, Self::Kids];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Futoshiki => "futoshiki",
            Self::Kids => "kids",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text));
        found.ok_or("the kinds are sudoku, futoshiki and kids")
    }
}
