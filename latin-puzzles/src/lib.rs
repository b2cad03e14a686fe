//! Sudoku, Futoshiki and children's grids, for an app that learns the kind only at run time.
//!
//! ```
//! use latin_puzzles::{AnyPuzzle, Kind, Level, Request};
//!
//! let mut request = Request::new("futoshiki".parse()?);
//! request.level = Some("medium".into());
//! let text = request.generator()?.seeded(42).get(0)?.puzzle().to_string();
//!
//! let puzzle: AnyPuzzle = text.parse()?;
//! assert_eq!((puzzle.kind(), puzzle.grade()?.level()), (Kind::Futoshiki, Level::Medium));
//! for step in puzzle.walkthrough()?.steps() {
//!     println!("{step}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start from |
//! |---|---|
//! | Read, solve, explain or grade | [`AnyPuzzle`] |
//! | Let someone play, with hints, undo and saving | [`Game`] |
//! | List solutions, trim clues, or tell equivalent puzzles | [`AnyPuzzle`](AnyPuzzle#setting) |
//! | Fill a menu with sizes and levels | [`Kind`] |
//! | Generate | [`Request`], and [`Ranges`] for a stratified set |
//! | Judge a move that a person or a program proposes | [`Solver::verify`], or a [`Proposal`] in JSON |
//! | Show steps, hints and pages in another language | [`Catalogue`] |
//! | Print | [`pack::PackPlan`] |
//! | Write the JSON that the `latin` command writes | [`report`] |
//! | Compare measures of difficulty with people's times | [`study`] |
//!
//! The common types of the core are re-exported here. The rest are in [`latin_core`], and each kind's own crate is
//! re-exported too, so an app needs no second dependency.
//!
//! # Features
//! - `pdf`: printing packs. Without it a pack's puzzles can still be chosen.
//! - `png`: single pictures as PNG too.

mod any_generator;
mod any_puzzle;
mod catalogue;
mod game;
mod in_alphabet;
mod kind;
mod kinds;
mod own_scale;
mod owned_steps;
pub mod pack;
mod proposal;
mod range_filter;
mod ranges;
pub mod report;
mod request;
mod scale_choice;
mod setter;
pub mod study;

pub use any_generator::AnyGenerator;
pub use catalogue::{Catalogue, CatalogueError, CatalogueFault};
pub use game::{Game, GameError, HintStage, StagedHint};
pub use in_alphabet::InAlphabet;
pub use kind::{KindError, TechniqueInfo};
pub use kinds::{AnyPuzzle, Kind};
pub use latin_core::draw::Topic;
pub use latin_core::{
    self, Alphabet, Budget, Candidate, Candidates, Cell, CellSet, Clue, Ending, Figure,
    GenerateError, Generated, Grade, Grid, GridError, Halt, Hint, Level, MoveVerdict, ParseError,
    Position, Printable, Record, Scale, ScaleFile, Sentence, SolveError, Solver, Step, Symmetry,
    Transform, TransformError, Value, ValueSet, Verdict, Walkthrough,
};
pub use latin_futoshiki as futoshiki;
pub use latin_kids_grid as kids_grid;
#[cfg(feature = "pdf")]
pub use latin_render_pdf as render_pdf;
pub use latin_sudoku::{self as sudoku, Variant};
pub use own_scale::OwnScale;
pub use owned_steps::OwnedSteps;
pub use proposal::Proposal;
pub use ranges::Ranges;
pub use request::{Request, RequestError};
pub use scale_choice::ScaleChoice;

/// Results name the version, since another one may measure or generate differently.
const VERSION: &str = env!("CARGO_PKG_VERSION");
