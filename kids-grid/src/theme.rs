//! The symbols in which a grid is shown.

use core::fmt;
use core::str::FromStr;

use latin_core::{Alphabet, NameError, Value};

use crate::picture::Picture;

/// The symbols in which a grid is drawn and talked about. It is shown as its name, such as `animals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// 1, 2, 3 and so on.
    Numbers,
    /// A, B, C and so on.
    Letters,
    /// Frog, cat, dog and rabbit, for 4x4 grids.
    Animals,
    /// Star, moon, heart and sun, for 4x4 grids.
    Shapes,
}

/// A theme has too few pictures for a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are only four {theme}, too few for a {size}x{size} grid; use numbers or letters")]
pub struct ThemeError {
    theme: Theme,
    size: usize,
}

impl Theme {
    /// Every theme.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Numbers, Self::Letters, Self::Animals, Self::Shapes].into_iter()
    }

    /// The picture for `value`, if the theme has one.
    pub fn picture(self, value: Value) -> Option<Picture> {
        let pictures = match self {
            Self::Numbers | Self::Letters => return None,
            Self::Animals => [Picture::Frog, Picture::Cat, Picture::Dog, Picture::Rabbit],
            Self::Shapes => [Picture::Star, Picture::Moon, Picture::Heart, Picture::Sun],
        };
        pictures.get(value.index()).copied()
    }

    /// What `value` is called, such as `frog`, `A` or `1`.
    pub fn word(self, value: Value) -> &'static str {
        match self.picture(value) {
            Some(picture) => picture.name(),
            None => self.alphabet().symbol(value),
        }
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        if self == Self::Letters {
            Alphabet::Letters
        } else {
            Alphabet::Standard
        }
    }

    /// What one symbol is, such as `animal`.
    const fn noun(self) -> &'static str {
        match self {
            Self::Numbers => "number",
            Self::Letters => "letter",
            Self::Animals => "animal",
            Self::Shapes => "shape",
        }
    }

    pub(crate) const fn has_pictures(self) -> bool {
        matches!(self, Self::Animals | Self::Shapes)
    }

    pub(crate) fn check_size(self, size: usize) -> Result<Self, ThemeError> {
        let runs_out = Value::new(size).is_some_and(|largest| self.picture(largest).is_none());
        if self.has_pictures() && runs_out {
            Err(ThemeError { theme: self, size })
        } else {
            Ok(self)
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s", self.noun())
    }
}

impl FromStr for Theme {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let noun = text.strip_suffix(['s', 'S']).unwrap_or(text);
        let found = Self::all().find(|theme| theme.noun().eq_ignore_ascii_case(noun));
        found.ok_or_else(|| {
            NameError::new(
                text,
                "a set of symbols: numbers, letters, animals or shapes",
            )
        })
    }
}
