//! How cells, houses and values are written for people.

use core::fmt::{self, Display};

use super::{Cell, House, Value};

/// The words and symbols in which sentences name things. The defaults give `R4C7`, `row 4` and `7`.
///
/// ```
/// use std::fmt;
/// use latin_core::{Cell, Notation};
///
/// struct Chess;
///
/// impl Notation for Chess {
///     fn cell(&self, cell: Cell, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         write!(f, "{}{}", char::from(b'a' + cell.column() as u8), cell.row() + 1)
///     }
/// }
/// ```
#[expect(
    clippy::missing_errors_doc,
    reason = "the only errors are the formatter's"
)]
pub trait Notation {
    /// Writes a cell.
    fn cell(&self, cell: Cell, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{cell}")
    }

    /// Writes a house.
    fn house(&self, house: House, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{house}")
    }

    /// Writes a value.
    fn value(&self, value: Value, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{value}")
    }
}

/// The symbols that stand for the values. They differ only on grids larger than 9x9, or in starting
/// at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1`-`9`, then `A`-`G`.
    #[default]
    Standard,
    /// `0`-`9`, then `A`-`F`.
    Hexadecimal,
    /// `1` to `16`.
    Numbers,
    /// `A` to `P`.
    Letters,
}

impl Alphabet {
    /// The symbol for `value`.
    pub fn symbol(self, value: Value) -> &'static str {
        const NUMBERS: [&str; 16] = [
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
        ];
        let at = value.index();
        match self {
            Self::Standard => &"123456789ABCDEFG"[at..=at],
            Self::Hexadecimal => &"0123456789ABCDEF"[at..=at],
            Self::Numbers => NUMBERS[at],
            Self::Letters => &"ABCDEFGHIJKLMNOP"[at..=at],
        }
    }
}

impl Notation for Alphabet {
    fn value(&self, value: Value, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol(value).fmt(f)
    }
}
