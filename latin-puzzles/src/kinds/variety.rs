//! What a kind's puzzle type must do beyond the core's traits.

use std::fmt::Display;

use latin_core::{Alphabet, Printable, Puzzle, Scale, Value};

/// The type of one variant of [`AnyPuzzle`](super::AnyPuzzle).
pub(crate) trait Variety: Puzzle + Printable + Display {
    /// The scale that this puzzle is graded on.
    fn scale(&self) -> &'static Scale;

    /// What sentences call `value`.
    fn symbol(&self, value: Value) -> &'static str {
        Alphabet::Standard.symbol(value)
    }

    /// What the puzzle may have been meant as, if it is improper.
    fn advice(&self) -> Option<String> {
        None
    }
}
