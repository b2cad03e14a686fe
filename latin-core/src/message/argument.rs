//! A clause's terms, as an app reads them.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::clause::{Clause, Filling, Term};
use crate::grid::{Candidate, Cell, CellSet, House, Value, ValueSet};

/// What a [`Clause`] is about. Lists are in the order in which they are to be named.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Argument {
    /// One or more cells.
    Cells(Vec<Cell>),
    /// One or more houses.
    Houses(Vec<House>),
    /// One or more values.
    Values(Vec<Value>),
    /// Candidates that are removed: some values, and all the cells that lose just those.
    Removals(Vec<(ValueSet, CellSet)>),
    /// A number that is no value of the puzzle.
    Count(usize),
    /// One or more parts of a sentence that have keys of their own, such as "the frog".
    Phrases(Vec<Clause>),
    /// Text that is the same in every language, such as a letter that labels a set.
    Text(String),
}

impl Clause {
    /// Each argument of its message, with its name.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, Argument)> {
        self.named_terms()
            .map(|(name, term)| (name, Argument::of(term)))
    }
}

impl Argument {
    fn of(term: &Term) -> Self {
        match &term.0 {
            Filling::Cells(cells) => Self::Cells(cells.to_vec()),
            Filling::Houses(houses) => Self::Houses(houses.to_vec()),
            Filling::Values(values) => Self::Values(values.to_vec()),
            Filling::Removals(removals) => Self::Removals(losses(removals)),
            Filling::Count(count) => Self::Count(*count),
            Filling::Phrases(phrases) => Self::Phrases(phrases.clone()),
            Filling::Text(text) => Self::Text(text.to_string()),
        }
    }
}

/// Gathers the cells that lose the same values, in the order of their first cells.
pub(crate) fn losses(removals: &[Candidate]) -> Vec<(ValueSet, CellSet)> {
    let cells: CellSet = removals.iter().map(|removal| removal.cell()).collect();
    let mut losses: Vec<(ValueSet, CellSet)> = Vec::new();
    for cell in cells {
        let mut lost = ValueSet::EMPTY;
        for removal in removals {
            if removal.cell() == cell {
                lost |= removal.value();
            }
        }
        match losses.iter_mut().find(|(values, _)| *values == lost) {
            Some((_, losers)) => *losers |= cell,
            None => losses.push((lost, cell.into())),
        }
    }
    losses
}

/// The mark that parts `losses` in a sentence. A list of three has commas of its own, and then it is a semicolon.
#[doc(hidden)]
pub fn mark_between(losses: &[(ValueSet, CellSet)]) -> &'static str {
    let has_commas = |(values, cells): &(ValueSet, CellSet)| values.len() > 2 || cells.len() > 2;
    if losses.iter().any(has_commas) {
        ";"
    } else {
        ","
    }
}
