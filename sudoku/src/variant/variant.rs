//! The variants by name.

use core::fmt;
use core::str::FromStr;

use latin_core::{NameError, Scale};

use super::scale;
use crate::puzzle::Sudoku;

/// One way in which a [`VariantSudoku`](super::VariantSudoku) can differ from a classic one. A puzzle may have several.
///
/// It is shown, read and stored as its name, such as `killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Boxes that are higher than they are wide, such as 3 rows by 2 columns.
    TallBoxes,
    /// Both long diagonals hold each value once.
    Diagonal,
    /// So do four further boxes of a 9x9, the windows.
    Windoku,
    /// Regions of any shape take the place of the boxes.
    Jigsaw,
    /// Cages hold different values that add up to a given sum.
    Killer,
}

impl Variant {
    /// Every variant. Later releases may add to them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Variant::{Diagonal, Jigsaw, Killer, TallBoxes, Windoku};
        [TallBoxes, Diagonal, Windoku, Jigsaw, Killer].into_iter()
    }

    /// The name, such as `killer`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TallBoxes => "tall-boxes",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    /// The techniques and levels of a puzzle that has `variants`.
    ///
    /// Killer and Jigsaw each add techniques to those of a classic Sudoku. The others need none.
    pub fn scale_for(variants: impl IntoIterator<Item = Self>) -> &'static Scale {
        let mut scale = Sudoku::scale();
        for variant in variants {
            match variant {
                // It has Jigsaw's technique too.
                Self::Killer => return scale::killer(),
                Self::Jigsaw => scale = scale::jigsaw(),
                Self::TallBoxes | Self::Diagonal | Self::Windoku => {}
            }
        }
        scale
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        const EXPECTED: &str = "a variant: killer, jigsaw, diagonal, windoku or tall-boxes";
        let found = Self::all().find(|variant| variant.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| NameError::new(text, EXPECTED))
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(Variant);
