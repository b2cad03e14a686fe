//! A user's own scale, for puzzles of any kind.

use latin_core::{Scale, ScaleError, ScaleFile};
use serde::{Deserialize, Serialize};

use crate::kinds::Kind;

/// A [`ScaleFile`] that has been checked, and built for each kind. Make one with `try_from`.
///
/// One id can mean different techniques in different kinds: a Futoshiki's `trial` also follows its signs. With serde
/// it is stored as the file.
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
            // The file may name a technique that only another kind has. That finds nothing in this kind's puzzles,
            // so the widest scale can stand in.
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
