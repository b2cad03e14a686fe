//! A puzzle's place in a pack.

use latin_core::{Figure, Printable};

use crate::error::PackError;
use crate::geometry::Extent;
use crate::style::Purpose;
use crate::typesetter::Typesetter;

pub(super) struct Entry<'a> {
    pub(super) puzzle: &'a dyn Printable,
    pub(super) number: usize,
    /// Its kind, size and level, of which a narrow caption keeps the last.
    pub(super) labels: Vec<String>,
    pub(super) has_legend: bool,
    blank: Extent,
    key: Extent,
}

impl<'a> Entry<'a> {
    /// Fails unless the puzzle has one answer.
    pub(super) fn new(
        puzzle: &'a dyn Printable,
        number: usize,
        setter: &Typesetter<'_>,
        names_kind: bool,
    ) -> Result<Self, PackError> {
        let key = figure(puzzle, number, Purpose::Key)?;
        let size = key
            .lattice()
            .map(|lattice| format!("{0}×{0}", lattice.size()));
        let labels = [names_kind.then(|| puzzle.name()), size, puzzle.level_name()];
        Ok(Self {
            puzzle,
            number,
            labels: labels
                .iter()
                .flatten()
                .map(|label| setter.word(label))
                .collect(),
            has_legend: puzzle.legend().is_some(),
            blank: Extent::of(&puzzle.figure(None)),
            key: Extent::of(&key),
        })
    }

    pub(super) const fn extent(&self, purpose: Purpose) -> Extent {
        match purpose {
            Purpose::Puzzle => self.blank,
            Purpose::Key => self.key,
        }
    }

    pub(super) fn figure(&self, purpose: Purpose) -> Result<Figure, PackError> {
        figure(self.puzzle, self.number, purpose)
    }
}

fn figure(puzzle: &dyn Printable, number: usize, purpose: Purpose) -> Result<Figure, PackError> {
    match purpose {
        Purpose::Puzzle => Ok(puzzle.figure(None)),
        Purpose::Key => puzzle
            .key()
            .map_err(|cause| PackError::Puzzle { number, cause }),
    }
}
