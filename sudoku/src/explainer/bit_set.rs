//! Sets of small numbers: cells, candidates, groups and nodes.
//!
//! The original keeps a chain's nodes in a `LinkedSet` of objects. Here they are numbered, so that
//! what several chains have in common is a few word-wide operations.

use core::ops::{BitAndAssign, BitOrAssign};

use crate::bits::ones;

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) const fn contains(&self, number: usize) -> bool {
        (self.0[number / 64] >> (number % 64)) & 1 == 1
    }

    /// Adds `number`, and tells whether it is new.
    #[inline]
    pub(super) const fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    /// Whether the set has at least two numbers.
    #[inline]
    pub(super) fn has_several(&self) -> bool {
        self.iter().nth(1).is_some()
    }

    /// The numbers, lowest first.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(index, &word)| ones(word).map(move |bit| 64 * index + bit))
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        for number in numbers {
            set.insert(number);
        }
        set
    }
}

impl<const WORDS: usize> BitAndAssign<&Self> for BitSet<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word &= other;
        }
    }
}

impl<const WORDS: usize> BitOrAssign<&Self> for BitSet<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }
}
