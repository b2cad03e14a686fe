//! Names for the sets of cells that hold each value once.

use core::fmt;
use core::str::FromStr;

use super::NameError;
use super::cell::read_index;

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
    /// A box that lies over the usual ones, as in Windoku.
    Window,
}

impl HouseKind {
    const ALL: [Self; 6] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::Diagonal,
        Self::Region,
        Self::Window,
    ];

    /// The word for people, as in `row 4`.
    const fn word(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Diagonal => "diagonal",
            Self::Region => "region",
            Self::Window => "window",
        }
    }

    /// The letter for programs, as in `r4`.
    const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box => 'b',
            Self::Diagonal => 'd',
            Self::Region => 'g',
            Self::Window => 'w',
        }
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// The name of a set of cells that holds each value once. A [`Layout`](super::Layout) knows its
/// cells.
///
/// It is shown as `row 4` or `box 5`, and as `r4` or `b5` with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    /// The house numbered `index` among those of its kind, from 0. Numbers over 255 are taken as
    /// 255.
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
        let number = self.index() + 1;
        if f.alternate() {
            write!(f, "{}{number}", self.kind.letter())
        } else {
            write!(f, "{} {number}", self.kind.word())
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
        for kind in HouseKind::ALL {
            if let Some(digits) = text.strip_prefix(kind.letter())
                && let Some(index) = read_index(digits)
            {
                return Ok(Self { kind, index });
            }
        }
        Err(NameError::new(text, "a house like r4, c7 or b5"))
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn the_short_name_of_each_kind_is_read_back() {
        for kind in HouseKind::ALL {
            let house = House::new(kind, 11);
            assert_eq!(format!("{house:#}").parse(), Ok(house));
        }
    }

    #[test]
    fn other_text_is_no_house() {
        for text in ["", "r", "r0", "x1", "row 1", "r1c1"] {
            assert!(text.parse::<House>().is_err(), "{text:?}");
        }
    }
}
