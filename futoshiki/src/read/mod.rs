//! Finding a Futoshiki in text: a game ID, a CSP-Rules call, or a drawing.
//!
//! Each form has a module that answers None if the text is not in that form, and otherwise fills in a `Draft`, which
//! ties every fault to its place in the text.

mod certainty;
mod draft;
mod drawing;
mod game_id;
mod line;
mod rules_call;
mod spaced;
#[cfg(test)]
mod testing;
mod token;

use core::str::FromStr;

use latin_core::{Lines, ParseError, Readable, Reader, Reading};

use self::certainty::Certainty;
use crate::puzzle::Futoshiki;

fn read(lines: &Lines<'_>, certainty: Certainty) -> Option<Reading<Futoshiki>> {
    game_id::read(lines, certainty)
        .or_else(|| rules_call::read(lines))
        .or_else(|| drawing::read(lines, certainty))
}

impl Readable for Futoshiki {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        read(lines, Certainty::Known)
    }

    fn recognise(lines: &Lines<'_>) -> Option<Reading<Self>> {
        read(lines, Certainty::InDoubt)
    }
}

impl FromStr for Futoshiki {
    type Err = ParseError;

    /// Reads the one puzzle in `text`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::new(text).only()?.into_puzzle())
    }
}
