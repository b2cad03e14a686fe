//! A user's own scale, for puzzles of any kind.

use latin_core::{Scale, ScaleError, ScaleFile};
use serde::{Deserialize, Serialize};

use crate::kinds::{AnyPuzzle, Kind};

/// A [`ScaleFile`] that has been checked, and built for each kind. Make one with `try_from`.
///
/// One id can mean different techniques in different kinds: a Futoshiki's `trial` also follows its signs, and a
/// Killer's its cages. With serde it is stored as the file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "ScaleFile", into = "ScaleFile")]
pub struct OwnScale {
    file: ScaleFile,
    /// The name of each kind's standard scales, with the scale that takes its place.
    scales: Vec<(&'static str, Scale)>,
    /// For a kind that lacks some of the file's techniques. Those find nothing in its puzzles.
    with_every_technique: Scale,
}

impl OwnScale {
    /// The scale for `puzzle`.
    pub fn scale_for(&self, puzzle: &AnyPuzzle) -> &Scale {
        self.in_place_of(puzzle.scale())
    }

    pub(crate) fn in_place_of(&self, standard: &Scale) -> &Scale {
        let built = self
            .scales
            .iter()
            .find(|(name, _)| *name == standard.name());
        built.map_or(&self.with_every_technique, |(_, scale)| scale)
    }
}

impl TryFrom<ScaleFile> for OwnScale {
    type Error = ScaleError;

    fn try_from(file: ScaleFile) -> Result<Self, ScaleError> {
        let with_every_technique = file.build(&Kind::every_technique()?)?;
        let standards = Kind::all().flat_map(Kind::scales);
        let scales = standards.filter_map(|it| Some((it.name(), file.build(it).ok()?)));
        Ok(Self {
            scales: scales.collect(),
            file,
            with_every_technique,
        })
    }
}

impl From<OwnScale> for ScaleFile {
    fn from(scale: OwnScale) -> Self {
        scale.file
    }
}

impl PartialEq for OwnScale {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}
