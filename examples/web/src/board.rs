//! A puzzle with a player's entries.

use latin_puzzles::latin_core::Reader;
use latin_puzzles::{Alphabet, AnyPuzzle, Figure, Grid, GridError, Position, Printable, Solver};
use serde::{Deserialize, Serialize};

use crate::Fallible;

pub(crate) struct Board {
    pub(crate) puzzle: AnyPuzzle,
    /// The player's entries, without the givens.
    pub(crate) position: Position,
    /// The symbols that the puzzle was read in. It is saved and copied in those, but drawn in the standard ones.
    pub(crate) alphabet: Alphabet,
}

/// A board as the page keeps it between requests and between visits. This side keeps nothing.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Saved {
    puzzle: String,
    entries: Option<Grid>,
}

impl Board {
    pub(crate) fn new(puzzle: AnyPuzzle) -> Result<Self, GridError> {
        Ok(Self {
            position: Position::new(puzzle.size())?,
            puzzle,
            alphabet: Alphabet::Standard,
        })
    }

    /// The board that `text` holds, and any remark on how it was read.
    pub(crate) fn read(text: &str) -> Fallible<(Self, String)> {
        let record = Reader::<AnyPuzzle>::of_text(text).only()?;
        let mut board = Self::new(record.puzzle().clone())?;
        board.alphabet = record.alphabet();
        if let Some(position) = record.position() {
            board.write_in(position.entries())?;
        }
        let note = record.note().unwrap_or_default();
        Ok((board, note.into()))
    }

    pub(crate) fn restore(saved: &Saved) -> Fallible<Self> {
        let (mut board, _note) = Self::read(&saved.puzzle)?;
        if let Some(entries) = &saved.entries {
            board.write_in(entries)?;
        }
        Ok(board)
    }

    pub(crate) fn save(&self) -> Saved {
        Saved {
            puzzle: self.puzzle.in_alphabet(self.alphabet).to_string(),
            entries: Some(self.position.entries().clone()),
        }
    }

    /// Makes entries of the values of `grid`, except in the cells that have a given.
    pub(crate) fn write_in(&mut self, grid: &Grid) -> Result<(), GridError> {
        for entry in grid.filled() {
            if self.puzzle.givens().get(entry.cell()).is_none() {
                self.position.set(entry.cell(), Some(entry.value()))?;
            }
        }
        Ok(())
    }

    /// The puzzle with the entries as further givens.
    pub(crate) fn filled(&self) -> AnyPuzzle {
        self.puzzle.with_entries(self.position.entries())
    }

    /// A solver that starts from the entries.
    pub(crate) fn solver(&self) -> Result<Solver<'_>, GridError> {
        self.puzzle.solver().starting_from(&self.position)
    }

    pub(crate) fn figure(&self) -> Figure {
        self.puzzle.figure(Some(self.position.entries()))
    }
}
