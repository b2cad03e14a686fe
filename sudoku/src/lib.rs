//! Read, solve, explain, grade and generate Sudoku, from 4x4 to 16x16.
//!
//! ```
//! use latin_sudoku::{Generator, Level, Position, Sudoku, Symmetry};
//!
//! let hard = Generator::builder(9, Level::Hard).symmetry(Symmetry::Rotational).build()?;
//! let text = hard.seeded(42).get(0)?.puzzle().to_string();
//!
//! let puzzle: Sudoku = text.parse()?;
//! println!("{:#}", puzzle.with_entries(&puzzle.solve()?));
//! assert_eq!(puzzle.grade()?.level(), Level::Hard);
//! for step in puzzle.steps()? {
//!     println!("{step}");
//! }
//! println!("{}", puzzle.hint(&Position::new(9)?)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Sudoku::solver`] is the longer form of each verb, and a [`Reader`] streams many puzzles.
//!
//! Killer, Jigsaw and Diagonal Sudoku and Windoku are a [`VariantSudoku`], which has the same verbs. A
//! [`VariantGenerator`] makes them.
//!
//! # Features
//! - `std` (default): reading from [`std::io`], links of f-puzzles, and choosing vector instructions at run time.
//!   Without it the crate needs only `alloc`, and a target with pointer-sized atomics.
//! - `serde`: saving puzzles, positions, steps, hints, grades and generated puzzles.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bits;
mod explainer;
mod figure;
mod generator;
mod puzzle;
mod read;
mod scale;
mod search;
mod setter;
mod variant;
mod words;
mod write;

pub use explainer::ExplainerRating;
pub use generator::{Generator, GeneratorBuilder};
pub use latin_core::{
    self, Alphabet, Budget, Candidate, Candidates, Cell, CellSet, Clue, Ending, Figure,
    GenerateError, Generated, Grade, Grid, GridError, Halt, Hint, House, HouseKind, Level,
    ParseError, Part, Position, Premise, Printable, Proof, Reader, Record, Scale, SolveError,
    Solver, Step, Symmetry, Technique, Transform, TransformError, Value, ValueSet, Verdict,
    Walkthrough, rand_core,
};
pub use puzzle::Sudoku;
pub use variant::{Cage, Variant, VariantBuilder, VariantError, VariantGenerator, VariantSudoku};

/// The messages of this crate, for a catalogue.
#[doc(hidden)]
pub const MESSAGES: [&[latin_core::message::Message]; 3] =
    [words::MESSAGES, variant::MESSAGES[0], variant::MESSAGES[1]];
