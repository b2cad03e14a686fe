//! A scale as people write it in a file.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::scale::{Scale, ScaleError};
use crate::technique::Technique;

/// A scale that names its techniques by id, as read from TOML or any other serde format.
///
/// ```toml
/// name = "fish first"
/// beyond = ["trial"]
///
/// [[level]]
/// name = "easy"
/// techniques = ["naked-single", "hidden-single"]
///
/// [[level]]
/// name = "fishy"
/// techniques = ["x-wing", "swordfish"]
///
/// [weights]
/// x-wing = 12
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScaleFile {
    name: String,
    #[serde(default)]
    beyond: Vec<String>,
    level: Vec<LevelEntry>,
    #[serde(default)]
    weights: BTreeMap<String, f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelEntry {
    name: String,
    techniques: Vec<String>,
}

impl ScaleFile {
    /// The scale, with each id looked up as [`Scale::technique`] does in `known`, which is most
    /// often the kind's own.
    ///
    /// # Errors
    /// An id is unknown, or [`ScaleBuilder::build`](crate::ScaleBuilder::build) refuses the scale.
    pub fn build(&self, known: &Scale) -> Result<Scale, ScaleError> {
        let look_up = |ids: &[String]| -> Result<Vec<Technique>, ScaleError> {
            ids.iter().map(|id| known.technique(id)).collect()
        };
        let mut builder = Scale::builder(&*self.name);
        for level in &self.level {
            builder = builder.level(&level.name, look_up(&level.techniques)?);
        }
        for (id, &weight) in &self.weights {
            // The look-up is for its error, which suggests the nearest id.
            let technique = known.technique(id)?;
            builder = builder.weight(technique.id(), weight);
        }
        builder.beyond(look_up(&self.beyond)?).build()
    }
}
