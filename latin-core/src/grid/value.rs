//! The values that fill a grid, and sets of them.

use core::fmt;
use core::num::NonZeroU8;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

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

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((index % MAX_SIZE) as u8))
    }

    /// The ASCII symbol of a cell that holds `value`.
    #[inline]
    pub(super) fn symbol(value: Option<Self>) -> u8 {
        b".123456789ABCDEFG"[value.map_or(0, Self::get).min(MAX_SIZE)]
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

/// A set of values, with `|` for union, `&` for intersection and `-` for difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ValueSet(u32);

impl ValueSet {
    /// No value.
    pub const EMPTY: Self = Self(0);

    /// The values from 1 to `largest`.
    #[inline]
    pub const fn up_to(largest: usize) -> Self {
        Self(
            (1 << if largest < MAX_SIZE {
                largest
            } else {
                MAX_SIZE
            }) - 1,
        )
    }

    /// Whether `value` is in the set.
    #[inline]
    pub const fn contains(self, value: Value) -> bool {
        self.0 >> value.index() & 1 == 1
    }

    /// How many values there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The smallest value.
    #[inline]
    pub const fn first(self) -> Option<Value> {
        if self.is_empty() {
            None
        } else {
            Some(Value::at(self.0.trailing_zeros() as usize))
        }
    }

    /// The largest value.
    #[inline]
    pub const fn last(self) -> Option<Value> {
        if self.is_empty() {
            None
        } else {
            Some(Value::at(self.0.ilog2() as usize))
        }
    }

    /// The value, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Value> {
        if self.has_several() {
            None
        } else {
            self.first()
        }
    }

    /// The values, smallest first.
    #[inline]
    pub const fn iter(self) -> Values {
        Values(self)
    }

    /// Every value up to the smallest of the set; none if it is empty.
    #[inline]
    #[must_use]
    pub const fn up_to_first(self) -> Self {
        Self((2 * (self.0 & self.0.wrapping_neg())).saturating_sub(1))
    }

    /// Every value from the largest of the set up; none if it is empty.
    #[inline]
    #[must_use]
    pub const fn last_and_above(self) -> Self {
        match self.0.checked_ilog2() {
            Some(last) => Self(Self::up_to(MAX_SIZE).0 >> last << last),
            None => Self::EMPTY,
        }
    }

    /// Whether the smallest value is below the smallest of `other`, and the largest below its largest.
    ///
    /// False if either set is empty.
    #[inline]
    pub const fn precedes(self, other: Self) -> bool {
        let up_to_first = self.0 ^ self.0.wrapping_sub(1);
        other.0 & up_to_first == 0 && other.0 & !self.0 > self.0
    }

    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        !self.rest().is_empty()
    }

    /// The set without its smallest value.
    #[inline]
    pub(crate) const fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

impl From<Value> for ValueSet {
    #[inline]
    fn from(value: Value) -> Self {
        Self(1 << value.index())
    }
}

impl FromIterator<Value> for ValueSet {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

/// Gives a set of one word the three set operators, for a set or a single member on the right.
macro_rules! set_operators {
    ($set:ident) => {
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a
            & b);
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<T: Into<$set>> $op<T> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($result)
            }
        }

        impl<T: Into<$set>> $assign<T> for $set {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = $op::$method(*self, other);
            }
        }
    };
}
pub(super) use set_operators;

set_operators!(ValueSet);

impl IntoIterator for ValueSet {
    type Item = Value;
    type IntoIter = Values;

    #[inline]
    fn into_iter(self) -> Values {
        self.iter()
    }
}

impl fmt::Debug for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The values of a [`ValueSet`], smallest first.
#[derive(Clone, Debug)]
pub struct Values(ValueSet);

impl Iterator for Values {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        let value = self.0.first()?;
        self.0 = self.0.rest();
        Some(value)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn set(numbers: &[usize]) -> ValueSet {
        numbers
            .iter()
            .map(|&number| Value::new(number).unwrap())
            .collect()
    }

    #[test]
    fn only_one_to_sixteen_are_values() {
        let values: Vec<_> = (0..600).filter_map(Value::new).map(Value::get).collect();
        assert_eq!(values, (1..=16).collect::<Vec<_>>());
    }

    #[test]
    fn a_set_precedes_another_if_both_its_ends_are_lower() {
        let sets = || (0..64).map(ValueSet);
        for (a, b) in sets().flat_map(|a| sets().map(move |b| (a, b))) {
            let is_lower = !a.is_empty() && a.first() < b.first() && a.last() < b.last();
            assert_eq!(a.precedes(b), is_lower, "{a:?} {b:?}");
        }
    }

    #[test]
    fn sets_combine() {
        let (a, b) = (set(&[1, 5, 16]), set(&[5, 9]));
        assert_eq!(
            (a | b, a & b, a - b),
            (set(&[1, 5, 9, 16]), set(&[5]), set(&[1, 16]))
        );
        assert_eq!(
            (a.first(), a.last(), a.single()),
            (Value::new(1), Value::new(16), None)
        );
        assert_eq!((a & b).single(), Value::new(5));
        assert_eq!(ValueSet::up_to(usize::MAX).len(), 16);
    }
}
