//! Comparing a catalogue with the English one.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::english::{self, Keys};
use super::phrasing::{FORMS, split_variable};
use super::uses::{Uses, is_term, variables_of};

/// What a message can select a house's kind by.
const KINDS: [&str; 7] = [
    "row", "column", "box", "diagonal", "region", "window", "other",
];

/// The prefixes of the keys whose messages come with the feature `pdf`.
const PDF_PREFIXES: [&str; 3] = ["page-", "book-", "lesson-"];

/// Something that keeps a message of a catalogue from being used, or from reading as it was meant to.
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
    UnknownKind(String),
    WithoutBraces(&'static str),
    NoVariables,
    /// Messages select on this attribute, and none has a variant for these words.
    NeverSelected {
        attribute: String,
        words: String,
    },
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
            Cause::UnknownKind(name) => {
                let [kinds @ .., last] = KINDS;
                write!(f, "[{name}] is none of {} and {last}", kinds.join(", "))
            }
            Cause::WithoutBraces(name) => write!(f, "${name} needs braces around it"),
            Cause::NoVariables => f.write_str("it uses none of its variables"),
            Cause::NeverSelected { attribute, words } => {
                write!(f, "no message has a variant [{words}] for its {attribute}")
            }
            Cause::CannotBeWritten => f.write_str(
                "it has no words, or refers to itself or to an attribute that is not there",
            ),
        }
    }
}

type Entries = BTreeMap<String, Uses>;

/// A fault for each key of the English catalogue that `entries` lack.
pub(super) fn missing(entries: &Entries, known: &Keys) -> Vec<CatalogueFault> {
    let mut faults = Vec::new();
    for key in known.keys() {
        if !entries.contains_key(key) {
            faults.push(CatalogueFault::new(key, Cause::Missing));
        }
    }
    faults
}

/// The faults that can be seen in the keys of `entries`, and in what they refer to.
pub(super) fn faults(entries: &Entries, known: &Keys) -> Vec<CatalogueFault> {
    let mut faults = Vec::new();
    for (key, uses) in entries {
        let mut causes = Vec::new();
        for reference in &uses.references {
            if !entries.contains_key(reference) {
                causes.push(Cause::UnknownReference(reference.clone()));
            }
        }
        match known.get(key) {
            Some(arguments) => check_variables(key, arguments, entries, &mut causes),
            None if is_own(key, entries) => {}
            None => causes.push(Cause::UnknownKey),
        }
        if !is_term(key) {
            check_variants(uses, entries, &mut causes);
        }
        faults.extend(causes.into_iter().map(|it| CatalogueFault::new(key, it)));
    }
    faults
}

/// Whether a key that the English catalogue lacks is of use all the same.
fn is_own(key: &str, entries: &Entries) -> bool {
    // Only a build that prints knows the words of pages.
    let is_for_pages =
        !cfg!(feature = "pdf") && PDF_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
    // A translator's own message, for words that others share, is checked as part of those.
    let is_quoted = entries.values().any(|it| it.references.contains(key));
    is_term(key) || is_for_pages || is_quoted
}

fn check_variables(
    key: &str,
    arguments: &[&'static str],
    entries: &Entries,
    causes: &mut Vec<Cause>,
) {
    let is_attribute = |form: &str| entries.values().any(|it| it.attributes.contains_key(form));
    let variables = variables_of(key, entries);
    for &variable in &variables {
        let (argument, form) = split_variable(variable);
        let has_form = if english::is_notation(key) {
            form.is_empty()
        } else {
            FORMS.contains(&form) || is_attribute(form)
        };
        if !arguments.contains(&argument) || !has_form {
            causes.push(Cause::UnknownVariable(variable.into()));
        }
    }

    for argument in arguments {
        if entries[key].words.contains(&format!("${argument}")) {
            causes.push(Cause::WithoutBraces(argument));
        }
    }
    if variables.is_empty() && !arguments.is_empty() && causes.is_empty() {
        causes.push(Cause::NoVariables);
    }
}

/// Fluent takes the default variant when no other fits, so a misspelt one gives wrong words and no error.
fn check_variants(uses: &Uses, entries: &Entries, causes: &mut Vec<Cause>) {
    for (variable, variant) in &uses.variants {
        let is_kind = variable == "kind" || split_variable(variable).1 == "kind";
        if is_kind && !KINDS.contains(&variant.as_str()) {
            causes.push(Cause::UnknownKind(variant.clone()));
        }
    }

    for (attribute, words) in &uses.attributes {
        let selections = entries.values().flat_map(|entry| &entry.variants);
        let variants: Vec<&str> = selections
            .filter(|(variable, _)| split_variable(variable).1 == attribute)
            .map(|(_, variant)| variant.as_str())
            .collect();
        let takes_any = variants.is_empty() || variants.contains(&"other");
        if let Some(words) = words
            && !takes_any
            && !variants.contains(&words.as_str())
        {
            let (attribute, words) = (attribute.clone(), words.clone());
            causes.push(Cause::NeverSelected { attribute, words });
        }
    }
}
