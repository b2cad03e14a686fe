//! The two directions in which a sign can be read.

use latin_core::{Candidate, Cell, Value, ValueSet};

use crate::sign::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// From the smaller cell, whose least value the larger must exceed.
    Up,
    /// From the larger cell, whose greatest value the smaller must stay under.
    Down,
}

impl Way {
    pub(super) const BOTH: [Self; 2] = [Self::Down, Self::Up];

    /// The cell that sets a limit, and the cell that must keep to it.
    #[inline]
    pub(super) const fn ends(self, sign: Sign) -> (Cell, Cell) {
        match self {
            Self::Up => (sign.smaller(), sign.larger()),
            Self::Down => (sign.larger(), sign.smaller()),
        }
    }

    /// The one of `values` that leaves the next cell the most room.
    #[inline]
    pub(super) const fn limit(self, values: ValueSet) -> Option<Value> {
        match self {
            Self::Up => values.first(),
            Self::Down => values.last(),
        }
    }

    /// What the next cell can't be, when this one is one of `values`.
    #[inline]
    pub(super) fn rules_out(self, values: ValueSet) -> ValueSet {
        match self {
            Self::Up => values.up_to_first(),
            Self::Down => values.last_and_above(),
        }
    }

    /// Completes "the next cell is … than this one".
    pub(super) const fn comparative(self) -> &'static str {
        match self {
            Self::Up => "larger",
            Self::Down => "smaller",
        }
    }

    /// Completes "this cell is … its limit".
    pub(super) const fn at(self) -> &'static str {
        match self {
            Self::Up => "at least",
            Self::Down => "at most",
        }
    }
}

#[inline]
pub(super) fn candidates(cell: Cell, values: ValueSet) -> impl Iterator<Item = Candidate> {
    values.iter().map(move |value| Candidate::new(cell, value))
}
