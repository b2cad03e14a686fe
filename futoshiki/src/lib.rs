//! Read, solve, explain, grade and generate Futoshiki, from 4x4 to 9x9.
//!
//! ```
//! use latin_futoshiki::{Futoshiki, Generator, Level, Position};
//!
//! let medium = Generator::builder(5, Level::Medium).build()?;
//! let text = medium.seeded(42).get(0)?.puzzle().to_string();
//!
//! let puzzle: Futoshiki = text.parse()?;
//! println!("{:#}", puzzle.with_entries(&puzzle.solve()?));
//! assert_eq!(puzzle.grade()?.level(), Level::Medium);
//! for step in puzzle.walkthrough()?.steps() {
//!     println!("{step}");
//! }
//! println!("{}", puzzle.hint(&Position::new(5)?)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Futoshiki::solver`] is the longer form of each verb, and a [`Reader`] streams many puzzles.
//!
//! # Features
//! - `std` (default): reading from [`std::io`].
//!   Without it the crate needs only `alloc`, and a target with pointer-sized atomics.
//! - `serde`: saving puzzles, positions, steps, hints, grades and generated puzzles.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod figure;
mod generator;
mod puzzle;
mod reach;
mod read;
mod scale;
mod setter;
mod side;
mod sign;
mod size;
mod technique;
mod words;
mod write;

pub use generator::{Generator, GeneratorBuilder};
pub use latin_core::{
    self, Budget, Candidate, Candidates, Cell, CellSet, Clue, Ending, Figure, GenerateError,
    Generated, Grade, Grid, GridError, Halt, Hint, House, Level, ParseError, Part, Position,
    Premise, Printable, Proof, Reader, Record, Scale, SolveError, Solver, Step, Symmetry,
    Technique, Transform, TransformError, Value, ValueSet, Verdict, Walkthrough, rand_core,
};
pub use puzzle::Futoshiki;
pub use sign::{Sign, SignError};

/// The messages of this crate, for a catalogue.
#[doc(hidden)]
pub const MESSAGES: [&[latin_core::message::Message]; 2] = [words::MESSAGES, &[sign::SMALLER_THAN]];
