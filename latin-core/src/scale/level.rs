//! The names of difficulty.

use alloc::format;
use alloc::string::String;
use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use super::words;
use crate::grid::NameError;
use crate::message::Clause;

/// The longest name of a custom level, in bytes.
pub(super) const LONGEST_NAME: usize = 30;

const STANDARD: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// A level of a [`Scale`](super::Scale). Levels of one scale are ordered from easy to hard.
///
/// It is shown as its name, such as `hard`, and as `Hard` or `Level 2` with `{:#}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The first level, `easy`.
    Easy,
    /// The second, `medium`.
    Medium,
    /// The third, `hard`.
    Hard,
    /// The fourth, `expert`.
    Expert,
    /// A level of a scale that has other names, or these in another order.
    Custom(CustomLevel),
    /// Harder than every level of the scale.
    Beyond,
}

/// The name and rank of a [`Level::Custom`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CustomLevel {
    rank: u8,
    /// The name is the first `length` bytes of `name`. It is held inline so that a level is `Copy`.
    length: u8,
    name: [u8; LONGEST_NAME],
}

impl Level {
    /// The level called `name` that has `rank` easier ones. None if the name or rank won't do.
    pub(crate) fn at(rank: usize, name: &str) -> Option<Self> {
        match STANDARD.get(rank) {
            Some(&standard) if standard.name() == name => Some(standard),
            _ => CustomLevel::new(rank, name).map(Self::Custom),
        }
    }

    /// The name, such as `hard`.
    pub fn name(&self) -> &str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Custom(level) => level.name(),
            Self::Beyond => "beyond",
        }
    }

    /// How many levels of its scale are easier; none for [`Level::Beyond`].
    pub fn rank(self) -> Option<usize> {
        match self {
            Self::Custom(level) => Some(level.rank.into()),
            _ => STANDARD.iter().position(|&standard| standard == self),
        }
    }

    /// The name as it is printed, such as "Hard", as a phrase that can be translated.
    pub fn clause(self) -> Clause {
        match self.name() {
            "easy" => words::easy(),
            "medium" => words::medium(),
            "hard" => words::hard(),
            "expert" => words::expert(),
            "beyond" => words::beyond(),
            name if name.starts_with(|first: char| first.is_ascii_digit()) => {
                words::numbered(String::from(name))
            }
            _ => format!("{self:#}").into(),
        }
    }
}

impl CustomLevel {
    fn new(rank: usize, name: &str) -> Option<Self> {
        let fits = (1..=LONGEST_NAME).contains(&name.len());
        if !fits || name.contains(char::is_control) || name == Level::Beyond.name() {
            return None;
        }
        let mut bytes = [0; LONGEST_NAME];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        Some(Self {
            rank: rank.try_into().ok()?,
            length: name.len() as u8,
            name: bytes,
        })
    }

    fn name(&self) -> &str {
        core::str::from_utf8(&self.name[..self.length.into()]).unwrap_or_default()
    }
}

impl Ord for Level {
    /// By rank, with `Beyond` last. Levels of different scales may share a rank, so names break
    /// ties.
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |level: &Self| level.rank().unwrap_or(usize::MAX);
        rank(self)
            .cmp(&rank(other))
            .then_with(|| self.name().cmp(other.name()))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.name().chars();
        match letters.next() {
            Some('0'..='9') if f.alternate() => write!(f, "Level {}", self.name()),
            Some(first) if f.alternate() => {
                write!(f, "{}{}", first.to_uppercase(), letters.as_str())
            }
            _ => f.pad(self.name()),
        }
    }
}

impl fmt::Debug for CustomLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl FromStr for Level {
    type Err = NameError;

    /// Reads a standard name, in any case. [`Scale::level`](super::Scale::level) finds a custom
    /// one.
    fn from_str(text: &str) -> Result<Self, NameError> {
        let found = STANDARD
            .into_iter()
            .chain([Self::Beyond])
            .find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| NameError::new(text, "a level: easy, medium, hard or expert"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_standard_name_out_of_its_place_is_custom() {
        assert_eq!(Level::at(2, "hard"), Some(Level::Hard));
        let early = Level::at(1, "hard").unwrap();
        assert!(Level::Easy < early && early < Level::Hard && Level::Expert < Level::Beyond);
        assert_eq!(format!("{early} {early:#}"), "hard Hard");
    }

    #[test]
    fn some_names_are_refused() {
        for name in ["", "beyond", "two\nlines", &"x".repeat(LONGEST_NAME + 1)] {
            assert_eq!(Level::at(0, name), None, "{name:?}");
        }
    }
}
