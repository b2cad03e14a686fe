//! Exhaustive search. It shares no reasoning with the techniques, so each is a check on the other.

mod general;
mod narrowing;

pub(crate) use general::count;

use crate::budget::{Halt, Meter};
use crate::grid::{Clues, Grid};

/// A faster exhaustive search for puzzles that differ only in their givens, to stand in for the general one.
pub trait Search: Send + Sync {
    /// Counts the answers of `givens` up to `limit`, and stores the first of them in `answers`.
    ///
    /// Givens that clash have none.
    ///
    /// # Errors
    /// `meter` ran out.
    fn count(
        &self,
        givens: &Grid,
        limit: u64,
        answers: &mut [Option<Grid>],
        meter: &mut Meter,
    ) -> Result<u64, Halt>;

    /// Counts the answers of `clues` up to `limit`. They are those that it was made for, less some relations or
    /// constraints. The default is the general search.
    ///
    /// # Errors
    /// `meter` ran out.
    #[doc(hidden)]
    fn count_with_fewer_rules(
        &self,
        clues: &Clues,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        let values_of = |cell| match clues.givens().get(cell) {
            Some(value) => value.into(),
            None => clues.layout().values(),
        };
        count(clues, values_of, limit, &mut [], meter)
    }
}

#[cfg(test)]
mod tests;
