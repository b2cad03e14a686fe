//! A puzzle that is being read, with faults tied to places in the text.

use core::fmt::Display;

use latin_core::{Cell, Lines, ParseError, Record, Value};

use super::marks::{Mark, Meaning};
use crate::puzzle::Futoshiki;
use crate::sign::{Sign, neighbour};

pub(super) type Outcome = Result<Record<Futoshiki>, ParseError>;

pub(super) struct Draft<'a> {
    lines: &'a Lines<'a>,
    puzzle: Futoshiki,
}

impl<'a> Draft<'a> {
    pub(super) fn new(lines: &'a Lines<'a>, size: usize, at: &str) -> Result<Self, ParseError> {
        Ok(Self {
            lines,
            puzzle: Futoshiki::new(size).map_err(|fault| lines.fault(at, fault))?,
        })
    }

    pub(super) fn fault(&self, at: &str, cause: impl Display) -> ParseError {
        self.lines.fault(at, cause)
    }

    /// Gives `cell` the number that `digits` spell. Zero leaves it empty.
    pub(super) fn give(&mut self, cell: Cell, digits: &str) -> Result<(), ParseError> {
        let size = self.puzzle.size();
        let number = digits.parse().ok().filter(|&number| number <= size);
        number
            .and_then(|number| self.puzzle.set(cell, Value::new(number)).ok())
            .ok_or_else(|| {
                let cause = format_args!(
                    "{cell} holds {digits:.12}, but a {size}x{size} grid takes 1 to {size}"
                );
                self.fault(digits, cause)
            })
    }

    /// Adds the sign to the right of `cell`.
    pub(super) fn sign_beside(&mut self, cell: Cell, mark: &Mark<'_>) -> Result<(), ParseError> {
        match mark.meaning {
            Meaning::Sign {
                is_first_larger,
                is_upright: false,
            } => self.sign(cell, (0, 1), is_first_larger, mark.text),
            _ => Err(self.fault(
                mark.text,
                format_args!("the sign beside {cell} must be < or >"),
            )),
        }
    }

    /// Adds the sign written `at`, on one `side` of `cell`.
    pub(super) fn sign(
        &mut self,
        cell: Cell,
        side: (isize, isize),
        is_larger: bool,
        at: &str,
    ) -> Result<(), ParseError> {
        let other = neighbour(cell, side, self.puzzle.size()).ok_or_else(|| {
            self.fault(at, format_args!("the sign at {cell} points off the grid"))
        })?;
        let sign = if is_larger {
            Sign::new(other, cell)
        } else {
            Sign::new(cell, other)
        };
        if self
            .puzzle
            .sign_between(cell, other)
            .is_some_and(|earlier| earlier != sign)
        {
            return Err(self.fault(
                at,
                format_args!("{other} and {cell} are each marked larger than the other"),
            ));
        }
        self.puzzle
            .set_sign(sign)
            .map_err(|fault| self.fault(at, fault))
    }

    pub(super) fn finish(self) -> Record<Futoshiki> {
        Record::new(self.puzzle)
    }
}
