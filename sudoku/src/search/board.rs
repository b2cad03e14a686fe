//! The board of the search, in the layout that [`lanes`] draws.

use fearless_simd::prelude::*;
use latin_core::lanes::{self, Lanes, READING_ORDER};
use latin_core::{Grid, Value};

/// The nine vectors, by position.
#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd>(pub(super) [Lanes<S>; 9]);

impl<S: Simd> Board<S> {
    /// The board on which each given has its value, and every other cell all nine.
    #[inline(always)]
    pub(super) fn new(simd: S, givens: &[Option<Value>; 81]) -> Self {
        Self(lanes::of_givens(simd, givens))
    }

    /// The grid, once every cell has one value.
    #[inline(always)]
    pub(super) fn to_grid(mut self) -> Option<Grid> {
        // A value's number is that of the bits up to and with its own.
        for cell in &mut self.0 {
            *cell = (*cell ^ (*cell - 1)).count_ones();
        }
        let mut numbers = [0; 128];
        lanes::unload(&self.0, &READING_ORDER, |index, number| {
            numbers[index % 128] = number as u8;
        });
        Grid::from_numbers(&numbers[..81]).ok()
    }
}
