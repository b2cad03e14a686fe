//! Comparing a catalogue with the English one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use super::english;
use super::phrasing::{FORMS, split_variable};
use super::uses::{Uses, is_term, variables_of};

/// Something that keeps a message of a catalogue from being used, so that its English is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CatalogueFault {
    key: String,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Missing,
    UnknownKey,
    UnknownVariable(String),
    UnknownReference(String),
    /// It refers to itself, or to an attribute that is not there, or it has no words of its own.
    CannotBeWritten,
}

impl CatalogueFault {
    pub(super) fn new(key: &str, cause: Cause) -> Self {
        let key = key.into();
        Self { key, cause }
    }

    /// The key of the message.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl Display for CatalogueFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.key)?;
        match &self.cause {
            Cause::Missing => f.write_str("this key is missing"),
            Cause::UnknownKey => f.write_str("nothing has this key"),
            Cause::UnknownVariable(name) => write!(f, "it has no variable ${name}"),
            Cause::UnknownReference(name) => write!(f, "the catalogue does not define {name}"),
            Cause::CannotBeWritten => f.write_str(
                "it has no words, or refers to itself or to an attribute that is not there",
            ),
        }
    }
}

/// The faults that can be seen in the keys and in what the entries refer to.
pub(super) fn faults(
    entries: &BTreeMap<String, Uses>,
    attributes: &BTreeSet<String>,
) -> Vec<CatalogueFault> {
    let known = english::keys();
    let mut faults = Vec::new();
    for key in known.keys() {
        if !entries.contains_key(key) {
            faults.push(CatalogueFault::new(key, Cause::Missing));
        }
    }

    for (key, uses) in entries {
        let mut add = |cause| faults.push(CatalogueFault::new(key, cause));
        for reference in &uses.references {
            if !entries.contains_key(reference) {
                add(Cause::UnknownReference(reference.clone()));
            }
        }

        let Some(arguments) = known.get(key) else {
            // Only a build that prints knows the words of pages.
            let is_for_pages = key.starts_with("page-") && !cfg!(feature = "pdf");
            // A translator's own message, for words that others share, is checked as part of those.
            let is_quoted = entries.values().any(|it| it.references.contains(key));
            if !is_term(key) && !is_for_pages && !is_quoted {
                add(Cause::UnknownKey);
            }
            continue;
        };
        for variable in variables_of(key, entries) {
            let (argument, form) = split_variable(variable);
            let has_form = if english::is_notation(key) {
                form.is_empty()
            } else {
                FORMS.contains(&form) || attributes.contains(form)
            };
            if !arguments.contains(&argument) || !has_form {
                add(Cause::UnknownVariable(variable.into()));
            }
        }
    }
    faults
}
