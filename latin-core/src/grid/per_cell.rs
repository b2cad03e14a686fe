//! A table with an entry for each cell.

use core::ops::{Index, IndexMut};

/// One `T` for each index of a [`Bits`](super::Bits) of the same width.
///
/// It is an array of arrays because a length can't be `64 * W` on stable Rust. An index is taken
/// modulo that length, which changes none that is in range and spares the bounds check.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PerCell<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> PerCell<T, W> {
    #[inline]
    pub(crate) fn filled(entry: T) -> Self {
        Self([[entry; 64]; W])
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[T] {
        self.0.as_flattened()
    }
}

impl<T, const W: usize> Index<usize> for PerCell<T, W> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.0.as_flattened()[index % (64 * W)]
    }
}

impl<T, const W: usize> IndexMut<usize> for PerCell<T, W> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[index % (64 * W)]
    }
}
