//! The text ahead, as a kind of puzzle sees it.

use alloc::string::ToString;
use core::cell::Cell;
use core::fmt::Display;

use super::{ParseError, Record};
use crate::solver::Puzzle;

/// The most lines that one puzzle can take up.
const MOST_LINES: usize = 1000;

/// A kind of puzzle that a [`Reader`](super::Reader) can find in text.
pub trait Readable: Puzzle + Sized {
    /// Reads the puzzle, whole or damaged, that starts on the first of `lines`. None if none starts there.
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>>;

    /// As [`read`](Self::read), but leaves alone text that could be another kind's.
    fn recognise(lines: &Lines<'_>) -> Option<Reading<Self>> {
        Self::read(lines)
    }
}

/// The decoded lines from where a puzzle may start. A place in them is named by a slice of a line.
#[derive(Debug)]
pub struct Lines<'a> {
    /// Whole lines, each with its line feed.
    text: &'a str,
    first: &'a str,
    /// The line and column at which `text` starts.
    origin: (usize, usize),
    /// Whether a reader looked past the end, and so must be asked again once there is more.
    pub(super) ran_dry: Cell<bool>,
}

impl<'a> Lines<'a> {
    #[inline]
    pub(super) fn new(text: &'a str, first_length: usize, origin: (usize, usize)) -> Self {
        Self {
            text,
            first: &text[..first_length],
            origin,
            ran_dry: Cell::new(false),
        }
    }

    /// The first line, or what is left of it after an earlier puzzle.
    #[inline]
    pub const fn first(&self) -> &'a str {
        self.first
    }

    /// The lines after the one that `slice` is part of.
    pub fn after(&self, slice: &str) -> impl Iterator<Item = &'a str> + Clone {
        let end = self.offset(slice) + slice.len();
        let from = self
            .text
            .get(end.max(self.first.len())..)
            .unwrap_or_default();
        let mut lines = from.split_terminator('\n').skip(1);
        let next = move || {
            lines.next().or_else(|| {
                self.ran_dry.set(true);
                None
            })
        };
        core::iter::from_fn(next).take(MOST_LINES)
    }

    /// `line`, and the lines after it.
    pub fn from(&self, line: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        core::iter::once(line).chain(self.after(line))
    }

    /// A fault at the start of `slice`.
    pub fn fault(&self, slice: &str, cause: impl Display) -> ParseError {
        let (line, column) = self.place(slice);
        ParseError::new(line, column, &cause.to_string())
    }

    /// The result of reading the text up to the end of `last`.
    #[inline]
    pub fn through<P>(&self, last: &str, result: Result<Record<P>, ParseError>) -> Reading<P> {
        Reading {
            length: self.offset(last) + last.len(),
            result,
        }
    }

    /// The line and column of the start of `slice`.
    pub(super) fn place(&self, slice: &str) -> (usize, usize) {
        moved(
            self.origin,
            self.text.get(..self.offset(slice)).unwrap_or_default(),
        )
    }

    /// Where `slice` starts in the text; 0 if it is no part of it.
    #[inline]
    fn offset(&self, slice: &str) -> usize {
        let offset = slice
            .as_ptr()
            .addr()
            .wrapping_sub(self.text.as_ptr().addr());
        if offset <= self.text.len().saturating_sub(slice.len()) {
            offset
        } else {
            0
        }
    }
}

/// The line and column that follow `passed`.
pub(super) fn moved((line, column): (usize, usize), passed: &str) -> (usize, usize) {
    match passed.rsplit_once('\n') {
        Some((whole, last)) => (
            line + 1 + whole.matches('\n').count(),
            1 + last.chars().count(),
        ),
        None => (line, column + passed.chars().count()),
    }
}

/// A puzzle or a fault, and how much text it took up. [`Lines::through`] makes one.
#[derive(Debug)]
pub struct Reading<P> {
    pub(super) length: usize,
    pub(super) result: Result<Record<P>, ParseError>,
}

impl<P> Reading<P> {
    /// The same reading with the puzzle as another type.
    #[inline]
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Reading<Q> {
        Reading {
            length: self.length,
            result: self.result.map(|record| record.map(convert)),
        }
    }
}
