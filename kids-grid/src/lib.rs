//! Latin squares for children of six to eight: five levels, pictures, and hints in a child's words.
//!
//! ```
//! use latin_kids_grid::{Generator, KidsGrid, KidsLevel, Position};
//!
//! let animals = Generator::builder(KidsLevel::AnimalRows).build()?;
//! let text = animals.seeded(42).get(0)?.puzzle().to_string();
//!
//! let puzzle: KidsGrid = text.parse()?;
//! println!("{:#}", puzzle.with_entries(&puzzle.solve()?));
//! assert_eq!(KidsLevel::of(&puzzle.grade()?), Some(KidsLevel::AnimalRows));
//! for step in puzzle.steps()? {
//!     println!("{step}");
//! }
//! println!("{}", puzzle.hint(&Position::new(4)?)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game also needs [`KidsGrid::judge`] and [`KidsGrid::accepts`].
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
mod game;
mod generator;
mod level;
mod narrator;
mod phrases;
mod picture;
mod puzzle;
mod read;
mod scale;
mod setter;
mod theme;
mod words;
mod write;

pub use game::Judgement;
pub use generator::{Generator, GeneratorBuilder};
pub use latin_core::{
    self, Budget, Candidate, Candidates, Cell, CellSet, Clue, Ending, Figure, GenerateError,
    Generated, Grade, Grid, GridError, Halt, Hint, House, Level, ParseError, Part, Position,
    Premise, Printable, Proof, Reader, Record, Scale, SolveError, Solver, Step, Symmetry,
    Technique, Transform, TransformError, Value, ValueSet, Verdict, Walkthrough, rand_core,
};
pub use level::KidsLevel;
pub use picture::Picture;
pub use puzzle::KidsGrid;
pub use theme::{Theme, ThemeError};

/// The messages of this crate, for a catalogue.
#[doc(hidden)]
pub const MESSAGES: &[latin_core::message::Message] = words::MESSAGES;
