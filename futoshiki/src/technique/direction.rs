//! The two directions in which a sign can be read.

use latin_core::{Candidate, Cell, Value, ValueSet};

use crate::sign::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    /// From the smaller cell, whose least value the larger must exceed.
    Up,
    /// From the larger cell, whose greatest value the smaller must stay under.
    Down,
}

/// A sign as it is read in one direction: an arc, in the words of constraint programming.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    /// The cell that sets a bound.
    pub(super) from: Cell,
    /// The cell that must keep to it.
    pub(super) to: Cell,
}

impl Direction {
    pub(super) const BOTH: [Self; 2] = [Self::Down, Self::Up];

    #[inline]
    pub(super) const fn arc(self, sign: Sign) -> Arc {
        match self {
            Self::Up => Arc {
                from: sign.smaller(),
                to: sign.larger(),
            },
            Self::Down => Arc {
                from: sign.larger(),
                to: sign.smaller(),
            },
        }
    }

    /// The one of `values` that leaves the next cell the most room.
    #[inline]
    pub(super) const fn bound(self, values: ValueSet) -> Option<Value> {
        match self {
            Self::Up => values.first(),
            Self::Down => values.last(),
        }
    }

    /// What the next cell can't be, when this one is one of `values`. Nothing is ruled out if there are none.
    #[inline]
    pub(super) fn rules_out(self, values: ValueSet) -> ValueSet {
        match self {
            Self::Up => values.up_to_first(),
            Self::Down => values.last_and_above(),
        }
    }
}

/// Each of `values` as a candidate of `cell`.
#[inline]
pub(super) fn candidates(cell: Cell, values: ValueSet) -> impl Iterator<Item = Candidate> {
    values.iter().map(move |value| Candidate::new(cell, value))
}
