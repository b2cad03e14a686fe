//! Finding a Futoshiki in text: a game ID, a CSP-Rules call, janko.at's layout, or a drawing, whose signs may be
//! listed below it.
//!
//! Each form has a module that answers None if the text is not in that form, and otherwise fills in a `Draft`, which
//! ties every fault to its place in the text.

mod certainty;
mod draft;
mod drawing;
mod game_id;
mod janko;
mod line;
mod listed;
mod rules_call;
mod spaced;
#[cfg(test)]
mod testing;
mod token;
mod unread;

use core::str::FromStr;

use latin_core::read::Rule;
use latin_core::{Lines, ParseError, Readable, Reader, Reading};

use self::certainty::Certainty;
use self::line::starts_like_sudoku_line;
use crate::puzzle::Futoshiki;

fn read(lines: &Lines<'_>, certainty: Certainty) -> Option<Reading<Futoshiki>> {
    if starts_like_sudoku_line(lines.first()) && !lines.first().contains(':') {
        return None;
    }
    unread::refuse(lines)
        .or_else(|| game_id::read(lines, certainty))
        .or_else(|| rules_call::read(lines))
        .or_else(|| janko::read(lines))
        .or_else(|| drawing::read(lines, certainty))
}

impl Readable for Futoshiki {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        read(lines, Certainty::Known)
    }

    fn recognise(lines: &Lines<'_>) -> Option<Reading<Self>> {
        read(lines, Certainty::InDoubt)
    }

    fn lacks(&self, rule: Rule) -> bool {
        match rule {
            Rule::NoBoxes => false,
            // Text below a puzzle with signs may well speak of them.
            Rule::Signs => self.signs().next().is_none(),
            _ => true,
        }
    }
}

impl FromStr for Futoshiki {
    type Err = ParseError;

    /// Reads the one puzzle in `text`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::of_text(text).only()?.into_puzzle())
    }
}
