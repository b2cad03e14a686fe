//! The clues of a full grid, which are dropped by symmetric groups.

use crate::board::Board;
use crate::grid::{Bits, Candidate, Relation};

#[derive(Clone, Copy)]
pub(super) enum Clue {
    Given(Candidate),
    Relation(Relation),
}

/// A clue and its image under the symmetry, which may be itself, by their numbers.
#[derive(Clone, Copy)]
pub(super) struct Orbit(pub(super) usize, pub(super) usize);

impl Orbit {
    #[inline]
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        [self.0, self.1].into_iter().take(self.len())
    }

    #[inline]
    pub(super) const fn len(self) -> usize {
        1 + (self.0 != self.1) as usize
    }
}

/// Whether the orbit's clues would tell `board` nothing new.
#[inline]
pub(super) fn is_implied<const W: usize>(
    clues: &[Clue],
    board: &Board<'_, W>,
    orbit: Orbit,
) -> bool {
    let values = |cell| board.values(Bits::<W>::index(cell)).iter();
    orbit.members().all(|number| match clues[number] {
        Clue::Given(given) => !board.open().has(Bits::<W>::index(given.cell())),
        Clue::Relation(relation) => {
            let (first, second) = relation.cells();
            values(first).all(|a| values(second).all(|b| relation.allows(a, b)))
        }
    })
}
