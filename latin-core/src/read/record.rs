//! What reading gives: a puzzle with what its text said of it, or the place and cause of a fault.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::convert::Infallible;

use super::place::Place;
use crate::grid::{Alphabet, Position};

pub(super) type Outcome<P> = Result<Record<P>, ParseError>;

/// A puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Record<P> {
    puzzle: P,
    /// Boxed, since few records have one and every record is moved several times.
    position: Option<Box<Position>>,
    alphabet: Alphabet,
    note: Option<String>,
    pub(super) line: usize,
}

impl<P> Record<P> {
    /// A record of `puzzle` alone.
    #[inline]
    pub const fn new(puzzle: P) -> Self {
        Self {
            puzzle,
            position: None,
            alphabet: Alphabet::Standard,
            note: None,
            line: 1,
        }
    }

    /// Adds a player's entries and marks.
    pub fn with_position(self, position: Position) -> Self {
        Self {
            position: Some(Box::new(position)),
            ..self
        }
    }

    /// Says which symbols the text used.
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Says which of two readings was taken.
    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self {
            note: Some(note.into()),
            ..self
        }
    }

    /// As [`with_note`](Self::with_note), but keeps an earlier note too.
    pub(super) fn with_further_note(self, note: &str) -> Self {
        match &self.note {
            Some(earlier) if earlier == note => self,
            Some(earlier) => {
                let both = format!("{earlier}; {note}");
                self.with_note(both)
            }
            None => self.with_note(note),
        }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> P {
        self.puzzle
    }

    /// The player's entries and marks, if the text tells them from the givens.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_deref()
    }

    /// The symbols that the text used, for writing an answer back in them.
    pub const fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Which reading was taken, where the text allows two. Show it to the user.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// The line on which the puzzle starts, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The same record with the puzzle as another type.
    #[inline]
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Record<Q> {
        let Ok(record) = self.try_map(|puzzle| Ok::<Q, Infallible>(convert(puzzle)));
        record
    }

    #[inline]
    pub(super) fn try_map<Q, E>(
        self,
        convert: impl FnOnce(P) -> Result<Q, E>,
    ) -> Result<Record<Q>, E> {
        let Self {
            puzzle,
            position,
            alphabet,
            note,
            line,
        } = self;
        Ok(Record {
            puzzle: convert(puzzle)?,
            position,
            alphabet,
            note,
            line,
        })
    }
}

/// Text that is no puzzle, or a damaged one. The message holds no control character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ParseError {
    line: usize,
    column: usize,
    cause: String,
}

impl ParseError {
    pub(super) fn new(Place { line, column }: Place, cause: &str) -> Self {
        Self {
            line,
            column,
            cause: cause.replace(char::is_control, "\u{fffd}"),
        }
    }

    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, and the likely remedy.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
