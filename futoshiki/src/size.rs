//! The sizes of a puzzle.

use core::ops::RangeInclusive;

pub(crate) const SMALLEST: usize = 4;
pub(crate) const LARGEST: usize = 9;
pub(crate) const SIZES: RangeInclusive<usize> = SMALLEST..=LARGEST;
