//! Names for the sets of cells that hold each value once.

use core::fmt;
use core::str::FromStr;

use super::NameError;
use super::cell::from_one;

/// What a house is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row, counted from the top.
    Row,
    /// A column, counted from the left.
    Column,
    /// A box, counted in reading order.
    Box,
    /// A diagonal.
    Diagonal,
    /// A house of any other shape.
    Region,
}

impl HouseKind {
    /// The word for people, and the letter for programs.
    const fn names(self) -> (&'static str, char) {
        match self {
            Self::Row => ("row", 'r'),
            Self::Column => ("column", 'c'),
            Self::Box => ("box", 'b'),
            Self::Diagonal => ("diagonal", 'd'),
            Self::Region => ("region", 'g'),
        }
    }

    pub(crate) const fn word(self) -> &'static str {
        self.names().0
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// The name of a set of cells that holds each value once. A [`Layout`](super::Layout) knows its cells.
///
/// It is shown as `row 4` or `box 5`, and as `r4` or `b5` with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    /// The house numbered `index` among those of its kind, from 0. Numbers over 255 are taken as 255.
    pub fn new(kind: HouseKind, index: usize) -> Self {
        Self {
            kind,
            index: index.try_into().unwrap_or(u8::MAX),
        }
    }

    /// What the house is called.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((word, letter), number) = (self.kind.names(), self.index() + 1);
        if f.alternate() {
            write!(f, "{letter}{number}")
        } else {
            write!(f, "{word} {number}")
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

impl FromStr for House {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        use HouseKind::{Box, Column, Diagonal, Region, Row};
        [Row, Column, Box, Diagonal, Region]
            .into_iter()
            .find_map(|kind| {
                Some(Self {
                    kind,
                    index: from_one(text.strip_prefix(kind.names().1)?)?,
                })
            })
            .ok_or_else(|| NameError::new(text, "a house like r4, c7 or b5"))
    }
}
