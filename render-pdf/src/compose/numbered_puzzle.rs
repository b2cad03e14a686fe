//! A puzzle with its number in a pack.

use latin_core::draw::Topic;
use latin_core::{Clause, Figure, Printable, Sentence};

use super::extent::Extent;
use crate::error::PackError;
use crate::style::Purpose;
use crate::typesetter::Typesetter;

/// A puzzle, and what is needed of it to plan the pages. Its figures are not kept, but drawn again when printed.
pub(super) struct NumberedPuzzle<'a> {
    pub(super) printable: &'a dyn Printable,
    pub(super) number: usize,
    /// The parts of its caption: its kind, its size and its level, where it has them.
    pub(super) labels: Vec<String>,
    pub(super) is_kind_named: bool,
    pub(super) has_legend: bool,
    puzzle_extent: Extent,
    key_extent: Extent,
}

impl<'a> NumberedPuzzle<'a> {
    /// Fails unless the puzzle has one answer. The caption names the `kind` if one is given.
    pub(super) fn new(
        printable: &'a dyn Printable,
        number: usize,
        kind: Option<Sentence>,
        setter: &Typesetter<'_>,
    ) -> Result<Self, PackError> {
        let key = key(printable, number)?;

        let size = key.lattice().map(|grid| format!("{0}×{0}", grid.size()));
        let size = size.map(|text| Clause::from(text).into());
        let is_kind_named = kind.is_some();
        let labels = [kind, size, printable.sentence(Topic::Level)];
        let labels = labels.into_iter().flatten();

        Ok(Self {
            printable,
            number,
            labels: labels
                .map(|label| setter.wording.replaceable(label))
                .collect(),
            is_kind_named,
            has_legend: printable.legend().is_some(),
            puzzle_extent: Extent::of(&printable.figure(None)),
            key_extent: Extent::of(&key),
        })
    }

    pub(super) const fn extent(&self, purpose: Purpose) -> Extent {
        match purpose {
            Purpose::Puzzle => self.puzzle_extent,
            Purpose::Key => self.key_extent,
        }
    }

    pub(super) fn figure(&self, purpose: Purpose) -> Result<Figure, PackError> {
        match purpose {
            Purpose::Puzzle => Ok(self.printable.figure(None)),
            Purpose::Key => key(self.printable, self.number),
        }
    }
}

/// What a puzzle's kind is called.
pub(super) fn kind_of(printable: &dyn Printable) -> Sentence {
    let name = printable.sentence(Topic::Name);
    name.unwrap_or_else(|| Clause::from(printable.name()).into())
}

fn key(printable: &dyn Printable, number: usize) -> Result<Figure, PackError> {
    printable
        .key()
        .map_err(|cause| PackError::Puzzle { number, cause })
}
