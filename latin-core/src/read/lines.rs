//! The text ahead, as a kind of puzzle sees it.

use alloc::string::ToString;
use core::cell::Cell;
use core::fmt::Display;

use super::place::Place;
use super::{ParseError, Record, Rule};
use crate::grid::Grid;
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

    /// Whether this puzzle lacks `rule`, which the text round it names or lists. If so, the reader refuses the
    /// puzzle. By default no puzzle is refused.
    fn lacks(&self, rule: Rule) -> bool {
        let _ = rule;
        false
    }

    /// The same puzzle with `rule`, if the rule's name is all that it takes, as with diagonals.
    ///
    /// The reader gives that in place of a puzzle that lacks the rule, provided that it has exactly one answer.
    fn with_rule(&self, rule: Rule) -> Option<Self> {
        let _ = rule;
        None
    }

    /// The puzzle that a line of 81 bare cells is, if that needs no look at any other line. It lets a long list be read faster.
    #[doc(hidden)]
    fn of_bare_nine_by_nine(givens: Grid) -> Option<Self> {
        let _ = givens;
        None
    }
}

/// The decoded lines from where a puzzle may start. A place in them is named by a slice of a line.
#[derive(Debug)]
pub struct Lines<'a> {
    /// Whole lines, each with its line feed.
    text: &'a str,
    first: &'a str,
    /// Whether the first line is known to hold nothing but digits and dots. The cursor sets it, since it would
    /// otherwise ask twice of every line.
    pub(super) is_first_bare: bool,
    /// Where `text` starts.
    origin: Place,
    pub(super) shortage: Cell<Shortage>,
}

/// Whether a reader has looked past the last line, and so must be asked again once there are more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shortage {
    None,
    /// More text could add to the result, but a writer that has paused is not waited for.
    Unlikely,
    /// More lines could change the reading.
    Possible,
    /// A bracket or a quote is still open.
    Certain,
}

impl<'a> Lines<'a> {
    #[inline]
    pub(super) fn new(text: &'a str, first_length: usize, origin: Place) -> Self {
        Self {
            text,
            first: &text[..first_length],
            is_first_bare: false,
            origin,
            shortage: Cell::new(Shortage::None),
        }
    }

    /// The lines of `text`, which stands at `origin`.
    pub(super) fn of(text: &'a str, origin: Place) -> Self {
        Self::new(text, text.find('\n').unwrap_or(text.len()), origin)
    }

    /// Every line, with its line feed.
    #[inline]
    pub(super) const fn text(&self) -> &'a str {
        self.text
    }

    /// Whether the first line is whole, and not what is left of one.
    #[inline]
    pub(super) const fn starts_line(&self) -> bool {
        self.origin.column == 1
    }

    pub(super) fn fall_short(&self, shortage: Shortage) {
        self.shortage.set(self.shortage.get().max(shortage));
    }

    /// Reads as `P` does from the start of `line`, which is all of a line or the end of one.
    pub(super) fn read_from<P: Readable>(&self, line: &'a str) -> Option<Reading<P>> {
        let offset = self.offset(line);
        let later = Self::new(&self.text[offset..], line.len(), self.place(line));
        let reading = P::read(&later);
        self.fall_short(later.shortage.get());
        reading.map(|reading| Reading {
            length: offset + reading.length,
            ..reading
        })
    }

    /// Reads as `P` does, as if there were no text but `slice`.
    pub(super) fn read_only<P: Readable>(&self, slice: &str) -> Option<Reading<P>> {
        P::read(&Lines::of(slice, self.place(slice)))
    }

    /// The first line, or what is left of it after an earlier puzzle.
    #[inline]
    pub const fn first(&self) -> &'a str {
        self.first
    }

    /// The lines after the one that `slice` is part of.
    pub fn after(&self, slice: &str) -> impl Iterator<Item = &'a str> + Clone {
        self.after_or(slice, Shortage::Possible)
    }

    /// The same, for a puzzle that is most likely whole without them. A stream that pauses there gets its result.
    #[doc(hidden)]
    pub fn at_hand_after(&self, slice: &str) -> impl Iterator<Item = &'a str> + Clone {
        self.after_or(slice, Shortage::Unlikely)
    }

    fn after_or(&self, slice: &str, shortage: Shortage) -> impl Iterator<Item = &'a str> + Clone {
        let end = self.offset(slice) + slice.len();
        let from = self
            .text
            .get(end.max(self.first.len())..)
            .unwrap_or_default();
        let mut lines = from.split_terminator('\n').skip(1);
        let next = move || {
            lines.next().or_else(|| {
                self.fall_short(shortage);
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
        ParseError::new(self.place(slice), &cause.to_string())
    }

    /// The result of reading the text up to the end of `last`.
    #[inline]
    pub fn through<P>(&self, last: &str, result: Result<Record<P>, ParseError>) -> Reading<P> {
        Reading {
            length: self.end_of(last),
            is_whole: false,
            result,
        }
    }

    /// The place of the start of `slice`.
    pub(super) fn place(&self, slice: &str) -> Place {
        self.origin
            .after(self.text.get(..self.offset(slice)).unwrap_or_default())
    }

    /// Where `slice` ends in the text.
    #[inline]
    pub(super) fn end_of(&self, slice: &str) -> usize {
        self.offset(slice) + slice.len()
    }

    /// Where `slice` starts in the text; 0 if it is no part of it.
    #[inline]
    pub(super) fn offset(&self, slice: &str) -> usize {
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

/// A puzzle or a fault, and how much text it took up. [`Lines::through`] makes one.
#[derive(Debug)]
pub struct Reading<P> {
    pub(super) length: usize,
    pub(super) is_whole: bool,
    pub(super) result: Result<Record<P>, ParseError>,
}

impl<P> Reading<P> {
    /// Says that a damaged puzzle has all its lines. Its fault is then reported after the next blank line, though a
    /// stream has no more for now. Otherwise that line could be a gap within the puzzle.
    #[must_use]
    pub fn whole(self) -> Self {
        Self {
            is_whole: true,
            ..self
        }
    }

    /// The same reading with the puzzle as another type.
    #[inline]
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Reading<Q> {
        Reading {
            length: self.length,
            is_whole: self.is_whole,
            result: self.result.map(|record| record.map(convert)),
        }
    }

    /// The same, where the puzzle may turn out to be a fault.
    #[doc(hidden)]
    pub fn try_map<Q>(self, convert: impl FnOnce(P) -> Result<Q, ParseError>) -> Reading<Q> {
        Reading {
            length: self.length,
            is_whole: self.is_whole,
            result: self.result.and_then(|record| record.try_map(convert)),
        }
    }
}
