//! Reading puzzles from text.
//!
//! A [`Reader`] streams the puzzles of a file, each as a [`Record`] or a [`ParseError`]. It does what every kind
//! shares:
//!
//! - It decodes the bytes into plain lines.
//! - It parses JSON, CSV and links, and tells which field is the puzzle and which are its answer or a player's work.
//! - It shows other text, as [`Lines`], to a [`Readable`] kind. That answers with a [`Reading`] if a puzzle starts on
//!   the first of them.
//! - It refuses a puzzle that [lacks](Readable::lacks) a [`Rule`] which the text round it names or lists, unless the
//!   kind can [add](Readable::with_rule) the rule.

mod bare_list;
mod cursor;
mod data;
mod decoder;
mod entry;
mod finding;
mod last_puzzle;
mod lines;
mod place;
mod plain;
mod reader;
mod record;
mod role;
mod rule;
mod source;
mod splitter;
#[cfg(test)]
mod testing;

pub use lines::{Lines, Readable, Reading};
pub use reader::Reader;
pub use record::{ParseError, Record};
pub use rule::Rule;
