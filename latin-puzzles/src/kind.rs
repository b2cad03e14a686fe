//! What an app can ask of a [`Kind`]. The enum itself is declared by the list in `kinds`.

use std::fmt;
use std::str::FromStr;

use latin_core::{GridError, Level, Scale, ScaleError, Sentence, Technique};
use latin_sudoku::Variant;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::kinds::{self, AnyPuzzle, Descriptor, Kind};

impl Kind {
    /// Every kind. Later releases may add to them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        kinds::ALL.iter().copied()
    }

    /// The name, such as `sudoku`.
    pub const fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The numbers of rows that its grids can have.
    pub fn sizes(self) -> Vec<usize> {
        (self.descriptor().sizes)()
    }

    /// The names of its levels, from the easiest up.
    pub fn levels(self) -> Vec<String> {
        (self.descriptor().levels)()
    }

    /// Its techniques, in the order in which they are tried. Those that only a variant has come last.
    pub fn techniques(self) -> Vec<TechniqueInfo> {
        let mut techniques: Vec<TechniqueInfo> = Vec::new();
        for scale in self.scales() {
            let is_usual = techniques.is_empty();
            for (technique, level) in scale.techniques() {
                if techniques.iter().all(|known| known.id != technique.id()) {
                    techniques.push(TechniqueInfo {
                        kind: self,
                        variant: scale.name().parse().ok().filter(|_| !is_usual),
                        id: technique.id(),
                        level: self.level_label(technique, level),
                        description: technique.summary_clause().into(),
                    });
                }
            }
        }
        techniques
    }

    /// The technique that some kind has under `id`.
    ///
    /// # Errors
    /// None has. The error suggests the nearest id.
    #[doc(hidden)]
    pub fn any_technique(id: &str) -> Result<Technique, ScaleError> {
        Self::every_technique()?.technique(id)
    }

    /// A puzzle of `size` rows with no clues.
    ///
    /// # Errors
    /// The size is not one of its [`sizes`](Self::sizes).
    pub fn blank(self, size: usize) -> Result<AnyPuzzle, GridError> {
        (self.descriptor().blank)(size)
    }

    pub(crate) const fn descriptor(self) -> &'static Descriptor {
        kinds::descriptor(self)
    }

    /// The standard scales of its puzzles, the usual one first.
    pub(crate) fn scales(self) -> Vec<&'static Scale> {
        (self.descriptor().scales)()
    }

    /// A scale that is good only for looking up the techniques of every kind.
    pub(crate) fn every_technique() -> Result<Scale, ScaleError> {
        let mut techniques: Vec<Technique> = Technique::built_in().collect();
        for (technique, _) in Self::all()
            .flat_map(Self::scales)
            .flat_map(Scale::techniques)
        {
            if !techniques.contains(technique) {
                techniques.push(technique.clone());
            }
        }
        Scale::builder("every technique").beyond(techniques).build()
    }

    /// The text of [`TechniqueInfo::level`], for a technique that has `level` on the kind's scale.
    fn level_label(self, technique: &Technique, level: Level) -> String {
        if technique.assumes_unique() {
            return "on-request".into();
        }
        // Children's levels differ in their grids and not in their techniques, so each technique belongs to all.
        let has_levels = self.scales()[0].levels().next().is_some();
        match &self.levels()[..] {
            [first, .., last] if !has_levels => format!("{first}-{last}"),
            _ => level.to_string(),
        }
    }
}

/// One technique of a kind, as a list of them shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TechniqueInfo {
    /// The kind that has it.
    pub kind: Kind,
    /// The variant of Sudoku that brings it, if a classic one does without.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// The id, such as `x-wing`.
    pub id: &'static str,
    /// The first level that needs it, or `beyond`, `on-request` or a range such as `1-5`.
    pub level: String,
    /// What it does, in a line.
    #[serde(serialize_with = "as_text")]
    pub description: Sentence,
}

fn as_text<S: Serializer>(sentence: &Sentence, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(sentence)
}

/// Text that names no kind. The message lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no kind {text:.40?}; the kinds are {}{}",
    names_in_words(),
    as_variant(text)
)]
pub struct KindError {
    text: String,
}

fn as_variant(text: &str) -> String {
    match text.parse::<latin_sudoku::Variant>() {
        Ok(variant) => format!("; ask for sudoku with the variant {variant}"),
        Err(_) => String::new(),
    }
}

fn names_in_words() -> String {
    let mut names: Vec<&str> = Kind::all().map(Kind::name).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} and {last}", names.join(", "))
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = KindError;

    fn from_str(text: &str) -> Result<Self, KindError> {
        let found = Self::all().find(|kind| kind.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| KindError { text: text.into() })
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_is_read_by_its_name() {
        for kind in Kind::all() {
            assert_eq!(kind.name().to_uppercase().parse(), Ok(kind));
        }
        let error = "kakuro".parse::<Kind>().unwrap_err();
        assert_eq!(
            error.to_string(),
            "there is no kind \"kakuro\"; the kinds are sudoku, futoshiki and kids"
        );
    }

    #[test]
    fn each_size_has_a_blank_grid_that_reads_back_as_its_kind() {
        for kind in Kind::all() {
            for size in kind.sizes() {
                let blank = kind.blank(size).unwrap();
                assert_eq!((blank.kind(), blank.size()), (kind, size));
                assert_eq!(blank.to_string().parse(), Ok(blank));
            }
            assert!(kind.blank(17).is_err());
        }
    }

    #[test]
    fn every_kinds_techniques_can_be_looked_up_without_the_kind() {
        for technique in Kind::all().flat_map(Kind::techniques) {
            assert_eq!(
                Kind::any_technique(technique.id).unwrap().id(),
                technique.id
            );
        }
    }
}
