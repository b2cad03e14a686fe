//! Reading puzzles from text.
//!
//! A [`Reader`] streams the puzzles of a file, each as a [`Record`] or a [`ParseError`]. It does what every kind
//! shares: it decodes the bytes into plain lines, and opens wrappers such as CSV, JSON and links. It then shows the
//! [`Lines`] ahead to a [`Readable`] kind, which answers with a [`Reading`] if a puzzle starts on the first of them.

mod decode;
mod envelope;
mod json;
mod lines;
mod reader;
mod record;

pub use lines::{Lines, Readable, Reading};
pub use reader::Reader;
pub use record::{ParseError, Record};
