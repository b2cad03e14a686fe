//! The engine of the Latin puzzle crates. It knows no puzzle by name.
//!
//! A puzzle is a [`Layout`] with givens and relations ([`Clues`]). A [`Scale`] ranks [`Technique`]s, a [`Solver`]
//! follows it, and every [`Step`] carries premises that [`Candidates::prove`] checks. A [`Carver`] makes puzzles of an
//! exact level, and a [`Figure`] draws them. For Sudoku, Futoshiki or children's grids, start from that crate.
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
//! # Features
//! - `std` (default): reading puzzles from [`std::io`]. Without it the crate needs only `alloc`.
//! - `serde`: saving grids, positions, steps and grades.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod budget;
mod draw;
mod generate;
mod grid;
mod illustrate;
mod measure;
mod scale;
mod search;
mod solver;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod technique;
#[cfg(test)]
mod testing;
mod text;

pub use board::{Conflict, View};
pub use budget::{Budget, Halt, Meter};
pub use draw::{Figure, Guide, Ink, Lattice, Panel, Path, Point, Printable, Role, Segment, Shape};
pub use generate::{Carver, Distinct, Generate, GenerateError, Generated, Seeded, Shortfall};
pub use grid::{
    Alphabet, Candidate, Cell, CellSet, Cells, Clues, Comparison, Grid, GridError, House,
    HouseKind, Layout, LayoutBuilder, NameError, Notation, Position, Relation, Symmetry, Value,
    ValueSet, Values,
};
pub use measure::{Correlation, Features, Scanning};
pub use rand_core;
pub use scale::{CustomLevel, Level, Scale, ScaleBuilder, ScaleError};
pub use search::Search;
pub use solver::{
    Ending, Grade, Hint, Narrator, Puzzle, Scratchpad, SolveError, Solver, Steps, Verdict,
    Walkthrough,
};
pub use step::{
    Candidates, Clause, Link, Node, Part, Premise, Proof, Reason, Sentence, Step, Term,
};
#[cfg(feature = "serde")]
pub use stored::ScaleFile;
pub use technique::{Finder, Sink, Technique};
pub use text::{Lines, ParseError, Readable, Reader, Reading, Record};
