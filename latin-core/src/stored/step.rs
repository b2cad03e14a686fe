//! A step is stored with its proof and its parts, so that it can be checked and drawn again.
//!
//! Its sentence is stored as finished text.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Candidate, Cell, House};
use crate::step::{Link, Part, Premise, Step, Subject};

/// It borrows from a step that is being written, and owns what it reads.
#[derive(Serialize, Deserialize)]
struct StoredStep<'a> {
    technique: Cow<'a, str>,
    #[serde(default)]
    name: Cow<'a, str>,
    text: String,
    because: Cow<'a, [Premise]>,
    remove: Cow<'a, [Candidate]>,
    place: Cow<'a, [Candidate]>,
    #[serde(default)]
    assumes_unique: bool,
    #[serde(default)]
    cells: Vec<(Part, Cell)>,
    #[serde(default)]
    houses: Vec<(Part, House)>,
    #[serde(default)]
    links: Cow<'a, [Link]>,
    #[serde(default)]
    moves: Cow<'a, [Step]>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredStep {
            technique: self.technique().into(),
            name: self.name().into(),
            text: format!("{:#}", self.sentence),
            because: self.premises().into(),
            remove: self.removals().into(),
            place: self.placements().into(),
            assumes_unique: self.assumes_unique,
            cells: self.cells_with_parts().collect(),
            houses: self.houses_with_parts().collect(),
            links: self.links().into(),
            moves: self.moves().into(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredStep::deserialize(deserializer)?;
        let cells = stored
            .cells
            .into_iter()
            .map(|(part, cell)| (part, Subject::Cell(cell)));
        let houses = stored
            .houses
            .into_iter()
            .map(|(part, house)| (part, Subject::House(house)));
        Ok(Self {
            technique: stored.technique.into_owned().into(),
            name: stored.name.into_owned().into(),
            placements: stored.place.as_ref().into(),
            removals: stored.remove.as_ref().into(),
            premises: stored.because.as_ref().into(),
            parts: cells.chain(houses).collect(),
            links: stored.links.into_owned(),
            moves: stored.moves.into_owned(),
            assumes_unique: stored.assumes_unique,
            sentence: stored.text.as_str().into(),
            ..Self::default()
        })
    }
}
