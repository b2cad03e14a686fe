//! The values that fill a grid.

use core::fmt;
use core::num::NonZeroU8;

use super::MAX_SIZE;

/// One of the values 1 to 16. It is shown as `1`-`9`, then `A`-`G`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(NonZeroU8);

impl Value {
    /// The value written `number`, unless that is 0 or too large for any grid.
    #[inline]
    pub const fn new(number: usize) -> Option<Self> {
        match NonZeroU8::new(number as u8) {
            Some(small) if number <= MAX_SIZE => Some(Self(small)),
            _ => None,
        }
    }

    /// As [`new`](Self::new), for a `number` that is known not to be too large. It is a mere copy.
    #[inline]
    pub(super) fn of_checked(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The value as a number, from 1.
    #[inline]
    pub const fn get(self) -> usize {
        self.0.get() as usize
    }

    /// The value's place in a list of symbols, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares a bounds check wherever this indexes an array.
        (self.get() - 1) % MAX_SIZE
    }

    /// The value whose [`index`](Self::index) this is. It must be less than the largest size.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((index % MAX_SIZE) as u8))
    }

    /// The ASCII symbol of a cell that holds `value`.
    #[inline]
    pub(super) fn symbol(value: Option<Self>) -> u8 {
        // Unlike a table, arithmetic has a vector form, for a whole grid.
        let number = value.map_or(0, Self::get) as u8;
        let zero = match number {
            0 => b'.',
            1..=9 => b'0',
            _ => b'A' - 10,
        };
        zero + number
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(Self::symbol(Some(*self))).fmt(f)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn only_one_to_sixteen_are_values() {
        let values: Vec<_> = (0..600).filter_map(Value::new).map(Value::get).collect();
        assert_eq!(values, (1..=16).collect::<Vec<_>>());
    }
}
