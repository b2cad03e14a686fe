//! Going through the bits of a word.

use core::iter;

/// The positions of the set bits of `bits`, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The same for two words, one at a time.
#[inline]
pub(crate) fn wide_ones(bits: u128) -> impl Iterator<Item = usize> + Clone {
    let high = ones((bits >> 64) as u64).map(|position| 64 + position);
    ones(bits as u64).chain(high)
}
