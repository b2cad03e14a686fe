//! The clues of a full grid, and the symmetric pairs in which they are dropped.

use crate::board::Board;
use crate::grid::{Bits, Candidate, Relation};

#[derive(Clone, Copy)]
pub(super) enum DraftClue {
    Given(Candidate),
    Relation(Relation),
}

impl DraftClue {
    #[inline]
    pub(super) const fn is_given(self) -> bool {
        matches!(self, Self::Given(_))
    }

    /// Whether the clue would tell `board` nothing new.
    ///
    /// The board must agree with the clue's answer, so that a filled cell holds the right value.
    #[inline]
    pub(super) fn is_implied_by<const W: usize>(self, board: &Board<'_, W>) -> bool {
        match self {
            Self::Given(given) => !board.open().has(Bits::<W>::index(given.cell())),
            Self::Relation(relation) => {
                let values = |cell| board.values(Bits::<W>::index(cell)).iter();
                let (first, second) = relation.cells();
                values(first).all(|a| values(second).all(|b| relation.allows(a, b)))
            }
        }
    }
}

/// A clue and its image under the symmetry, by their numbers. They are kept or dropped together.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    pub(super) clue: usize,
    /// The same as `clue` if the clue is its own image, or has none.
    pub(super) image: usize,
}

impl Orbit {
    /// The numbers of its one or two clues.
    #[inline]
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        [self.clue, self.image].into_iter().take(self.len())
    }

    #[inline]
    pub(super) const fn len(self) -> usize {
        if self.clue == self.image { 1 } else { 2 }
    }
}
