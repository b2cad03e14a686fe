//! A puzzle that is being read, with faults tied to places in the text.
//!
//! Each method takes the slice of the text that it acts on, often named `at`, so that an error can point there.

use core::fmt::Display;

use latin_core::{Cell, Lines, ParseError, Record, Value, size_with_article};

use super::token::{Meaning, Token};
use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::sign::{End, Sign};

pub(super) type Outcome = Result<Record<Futoshiki>, ParseError>;

pub(super) struct Draft<'a> {
    lines: &'a Lines<'a>,
    puzzle: Futoshiki,
}

impl<'a> Draft<'a> {
    pub(super) fn new(lines: &'a Lines<'a>, size: usize, at: &str) -> Result<Self, ParseError> {
        let puzzle = Futoshiki::new(size).map_err(|fault| lines.fault(at, fault))?;
        Ok(Self { lines, puzzle })
    }

    pub(super) fn fault(&self, at: &str, cause: impl Display) -> ParseError {
        self.lines.fault(at, cause)
    }

    /// Gives `cell` the number that `digits` spell. Zero leaves it empty.
    pub(super) fn add_given(&mut self, cell: Cell, digits: &str) -> Result<(), ParseError> {
        let size = self.puzzle.size();
        if let Ok(number) = digits.parse()
            && number <= size
            && self.puzzle.set(cell, Value::new(number)).is_ok()
        {
            return Ok(());
        }
        let cause = format_args!(
            "{cell} holds {digits:.12}, but {a_size} grid takes 1 to {size}",
            a_size = size_with_article(size)
        );
        Err(self.fault(digits, cause))
    }

    /// Adds the sign that `token` draws to the right of `cell`.
    pub(super) fn add_sign_to_right(
        &mut self,
        cell: Cell,
        token: &Token<'_>,
    ) -> Result<(), ParseError> {
        if let Meaning::SidewaysSign(end) = token.meaning {
            self.add_sign(cell, Side::Right, end, token.text)
        } else {
            let cause = format_args!("the sign beside {cell} must be < or >");
            Err(self.fault(token.text, cause))
        }
    }

    /// Adds a sign on one `side` of `cell`, with that `end` towards the cell.
    pub(super) fn add_sign(
        &mut self,
        cell: Cell,
        side: Side,
        end: End,
        at: &str,
    ) -> Result<(), ParseError> {
        let Some(other) = side.neighbour(cell, self.puzzle.size()) else {
            return Err(self.fault(at, format_args!("the sign at {cell} points off the grid")));
        };
        let sign = Sign::with_end(cell, end, other);
        if self.puzzle.sign_between(cell, other) == Some(sign.reversed()) {
            let cause = format_args!("{other} and {cell} are each marked larger than the other");
            return Err(self.fault(at, cause));
        }
        self.puzzle
            .set_sign(sign)
            .map_err(|fault| self.fault(at, fault))
    }

    pub(super) fn finish(self) -> Record<Futoshiki> {
        Record::new(self.puzzle)
    }
}
