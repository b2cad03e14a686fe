//! Making puzzles: fill a grid, then remove clues while the level's own solver still finishes.
//!
//! 1. `fill` draws a full grid for any layout, and `square` draws a uniformly random Latin square.
//! 2. `carver` turns that grid into a puzzle. It starts a `draft` with every clue, and drops the
//!    spare ones by `halving`. Where that may leave some, `stepwise` goes over the rest.
//!    If the puzzle is then too easy, an `exchange` of givens may make it hard enough.
//!    For a fixed number or pattern of `givens` it hands over to `exact`, which may take a `walk`.
//! 3. `stream` repeats such attempts until one succeeds, and numbers the puzzles of a seed.
//!    `distinct` skips their repeats.

mod carver;
mod clue;
mod deducer;
mod distinct;
mod draft;
mod error;
mod exact;
mod exchange;
mod fill;
mod fingerprint;
mod generated;
mod givens;
mod grading;
mod halving;
mod second_answer;
mod settings;
mod shortfall;
mod square;
mod stepwise;
mod stream;
mod walk;

pub use carver::Carver;
pub use distinct::Distinct;
pub use error::GenerateError;
pub use generated::Generated;
pub use givens::Givens;
pub use shortfall::Shortfall;
pub use stream::{Generate, Seeded};

#[cfg(test)]
mod tests;
