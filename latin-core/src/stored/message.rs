//! The words of a step or a hint as data: each clause with its key, its arguments and its text.
//!
//! The text is kept so that a step reads the same after it is loaded, even where its message is not known.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::grid::{Alphabet, Candidate, Cell, CellSet, House, Value, ValueSet};
use crate::message::{Argument, Clause, Sentence, Term};
use crate::step::Step;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMessage {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name_key: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    alphabet: Alphabet,
    clauses: Vec<StoredClause>,
}

impl StoredMessage {
    /// None for a step that has nothing but text, as one from an earlier release has.
    pub(super) fn of(step: &Step) -> Option<Self> {
        let alphabet = step.sentence.alphabet;
        let clauses = step.sentence.clauses();
        if step.name_key.is_none() && clauses.iter().all(|clause| clause.key().is_none()) {
            return None;
        }
        Some(Self {
            name_key: step.name_key.as_deref().map(String::from),
            alphabet,
            clauses: stored_clauses(clauses, alphabet),
        })
    }

    /// Gives `step` these words in place of its plain text.
    pub(super) fn restore(mut self, step: &mut Step) {
        step.name_key = self.name_key.take().map(Cow::Owned);
        step.sentence = self.into_sentence();
    }

    fn into_sentence(self) -> Sentence {
        let clauses = self.clauses.into_iter().map(Clause::from);
        clauses.collect::<Sentence>().in_alphabet(self.alphabet)
    }
}

/// A compact format such as postcard can't leave a field out, so there a sentence is one string of JSON.
impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let message = StoredMessage {
            name_key: None,
            alphabet: self.alphabet,
            clauses: stored_clauses(self.clauses(), self.alphabet),
        };
        if serializer.is_human_readable() {
            return message.serialize(serializer);
        }
        let json = serde_json::to_string(&message).map_err(ser::Error::custom)?;
        json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sentence {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let message: StoredMessage = if deserializer.is_human_readable() {
            Deserialize::deserialize(deserializer)?
        } else {
            let json = String::deserialize(deserializer)?;
            serde_json::from_str(&json).map_err(de::Error::custom)?
        };
        Ok(message.into_sentence())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredClause {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    arguments: BTreeMap<String, StoredArgument>,
    #[serde(default, skip_serializing_if = "is_default")]
    depth: usize,
    text: String,
}

fn stored_clauses(clauses: &[Clause], alphabet: Alphabet) -> Vec<StoredClause> {
    let mut stored = Vec::new();
    for clause in clauses {
        let arguments = clause.arguments();
        let arguments = arguments.map(|(name, it)| (name.into(), StoredArgument::of(it, alphabet)));
        stored.push(StoredClause {
            key: clause.key().map(String::from),
            arguments: arguments.collect(),
            depth: clause.depth(),
            text: clause.in_notation(&alphabet).to_string(),
        });
    }
    stored
}

impl From<StoredClause> for Clause {
    fn from(stored: StoredClause) -> Self {
        let arguments = stored.arguments.into_iter();
        let terms = arguments.map(|(name, argument)| (name, argument.into()));
        Self::finished(
            stored.key.map(Cow::Owned),
            stored.text.into(),
            terms.collect(),
        )
        .at_depth(stored.depth)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredArgument {
    Cells(Vec<Cell>),
    Houses(Vec<House>),
    Values(Vec<Value>),
    Removals(Vec<(ValueSet, CellSet)>),
    Count(usize),
    Phrases(Vec<StoredClause>),
    Text(String),
}

impl StoredArgument {
    fn of(argument: Argument, alphabet: Alphabet) -> Self {
        match argument {
            Argument::Cells(cells) => Self::Cells(cells),
            Argument::Houses(houses) => Self::Houses(houses),
            Argument::Values(values) => Self::Values(values),
            Argument::Removals(losses) => Self::Removals(losses),
            Argument::Count(count) => Self::Count(count),
            Argument::Phrases(phrases) => Self::Phrases(stored_clauses(&phrases, alphabet)),
            Argument::Text(text) => Self::Text(text),
        }
    }
}

impl From<StoredArgument> for Term {
    fn from(stored: StoredArgument) -> Self {
        match stored {
            StoredArgument::Cells(cells) => cells.into_iter().collect(),
            StoredArgument::Houses(houses) => houses.into(),
            StoredArgument::Values(values) => values.into_iter().collect(),
            StoredArgument::Removals(losses) => {
                let mut removals = Vec::new();
                for (values, cells) in losses {
                    for cell in cells {
                        removals.extend(values.iter().map(|value| Candidate::new(cell, value)));
                    }
                }
                Self::removals(&removals)
            }
            StoredArgument::Count(count) => count.into(),
            StoredArgument::Phrases(phrases) => phrases.into_iter().map(Clause::from).collect(),
            StoredArgument::Text(text) => text.into(),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
