//! What a renderer needs to know of a puzzle.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;

use super::{Figure, Guide, LegendEntry, Panel};
use crate::grid::Grid;
use crate::message::{Clause, Sentence};

/// A puzzle that a renderer can lay out without knowing its kind.
pub trait Printable {
    /// What this kind of puzzle is called, such as `Sudoku`.
    fn name(&self) -> String;

    /// The puzzle, with any `entries` written in.
    fn figure(&self, entries: Option<&Grid>) -> Figure;

    /// The puzzle with its answer written in.
    ///
    /// # Errors
    /// It does not have exactly one answer.
    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>>;

    /// The key for a crowded page. It may leave out clues, such as signs and cages, so that it can be smaller.
    ///
    /// # Errors
    /// As for [`key`](Self::key).
    fn compact_key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.key()
    }

    /// The level as it is printed, such as `Hard`.
    fn level_name(&self) -> Option<String> {
        None
    }

    /// A row of the symbols, for a puzzle that may not show them all.
    fn legend(&self) -> Option<Figure> {
        None
    }

    /// The symbols of the [legend](Self::legend) one by one, so that they can be named or cut out.
    fn legend_entries(&self) -> Vec<LegendEntry> {
        Vec::new()
    }

    /// A way to start solving it, in words.
    fn first_hint(&self) -> Option<String> {
        None
    }

    /// What it has to say on `topic`, as a sentence that can be translated.
    ///
    /// The default gives the plain text of the name, the level and the first hint, which stays as it is in every language.
    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        let text = match topic {
            Topic::Name => self.name(),
            Topic::Level => self.level_name()?,
            Topic::FirstHint => self.first_hint()?,
            Topic::StickingPoint | Topic::LevelTitle | Topic::Instruction => return None,
        };
        Some(Clause::from(text).into())
    }

    /// The whole solve in pictures, as [`Solver::panels`](crate::Solver::panels) draws it.
    fn panels(&self) -> Vec<Panel> {
        Vec::new()
    }

    /// What a rules page says of this kind.
    fn guide(&self) -> Option<Guide> {
        None
    }

    /// How many such puzzles suit a sheet of A4.
    fn per_page(&self) -> usize {
        4
    }

    /// How many of their keys suit a sheet of A4.
    fn keys_per_page(&self) -> usize {
        6
    }
}

/// What a [`Printable`] can be asked to put into a [sentence](Printable::sentence).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// What the kind of puzzle is called.
    Name,
    /// The puzzle's level.
    Level,
    /// A way to start solving it.
    FirstHint,
    /// A hint for the step at which the easier techniques run out.
    StickingPoint,
    /// The level with its own name, where it has one besides its number.
    LevelTitle,
    /// One line that says what to do with the symbols of the legend, which follows it.
    Instruction,
}

// This method of a guide is here since it takes a `Printable`, which in turn gives a guide.
impl Guide {
    /// Shows `puzzle` beside its key, if it has one.
    pub fn with_example(mut self, puzzle: &dyn Printable) -> Self {
        self.example = match puzzle.key() {
            Ok(key) => Some([puzzle.figure(None), key]),
            Err(_) => None,
        };
        self
    }
}
