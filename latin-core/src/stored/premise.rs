//! A premise is stored as `{"cell": "r1c1"}`, or as `{"house": "r1", "value": 5}`.
//!
//! It is written out as a map. An untagged enum would look the same in JSON, but formats that
//! don't describe themselves could not read it back.

use alloc::string::String;
use core::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::step::Premise;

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
