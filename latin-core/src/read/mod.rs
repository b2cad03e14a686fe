//! Reading puzzles from text: what every kind shares.
//!
//! Bytes are decoded into plain lines, wrappers such as CSV, JSON and links are opened, and each kind is then
//! asked whether a puzzle starts at the first line.

mod decode;
mod envelope;
mod json;
mod lines;
mod reader;
mod record;

pub use lines::{Lines, Readable, Reading};
pub use reader::Reader;
pub use record::{ParseError, Record};
