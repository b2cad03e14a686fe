//! Turning a clause's arguments into the variables that a Fluent message asks for.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use latin_core::backports::display_with;
use latin_core::message::{Argument, mark_between};
use latin_core::{CellSet, Clause, Notation, ValueSet};

use super::catalogue::Catalogue;

/// What may follow an argument's name in a variable, other than the name of an attribute.
pub(super) const FORMS: [&str; 5] = ["", "or", "ascending", "count", "kind"];

/// The argument and the form that a variable such as `cells-or` names.
pub(super) fn split_variable(variable: &str) -> (&str, &str) {
    variable.split_once('-').unwrap_or((variable, ""))
}

/// Phrases go two deep in a real step. Each is worded once for each of its forms, so a stored step that nested them
/// without end would never be done.
const DEEPEST_PHRASE: usize = 4;

/// Words clauses from a catalogue, with cells, houses and values in a notation.
#[derive(Clone, Copy)]
pub(super) struct Phrasing<'a> {
    catalogue: &'a Catalogue,
    notation: &'a dyn Notation,
    /// How many phrases the clause lies within.
    depth: usize,
}

impl<'a> Phrasing<'a> {
    pub(super) fn new(catalogue: &'a Catalogue, notation: &'a dyn Notation) -> Self {
        Self {
            catalogue,
            notation,
            depth: 0,
        }
    }

    /// The words of `clause`, or those of one of its attributes. None if the catalogue can't give them.
    pub(super) fn say(&self, clause: &Clause, attribute: Option<&str>) -> Option<String> {
        if self.depth > DEEPEST_PHRASE {
            return None;
        }
        let key = clause.key()?;
        let arguments: Vec<(&str, Argument)> = clause.arguments().collect();
        let mut variables = FluentArgs::new();
        for variable in self.catalogue.variables_of(key) {
            let (wanted, form) = split_variable(variable);
            let (_, argument) = arguments.iter().find(|(name, _)| *name == wanted)?;
            variables.set(variable, self.in_form(argument, form)?);
        }
        self.catalogue.format(key, attribute, &variables)
    }

    fn in_form(&self, argument: &Argument, form: &str) -> Option<FluentValue<'static>> {
        let text = match (form, argument) {
            ("count", Argument::Count(count)) => return Some(count.into()),
            ("count", _) => return Some(self.items(argument, None)?.len().into()),
            ("kind", Argument::Houses(houses)) => houses.first()?.kind().to_string(),
            (_, Argument::Removals(losses)) => self.removals(losses),
            ("or", _) => self.list(self.items(argument, None)?, "notation-or"),
            ("ascending", _) => self.items(argument, None)?.join(" < "),
            ("", _) => self.list(self.items(argument, None)?, "notation-and"),
            (attribute, Argument::Phrases(_)) => {
                self.list(self.items(argument, Some(attribute))?, "notation-and")
            }
            _ => return None,
        };
        Some(selectable(text))
    }

    /// The words for each thing in `argument`. None for a sort of argument that is newer than this crate.
    fn items(&self, argument: &Argument, attribute: Option<&str>) -> Option<Vec<String>> {
        let notation = self.notation;
        Some(match argument {
            Argument::Cells(cells) => each(cells, |&cell, f| notation.cell(cell, f)),
            Argument::Houses(houses) => each(houses, |&house, f| notation.house(house, f)),
            Argument::Values(values) => each(values, |&value, f| notation.value(value, f)),
            Argument::Removals(losses) => losses.iter().map(|it| self.loss(it)).collect(),
            Argument::Phrases(phrases) => phrases
                .iter()
                .map(|phrase| self.phrase(phrase, attribute))
                .collect(),
            Argument::Count(count) => {
                vec![
                    self.catalogue
                        .notate("notation-count", [("count", count.into())]),
                ]
            }
            Argument::Text(text) => vec![text.clone()],
            _ => return None,
        })
    }

    /// The attribute of a phrase, or else the phrase, or else its English.
    fn phrase(&self, phrase: &Clause, attribute: Option<&str>) -> String {
        let depth = self.depth + 1;
        let inner = Self { depth, ..*self };
        if attribute.is_some()
            && let Some(words) = inner.say(phrase, attribute)
        {
            return words;
        }
        inner
            .say(phrase, None)
            .unwrap_or_else(|| phrase.in_notation(self.notation).to_string())
    }

    /// Joins `items` with commas, and the last of them by the message `conjunction`.
    fn list(&self, items: Vec<String>, conjunction: &str) -> String {
        self.join(items, "notation-comma", conjunction, "")
    }

    fn removals(&self, losses: &[(ValueSet, CellSet)]) -> String {
        let mark = mark_between(losses);
        let items = losses.iter().map(|loss| self.loss(loss)).collect();
        self.join(
            items,
            "notation-next-removal",
            "notation-last-removal",
            mark,
        )
    }

    fn loss(&self, &(values, cells): &(ValueSet, CellSet)) -> String {
        let values = each(values, |value, f| self.notation.value(value, f));
        let cells = each(cells, |cell, f| self.notation.cell(cell, f));
        let variables = [
            ("values", selectable(self.list(values, "notation-and"))),
            ("cells", self.list(cells, "notation-and").into()),
        ];
        self.catalogue.notate("notation-removal", variables)
    }

    /// Adds each item to the list by the message `next`, and the last one by the message `last`.
    fn join(&self, items: Vec<String>, next: &str, last: &str, mark: &str) -> String {
        let mut items = items.into_iter().peekable();
        let mut list = items.next().unwrap_or_default();
        while let Some(item) = items.next() {
            let key = if items.peek().is_some() { next } else { last };
            let variables = [
                ("list", list.into()),
                ("mark", mark.into()),
                ("item", selectable(item)),
            ];
            list = self.catalogue.notate(key, variables);
        }
        list
    }
}

/// What `write` gives for each of `items`.
fn each<T: Copy>(
    items: impl IntoIterator<Item = T>,
    write: impl Fn(T, &mut fmt::Formatter<'_>) -> fmt::Result,
) -> Vec<String> {
    let written = |item| display_with(|f| write(item, f)).to_string();
    items.into_iter().map(written).collect()
}

/// A variant such as `[8]` matches only a number, so a lone number is passed as one.
fn selectable(text: String) -> FluentValue<'static> {
    match text.parse::<u16>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}
