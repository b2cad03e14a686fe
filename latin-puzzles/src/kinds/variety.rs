//! What a kind's puzzle type must do beyond the core's traits.

use std::fmt::{Debug, Display};

use latin_core::{Alphabet, Generate, GridError, Printable, Puzzle, Scale, Value};

use super::settings::{Refusal, Settings};

/// The puzzle type of one kind.
///
/// The items that name `Self` are limited to `Self: Sized`, so that the rest can be called through `dyn Variety`.
pub(crate) trait Variety: Puzzle + Printable + Display {
    type Generator: Generate<Puzzle = Self> + Debug + Send + Sync + 'static
    where
        Self: Sized;

    fn generator(settings: &Settings<'_>) -> Result<Self::Generator, Refusal>
    where
        Self: Sized;

    /// A puzzle of `size` rows with no clues.
    fn blank(size: usize) -> Result<Self, GridError>
    where
        Self: Sized;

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
