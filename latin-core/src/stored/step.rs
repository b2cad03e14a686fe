//! Steps and their premises.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Candidate, Cell, House};
use crate::step::{Link, Part, Premise, Step, Subject};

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

// A map, not an untagged enum, so that formats that don't describe themselves can read it back.
impl Serialize for Premise {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Cell(cell) => serializer.collect_map([("cell", cell)]),
            Self::Place(house, value) => {
                let mut map = serializer.serialize_map(Some(2))?;
                map.serialize_entry("house", house)?;
                map.serialize_entry("value", value)?;
                map.end()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Premise {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PremiseVisitor)
    }
}

struct PremiseVisitor;

impl<'de> Visitor<'de> for PremiseVisitor {
    type Value = Premise;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell, or a house and a value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Premise, A::Error> {
        let (mut cell, mut house, mut value) = (None, None, None);
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "cell" => cell = Some(map.next_value()?),
                "house" => house = Some(map.next_value()?),
                "value" => value = Some(map.next_value()?),
                other => return Err(de::Error::unknown_field(other, &["cell", "house", "value"])),
            }
        }
        match (cell, house, value) {
            (Some(cell), None, None) => Ok(Premise::Cell(cell)),
            (None, Some(house), Some(value)) => Ok(Premise::Place(house, value)),
            _ => Err(de::Error::invalid_value(de::Unexpected::Map, &self)),
        }
    }
}
