//! A user's own scale, for puzzles of any kind.

use latin_core::{Scale, ScaleError, ScaleFile};
use serde::{Deserialize, Serialize};

use crate::kinds::Kind;

/// A [`ScaleFile`] that has been built for each kind, since a Futoshiki's trials follow its signs.
///
/// It is stored as the file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "ScaleFile", into = "ScaleFile")]
pub struct OwnScale {
    file: ScaleFile,
    /// In the order of [`Kind::all`].
    scales: Vec<Scale>,
}

impl OwnScale {
    /// The scale for puzzles of `kind`.
    pub fn for_kind(&self, kind: Kind) -> &Scale {
        &self.scales[kind as usize]
    }
}

impl TryFrom<ScaleFile> for OwnScale {
    type Error = ScaleError;

    fn try_from(file: ScaleFile) -> Result<Self, ScaleError> {
        let widest = file.build(Kind::widest_scale())?;
        let mut scales = Vec::new();
        for kind in Kind::all() {
            // A technique of another kind finds nothing in this one, which does no harm.
            scales.push(file.build(kind.scale()).unwrap_or_else(|_| widest.clone()));
        }
        Ok(Self { file, scales })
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
