//! A step is stored with its proof and its parts, so that it can be checked and drawn again.
//!
//! Its words are stored twice: as finished `text`, and as a `message` that can be translated. A step with no message
//! loads with just its text.
//!
//! A compact format such as postcard has no names for its fields, so it could not tell whether a step has one more.
//! There the fields stay as they are, and the message and any sum follow the text in its field, as JSON.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::message::StoredMessage;
use crate::grid::{Candidate, Cell, House};
use crate::step::{Link, Part, Premise, Step, Subject, Subtraction};

/// Stands between the text and the [`LaterFields`] in a compact format. It is ASCII's record separator.
const BEFORE_LATER_FIELDS: char = '\u{1e}';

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "unless_compact")]
    message: Option<StoredMessage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "unless_compact")]
    sum: Option<Box<Subtraction>>,
}

/// The fields that a compact format keeps inside the text.
#[derive(Default, Serialize, Deserialize)]
struct LaterFields {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    message: Option<StoredMessage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<Box<Subtraction>>,
}

/// Reads one of the last fields. A compact format has none of them, so there this takes nothing from the input.
fn unless_compact<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    if deserializer.is_human_readable() {
        Option::deserialize(deserializer)
    } else {
        Ok(None)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = StoredStep {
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
            message: StoredMessage::of(self),
            sum: self.subtraction.clone(),
        };
        if !serializer.is_human_readable() && (stored.message.is_some() || stored.sum.is_some()) {
            let later = LaterFields {
                message: stored.message.take(),
                sum: stored.sum.take(),
            };
            stored.text.push(BEFORE_LATER_FIELDS);
            stored.text += &serde_json::to_string(&later).map_err(S::Error::custom)?;
        }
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
        let mut step = Self {
            technique: stored.technique.into_owned().into(),
            name: stored.name.into_owned().into(),
            placements: stored.place.as_ref().into(),
            removals: stored.remove.as_ref().into(),
            premises: stored.because.as_ref().into(),
            parts: cells.chain(houses).collect(),
            links: stored.links.into_owned(),
            moves: stored.moves.into_owned(),
            assumes_unique: stored.assumes_unique,
            ..Self::default()
        };
        let (text, json) = stored
            .text
            .rsplit_once(BEFORE_LATER_FIELDS)
            .unwrap_or((&stored.text, ""));
        let later: LaterFields = serde_json::from_str(json).unwrap_or_default();
        step.subtraction = stored.sum.or(later.sum);
        match stored.message.or(later.message) {
            Some(message) => message.restore(&mut step),
            None => step.sentence = text.into(),
        }
        Ok(step)
    }
}
