//! The sizes of a puzzle.

use core::ops::RangeInclusive;

pub(crate) const LARGEST: usize = 9;
pub(crate) const SIZES: RangeInclusive<usize> = 4..=LARGEST;
