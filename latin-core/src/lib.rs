//! The engine of the Latin puzzle crates. It knows no puzzle by name.
//!
//! For Sudoku, Futoshiki or children's grids, start from that crate, or from `latin-puzzles` for all three. This
//! page has the types that an app meets, and those crates re-export the common ones.
//!
//! A puzzle is a [`Layout`] with givens and further rules ([`Clues`]). A [`Scale`] ranks [`Technique`]s, a [`Solver`]
//! follows it, and every [`Step`] carries premises that [`Candidates::prove`] checks.
//!
//! ```
//! use latin_core::{Clues, Layout, Level, Scale, Solver, Technique};
//!
//! let layout = Layout::builder(4).boxes(2, 2).build()?;
//! let clues = Clues::new(layout, "1..4 .4.. ..4. 4..2".parse()?)?;
//! let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
//!
//! for step in Solver::new(&clues, &scale).steps()? {
//!     println!("{step}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Look in |
//! |---|---|
//! | Add a technique, a rule, a scale or a kind of puzzle | [`extend`] |
//! | Draw puzzles and steps with a renderer of your own | [`draw`] |
//! | Read sentences as data, or show them in another language | [`message`] |
//! | Read many puzzles from a file | [`read`] |
//! | Measure how hard a puzzle is for a person | [`measure`] |
//!
//! # Features
//! - `std` (default): reading puzzles from [`std::io`].
//!   Without it the crate needs only `alloc`, and a target with pointer-sized atomics.
//! - `serde`: saving grids, positions, steps, hints, grades and generated puzzles.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[doc(hidden)]
pub mod backports;
mod board;
mod budget;
pub mod draw;
mod equivalence;
pub mod extend;
mod generate;
mod grid;
mod illustrate;
#[doc(hidden)]
pub mod lanes;
pub mod measure;
pub mod message;
pub mod read;
mod scale;
mod search;
mod setter;
mod shortcuts;
mod solver;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod technique;
#[cfg(test)]
mod testing;

pub use board::Conflict;
pub use budget::{Budget, Halt};
pub use equivalence::{Group, Transform, TransformError};
pub use generate::{Distinct, Generate, GenerateError, Generated, Seeded, Shortfall};
pub use grid::{
    Alphabet, Candidate, Cell, CellSet, Cells, Clue, Clues, Grid, GridError, House, HouseKind,
    Layout, MAX_SIZE, NameError, Notation, Position, Symmetry, Value, ValueSet, Values,
    size_with_article,
};
pub use message::Sentence;
pub use rand_core;
pub use scale::{Level, Scale, ScaleError};
pub use setter::{Editable, Solutions};
#[doc(no_inline)]
pub use shortcuts::*;
pub use solver::{
    Ending, Grade, Hint, MoveVerdict, Practice, Puzzle, SolveError, Solver, Steps, Verdict,
    Walkthrough,
};
pub use step::{Candidates, Link, Node, Part, Premise, Proof, Step};
pub use technique::Technique;

/// The messages of this crate, for a catalogue. The techniques' names and summaries are not among them.
#[doc(hidden)]
pub const MESSAGES: [&[message::Message]; 5] = [
    step::words::MESSAGES,
    technique::words::MESSAGES,
    solver::words::MESSAGES,
    scale::words::MESSAGES,
    illustrate::words::MESSAGES,
];
