//! The seam through which other languages are added.

use alloc::borrow::ToOwned;
use alloc::string::{String, ToString};
use core::fmt::{self, Formatter};

use super::clause::Clause;
use crate::grid::{Alphabet, Cell, House, Notation, Value};

/// Other words for messages. As a [`Notation`] it names cells and houses in the language's own way.
///
/// The crate `latin-puzzles` has one that reads catalogues in the format of Project Fluent.
pub trait Language: Notation + Send + Sync {
    /// The text of `clause`, with its cells, houses and values in `notation`. None leaves its words as they are.
    fn say(&self, clause: &Clause, notation: &dyn Notation) -> Option<String>;
}

impl Clause {
    /// The clause as finished text in `language`. It keeps its key and arguments, so it can be translated again.
    pub(super) fn translated(&self, language: &dyn Language, notation: &dyn Notation) -> Self {
        let text = match language.say(self, notation) {
            Some(text) => text,
            None => self.in_notation(notation).to_string(),
        };
        let key = self.key().map(|key| key.to_owned().into());
        let named_terms = self.named_terms();
        let named_terms = named_terms.map(|(name, term)| (name.to_owned(), term.clone()));
        Self::finished(key, text.into(), named_terms.collect()).at_depth(self.depth())
    }
}

/// A language's names for cells and houses, with a puzzle's own symbols for its values.
pub(super) struct Native<'a> {
    pub(super) language: &'a dyn Language,
    pub(super) alphabet: Alphabet,
}

impl Notation for Native<'_> {
    fn cell(&self, cell: Cell, f: &mut Formatter<'_>) -> fmt::Result {
        self.language.cell(cell, f)
    }

    fn house(&self, house: House, f: &mut Formatter<'_>) -> fmt::Result {
        self.language.house(house, f)
    }

    fn value(&self, value: Value, f: &mut Formatter<'_>) -> fmt::Result {
        self.alphabet.value(value, f)
    }
}
