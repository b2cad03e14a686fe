//! Making puzzles: fill a grid, then remove clues while the level's own solver still finishes.

mod batch;
mod carver;
mod clue;
mod error;
mod fill;
mod fingerprint;
mod generated;
mod grading;
mod second_answer;
mod square;
mod stream;
mod stripper;

pub use batch::{Distinct, Shortfall};
pub use carver::Carver;
pub use error::GenerateError;
pub use generated::Generated;
pub use stream::{Generate, Seeded};

#[cfg(test)]
mod tests;
