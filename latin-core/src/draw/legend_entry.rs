//! One of the symbols that fill a puzzle.

use super::Figure;
use crate::message::Sentence;

/// A symbol by itself, for a legend or for tiles to cut out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LegendEntry {
    /// The symbol in a square of one cell.
    pub figure: Figure,
    /// What the steps call it, if it is a picture.
    pub name: Option<Sentence>,
    /// How many of the puzzle's empty cells take it.
    pub missing: usize,
}

impl LegendEntry {
    /// A symbol with these fields.
    pub const fn new(figure: Figure, name: Option<Sentence>, missing: usize) -> Self {
        Self {
            figure,
            name,
            missing,
        }
    }
}
