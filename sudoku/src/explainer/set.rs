//! Small sets of numbers.

use core::ops::{BitAndAssign, BitOrAssign};

/// The positions of the set bits of `bits`, lowest first.
#[inline]
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    core::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) const fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// Adds `number`, and tells whether it is new.
    #[inline]
    pub(super) const fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    #[inline]
    pub(super) fn has_several(&self) -> bool {
        self.iter().nth(1).is_some()
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        numbers
            .into_iter()
            .for_each(|number| _ = set.insert(number));
        set
    }
}

impl<const WORDS: usize> BitAndAssign<&Self> for Set<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(word, other)| *word &= other);
    }
}

impl<const WORDS: usize> BitOrAssign<&Self> for Set<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(word, other)| *word |= other);
    }
}
