//! Finding a Futoshiki in text: a game ID, a CSP-Rules call, or a drawing.

mod draft;
mod drawing;
mod game_id;
mod marks;
mod rules_call;
mod spaced;

use core::str::FromStr;

use latin_core::{Lines, ParseError, Readable, Reader, Reading};

use crate::puzzle::Futoshiki;

/// Whether the text is known to be a Futoshiki, or must show it by a sign or a title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Known,
    InDoubt,
}

fn read(lines: &Lines<'_>, kind: Kind) -> Option<Reading<Futoshiki>> {
    game_id::read(lines, kind)
        .or_else(|| rules_call::read(lines))
        .or_else(|| drawing::read(lines, kind))
}

impl Readable for Futoshiki {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        read(lines, Kind::Known)
    }

    fn recognise(lines: &Lines<'_>) -> Option<Reading<Self>> {
        read(lines, Kind::InDoubt)
    }
}

impl FromStr for Futoshiki {
    type Err = ParseError;

    /// Reads the one puzzle in `text`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::new(text).only()?.into_puzzle())
    }
}
