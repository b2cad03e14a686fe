//! The puzzles of a pack.

use std::collections::HashSet;
use std::fmt;

use latin_core::{Alphabet, Generated, Record, SolveError};

use super::MOST_PUZZLES;
use crate::VERSION;
use crate::kinds::AnyPuzzle;

/// The puzzles of a pack in their order, and a footer that says how to make them again.
///
/// `{}` writes them one a line, under the footer as a comment. That text can be read and printed again.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    entries: Vec<Entry>,
    /// The settings that made the puzzles, if they are new.
    settings: Vec<String>,
    seen: HashSet<AnyPuzzle>,
}

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "a selection seldom mixes the two"
)]
enum Entry {
    /// Its level may be of another scale than its kind's, and its answer is known.
    New(Generated<AnyPuzzle>),
    Own(AnyPuzzle, Alphabet),
}

/// Why a puzzle can't join a selection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectionError {
    /// It does not have exactly one answer.
    #[error(transparent)]
    Improper(#[from] SolveError),
    /// There are as many puzzles as a pack can hold.
    #[error("a pack can hold {MOST_PUZZLES} puzzles; split the input")]
    Full,
}

impl Selection {
    /// An empty selection, for the user's own puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle, to be printed in the symbols that it was read in. False if it is a repeat, and is left out.
    ///
    /// # Errors
    /// It does not have exactly one answer, or the pack is full.
    pub fn add(&mut self, record: &Record<AnyPuzzle>) -> Result<bool, SelectionError> {
        let puzzle = record.puzzle();
        puzzle.solve()?;
        if self.seen.contains(puzzle) {
            return Ok(false);
        }
        if self.entries.len() == MOST_PUZZLES {
            return Err(SelectionError::Full);
        }
        self.seen.insert(puzzle.clone());
        self.entries
            .push(Entry::Own(puzzle.clone(), record.alphabet()));
        Ok(true)
    }

    /// Orders the puzzles by the effort that they take, least first.
    pub fn sort_by_effort(&mut self) {
        self.entries
            .sort_by_cached_key(|entry| effort_rank(entry.puzzle()));
    }

    /// The puzzles in their order.
    pub fn puzzles(&self) -> impl Iterator<Item = &AnyPuzzle> {
        self.entries.iter().map(Entry::puzzle)
    }

    pub(super) fn of_new(puzzles: Vec<Generated<AnyPuzzle>>, settings: Vec<String>) -> Self {
        let seen = puzzles.iter().map(|made| made.puzzle().clone()).collect();
        Self {
            entries: puzzles.into_iter().map(Entry::New).collect(),
            settings,
            seen,
        }
    }

    pub(super) fn footer(&self) -> String {
        let mut parts = self.settings.clone();
        parts.push(format!("latin {VERSION}"));
        parts.join(" · ")
    }

    #[cfg(feature = "pdf")]
    pub(super) fn printables(&self) -> Vec<Box<dyn latin_core::Printable + '_>> {
        let mut printables: Vec<Box<dyn latin_core::Printable>> = Vec::new();
        for entry in &self.entries {
            printables.push(match entry {
                Entry::New(made) => Box::new(made.clone()),
                Entry::Own(puzzle, alphabet) => puzzle.printable_in(*alphabet),
            });
        }
        printables
    }
}

impl Entry {
    const fn puzzle(&self) -> &AnyPuzzle {
        match self {
            Self::New(made) => made.puzzle(),
            Self::Own(puzzle, _) => puzzle,
        }
    }
}

/// Sorts as the effort does, since the bits of a positive number rise with it. One that is out of budget goes last.
pub(super) fn effort_rank(puzzle: &AnyPuzzle) -> u64 {
    puzzle.effort().map_or(u64::MAX, f64::to_bits)
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# {}", self.footer())?;
        for entry in &self.entries {
            match entry {
                Entry::New(made) => writeln!(f, "{}", made.puzzle())?,
                Entry::Own(puzzle, alphabet) => writeln!(f, "{}", puzzle.in_alphabet(*alphabet))?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_in_other_symbols_is_left_out_and_an_improper_puzzle_refused() {
        let text = "..212..41..334..\n11..............\n";
        let mut records = AnyPuzzle::read_all(text.as_bytes(), None).map(Result::unwrap);
        let (proper, clashing) = (records.next().unwrap(), records.next().unwrap());

        let mut selection = Selection::new();
        assert_eq!(
            selection.add(&proper.clone().with_alphabet(Alphabet::Letters)),
            Ok(true)
        );
        assert_eq!(selection.add(&proper), Ok(false));
        assert!(matches!(
            selection.add(&clashing),
            Err(SelectionError::Improper(_))
        ));
        assert_eq!(
            selection.to_string(),
            format!("# latin {VERSION}\n..BAB..DA..CCD..\n")
        );
    }
}
