//! The operators that sets of values and sets of cells share.

/// Gives `$set` the operators `|`, `&` and `-`, and their assigning forms.
///
/// The set must be a tuple struct around its bits. The right side may be anything that converts
/// into the set, such as a single member.
macro_rules! set_operators {
    ($set:ident) => {
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| {
            a | b
        });
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| {
            a & b
        });
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |a, b| { a & !b });
    };
    (
        $set:ident,
        $operator:ident::$method:ident,
        $assigning:ident::$assigning_method:ident,
        |$left:ident, $right:ident| $bits:block
    ) => {
        impl<T: Into<$set>> core::ops::$operator<T> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($left, $right) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<$set>> core::ops::$assigning<T> for $set {
            #[inline]
            fn $assigning_method(&mut self, other: T) {
                *self = core::ops::$operator::$method(*self, other);
            }
        }
    };
}
pub(super) use set_operators;
