//! What a kind's puzzle type must do beyond the core's traits.

use std::fmt::Display;

use latin_core::{Alphabet, Clues, Printable, Puzzle, Scale, Solver, Value};

/// The part of [`Puzzle`] from which the rest follows.
///
/// A `dyn Puzzle` would link every verb into a program, called or not, and the browser page has to be small.
pub(crate) trait Solvable {
    fn solver(&self) -> Solver<'_>;

    fn clues(&self) -> &Clues;
}

impl<P: Puzzle> Solvable for P {
    #[inline]
    fn solver(&self) -> Solver<'_> {
        Puzzle::solver(self)
    }

    #[inline]
    fn clues(&self) -> &Clues {
        Puzzle::clues(self)
    }
}

/// The type of one variant of [`AnyPuzzle`](super::AnyPuzzle).
pub(crate) trait Variety: Solvable + Printable + Display {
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
