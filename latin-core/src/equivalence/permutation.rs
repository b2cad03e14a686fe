//! A rearrangement of a grid's rows, of its columns or of its values.

use core::array;

use rand_core::Rng;

use crate::grid::MAX_SIZE;

/// Where each index goes. Those from the grid's size on stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Permutation([u8; MAX_SIZE]);

impl Permutation {
    pub(super) fn identity() -> Self {
        Self::from_fn(0, |index| index)
    }

    /// The one that takes each index below `size` to its `image`. The images must be those indices again.
    pub(super) fn from_fn(size: usize, image: impl Fn(usize) -> usize) -> Self {
        Self(array::from_fn(|index| {
            (if index < size { image(index) } else { index }) as u8
        }))
    }

    pub(super) fn reversal(size: usize) -> Self {
        Self::from_fn(size, |index| size - 1 - index)
    }

    /// The one that swaps two blocks of `length` indices, which are numbered from 0. None if either ends past `size`.
    pub(super) fn block_swap(size: usize, length: usize, a: usize, b: usize) -> Option<Self> {
        let blocks = size.checked_div(length)?;
        if a >= blocks || b >= blocks || blocks * length != size {
            return None;
        }
        let mut swapped = Self::identity();
        for offset in 0..length {
            swapped.0.swap(a * length + offset, b * length + offset);
        }
        Some(swapped)
    }

    /// A random one that moves blocks of `length` indices whole, and rearranges each within itself.
    ///
    /// The transform of a seed is promised never to change, and with it the order of these draws.
    pub(super) fn random(size: usize, length: usize, rng: &mut impl Rng) -> Self {
        let mut blocks = Self::identity();
        shuffle(&mut blocks.0[..size / length], rng);
        let mut drawn = Self::from_fn(size, |index| {
            blocks.image(index / length) * length + index % length
        });
        for block in drawn.0[..size].chunks_mut(length) {
            shuffle(block, rng);
        }
        drawn
    }

    /// Where `index` goes.
    #[inline]
    pub(super) fn image(&self, index: usize) -> usize {
        self.0.get(index).map_or(index, |&image| image.into())
    }

    pub(super) fn then(&self, next: &Self) -> Self {
        Self::from_fn(MAX_SIZE, |index| next.image(self.image(index)))
    }

    pub(super) fn inverse(&self) -> Self {
        let mut inverse = *self;
        for index in 0..MAX_SIZE {
            inverse.0[self.image(index)] = index as u8;
        }
        inverse
    }

    /// Whether indices that share a block of `length` still do so afterwards.
    pub(super) fn keeps_blocks(&self, size: usize, length: usize) -> bool {
        let new_block = |index| self.image(index) / length;
        (0..size).all(|index| new_block(index) == new_block(index - index % length))
    }

    pub(super) fn is_identity_or_reversal(&self, size: usize) -> bool {
        *self == Self::identity() || *self == Self::reversal(size)
    }
}

/// The shuffle of Fisher and Yates. It is written out because `rand` may change the draws that its own makes.
fn shuffle(items: &mut [u8], rng: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        let drawn = rng.next_u64() % (last as u64 + 1);
        items.swap(last, drawn as usize);
    }
}
