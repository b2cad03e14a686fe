//! What a renderer needs to know of a puzzle.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;

use super::Figure;
use crate::grid::Grid;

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

    /// The level as it is printed, such as `Hard`.
    fn level_name(&self) -> Option<String> {
        None
    }

    /// A row of the symbols, for a puzzle that may not show them all.
    fn legend(&self) -> Option<Figure> {
        None
    }

    /// A way to start solving it, in words.
    fn first_hint(&self) -> Option<String> {
        None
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

/// One picture of a solve, with the steps that it shows in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    figure: Figure,
    captions: Vec<String>,
}

impl Panel {
    /// A picture with a caption for each of its steps.
    pub fn new(figure: Figure, captions: impl IntoIterator<Item = String>) -> Self {
        Self {
            figure,
            captions: captions.into_iter().collect(),
        }
    }

    /// The picture.
    pub const fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The steps in words.
    pub fn captions(&self) -> &[String] {
        &self.captions
    }
}

/// The rules of a kind of puzzle, a small worked example, and tips from the most useful down.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Guide {
    rules: String,
    example: Option<[Figure; 2]>,
    tips: Vec<String>,
}

impl Guide {
    /// A guide that gives these rules.
    pub fn new(rules: impl Into<String>) -> Self {
        Self {
            rules: rules.into(),
            example: None,
            tips: Vec::new(),
        }
    }

    /// Shows `puzzle` beside its key, if it has one.
    pub fn with_example(mut self, puzzle: &dyn Printable) -> Self {
        self.example = match puzzle.key() {
            Ok(key) => Some([puzzle.figure(None), key]),
            Err(_) => None,
        };
        self
    }

    /// Adds tips. A page that is short of room leaves out the last.
    pub fn with_tips<S: Into<String>>(mut self, tips: impl IntoIterator<Item = S>) -> Self {
        self.tips.extend(tips.into_iter().map(Into::into));
        self
    }

    /// The rules.
    pub fn rules(&self) -> &str {
        &self.rules
    }

    /// The example, before and after.
    pub const fn example(&self) -> Option<&[Figure; 2]> {
        self.example.as_ref()
    }

    /// The tips.
    pub fn tips(&self) -> &[String] {
        &self.tips
    }
}
