//! The puzzles that a pack is to leave out.

use std::collections::HashSet;

use latin_core::{Clues, Distinct, Grid, Puzzle};

use crate::kinds::AnyPuzzle;

/// The puzzles of a series' earlier volumes, which [`PackMaker::excluding`](super::PackMaker::excluding) leaves out.
#[derive(Clone, Debug, Default)]
pub struct Exclusions {
    /// Each with its answer, if it has exactly one.
    puzzles: Vec<(AnyPuzzle, Option<Grid>)>,
    clues: HashSet<Clues>,
    classes: HashSet<Clues>,
}

impl Exclusions {
    /// Leaves out nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle, which need not have exactly one answer.
    pub fn add(&mut self, puzzle: &AnyPuzzle) {
        self.clues.insert(puzzle.clues().clone());
        self.classes.insert(class_of(puzzle));
        self.puzzles.push((puzzle.clone(), puzzle.solve().ok()));
    }

    /// Whether `puzzle` is one of them.
    pub fn contains(&self, puzzle: &AnyPuzzle) -> bool {
        self.clues.contains(puzzle.clues())
    }

    /// Whether `puzzle` is one of them, or equivalent to one.
    pub fn contains_equivalent(&self, puzzle: &AnyPuzzle) -> bool {
        !self.is_empty() && self.classes.contains(&class_of(puzzle))
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    pub(super) const fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub(super) fn apply_to<I>(&self, distinct: &mut Distinct<I>) {
        for (puzzle, answer) in &self.puzzles {
            distinct.exclude(puzzle, answer.as_ref());
        }
    }
}

impl<'a> Extend<&'a AnyPuzzle> for Exclusions {
    fn extend<I: IntoIterator<Item = &'a AnyPuzzle>>(&mut self, puzzles: I) {
        for puzzle in puzzles {
            self.add(puzzle);
        }
    }
}

/// What `puzzle` shares with its equivalents. One that is too large for a canonical form stands for itself.
pub(super) fn class_of(puzzle: &AnyPuzzle) -> Clues {
    let canonical = puzzle.canonical_clues();
    canonical.unwrap_or_else(|| puzzle.clues().clone())
}
