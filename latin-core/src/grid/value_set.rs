//! Sets of values as bits. The lowest bit stands for the value 1.

use core::fmt;

use super::list::write_list;
use super::set_operators::set_operators;
use super::{MAX_SIZE, Value};

/// A set of values, with `|` for union, `&` for intersection and `-` for difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ValueSet(u32);

impl ValueSet {
    /// No value.
    pub const EMPTY: Self = Self(0);

    /// The values from 1 to `largest`.
    #[inline]
    pub const fn up_to(largest: usize) -> Self {
        let count = if largest < MAX_SIZE {
            largest
        } else {
            MAX_SIZE
        };
        Self((1 << count) - 1)
    }

    /// Whether `value` is in the set.
    #[inline]
    pub const fn contains(self, value: Value) -> bool {
        (self.0 >> value.index()) & 1 == 1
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
        let lowest_bit = self.0 & self.0.wrapping_neg();
        Self((2 * lowest_bit).saturating_sub(1))
    }

    /// Every value from the largest of the set up; none if it is empty.
    #[inline]
    #[must_use]
    pub const fn last_and_above(self) -> Self {
        match self.0.checked_ilog2() {
            Some(last) => Self((Self::up_to(MAX_SIZE).0 >> last) << last),
            None => Self::EMPTY,
        }
    }

    /// Whether the smallest value is below the smallest of `other`, and the largest below its
    /// largest.
    ///
    /// False if either set is empty.
    #[inline]
    pub const fn precedes(self, other: Self) -> bool {
        // For an empty set this is every bit, so only an empty `other` passes, and that fails
        // below.
        let up_to_first = self.0 ^ self.0.wrapping_sub(1);
        let starts_lower = other.0 & up_to_first == 0;
        // Of two numbers with no bit in common, the larger is the one with the highest bit.
        let ends_lower = (other.0 & !self.0) > self.0;
        starts_lower && ends_lower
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
        let mut set = Self::EMPTY;
        for value in values {
            set |= value;
        }
        set
    }
}

set_operators!(ValueSet);

impl IntoIterator for ValueSet {
    type Item = Value;
    type IntoIter = Values;

    #[inline]
    fn into_iter(self) -> Values {
        self.iter()
    }
}

impl fmt::Display for ValueSet {
    /// Lists the values.
    ///
    /// ```
    /// use latin_core::{Value, ValueSet};
    ///
    /// let marks: ValueSet = [9, 1, 4].into_iter().filter_map(Value::new).collect();
    /// assert_eq!(marks.to_string(), "1, 4, 9");
    /// ```
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(*self, f)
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
    use super::*;

    fn set(numbers: &[usize]) -> ValueSet {
        numbers
            .iter()
            .map(|&number| Value::new(number).unwrap())
            .collect()
    }

    #[test]
    fn a_set_precedes_another_if_both_its_ends_are_lower() {
        for left in (0..64).map(ValueSet) {
            for right in (0..64).map(ValueSet) {
                let are_ends_lower = left.first() < right.first() && left.last() < right.last();
                let expected = !left.is_empty() && are_ends_lower;
                assert_eq!(left.precedes(right), expected, "{left:?} {right:?}");
            }
        }
    }

    #[test]
    fn sets_combine() {
        let (left, right) = (set(&[1, 5, 16]), set(&[5, 9]));
        assert_eq!(left | right, set(&[1, 5, 9, 16]));
        assert_eq!(left & right, set(&[5]));
        assert_eq!(left - right, set(&[1, 16]));
    }

    #[test]
    fn a_set_knows_its_ends() {
        let values = set(&[3, 5, 14]);
        assert_eq!(values.first(), Value::new(3));
        assert_eq!(values.last(), Value::new(14));
        assert_eq!(values.up_to_first(), set(&[1, 2, 3]));
        assert_eq!(values.last_and_above(), set(&[14, 15, 16]));
    }

    #[test]
    fn only_a_set_of_one_has_a_single_value() {
        assert_eq!(set(&[5]).single(), Value::new(5));
        assert_eq!(set(&[5, 9]).single(), None);
        assert_eq!(set(&[]).single(), None);
    }

    #[test]
    fn no_set_goes_past_the_largest_value() {
        assert_eq!(ValueSet::up_to(usize::MAX).len(), 16);
    }
}
