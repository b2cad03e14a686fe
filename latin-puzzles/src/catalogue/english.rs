//! The English catalogue, from which a translator starts. It also says which keys there are.

use std::collections::BTreeMap;
use std::fmt::Display;

use latin_core::backports::display_with;
use latin_core::message::Message;
use latin_core::{Clause, Scale, Sentence, Technique};

use crate::kinds::Kind;
use crate::report;

/// The start of the catalogue. The core has these words in its code, and not as messages.
pub(super) const NOTATION: &str = include_str!("../../languages/notation.ftl");

/// The keys of [`NOTATION`] with their variables, which have no other forms.
const NOTATION_KEYS: [(&str, &[&str]); 10] = [
    ("language", &[]),
    ("notation-cell", &["row", "column"]),
    ("notation-house", &["kind", "number"]),
    ("notation-count", &["count"]),
    ("notation-comma", &["list", "item"]),
    ("notation-and", &["list", "item"]),
    ("notation-or", &["list", "item"]),
    ("notation-removal", &["values", "cells"]),
    ("notation-next-removal", &["list", "mark", "item"]),
    ("notation-last-removal", &["list", "mark", "item"]),
];

/// Keys, each with the names of its arguments.
pub(super) type Keys = BTreeMap<String, &'static [&'static str]>;

/// Every key.
pub(super) fn keys() -> Keys {
    let mut keys = BTreeMap::new();
    for (key, variables) in NOTATION_KEYS {
        keys.insert(key.into(), variables);
    }
    for phrase in techniques().iter().flat_map(phrases) {
        keys.extend(phrase.key().map(|key| (key.into(), &[][..])));
    }
    for (_, messages) in sections() {
        for message in messages {
            keys.insert(message.key().into(), message.arguments());
        }
    }
    keys
}

/// Whether the variables of `key` are handed to Fluent as they are.
pub(super) fn is_notation(key: &str) -> bool {
    NOTATION_KEYS.iter().any(|&(known, _)| known == key)
}

/// The whole catalogue.
pub(super) fn text() -> impl Display {
    display_with(|f| {
        f.write_str(NOTATION)?;
        writeln!(
            f,
            "\n## Techniques: each one's name, its summary, and what completes \"Look for\" in a hint"
        )?;
        for technique in techniques() {
            writeln!(f)?;
            for phrase in phrases(&technique) {
                let key = phrase.key().unwrap_or_default();
                writeln!(f, "{key} = {}", Sentence::from(phrase.clone()))?;
            }
        }

        for (heading, messages) in sections() {
            writeln!(f, "\n## {heading}\n")?;
            for message in messages {
                write!(f, "{}", message.in_fluent())?;
            }
        }
        Ok(())
    })
}

fn sections() -> Vec<(&'static str, Vec<Message>)> {
    vec![
        ("Steps, hints and verdicts", latin_core::MESSAGES.concat()),
        ("Results", report::MESSAGES.into()),
        ("Sudoku", latin_sudoku::MESSAGES.concat()),
        ("Futoshiki", latin_futoshiki::MESSAGES.concat()),
        ("Children's grids", latin_kids_grid::MESSAGES.into()),
        #[cfg(feature = "pdf")]
        ("Pages", latin_render_pdf::MESSAGES.into()),
        #[cfg(feature = "pdf")]
        ("The rules of lessons", crate::pack::MESSAGES.into()),
    ]
}

/// The techniques of the core and of every kind, each once.
fn techniques() -> Vec<Technique> {
    let every = Kind::every_technique();
    let ranked = every.iter().flat_map(Scale::techniques);
    ranked.map(|(technique, _)| technique.clone()).collect()
}

fn phrases(technique: &Technique) -> Vec<Clause> {
    let mut phrases = vec![technique.name_clause(), technique.summary_clause()];
    phrases.extend(technique.sought_clause());
    phrases
}
