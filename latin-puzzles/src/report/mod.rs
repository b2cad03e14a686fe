//! The results that the `latin` command writes, as plain data. Each serialises to its JSON fields.
//!
//! Each is worked out by a [`Solver`](latin_core::Solver), so the caller chooses the scale, the
//! budget and the position. [`Line`] adds the fields that every record starts with.
//!
//! ```
//! use latin_puzzles::report::{Line, Solved};
//! use latin_puzzles::{Alphabet, AnyPuzzle};
//!
//! let puzzle: AnyPuzzle = "..212..41..334..".parse()?;
//! let line = Line::new(&puzzle, Alphabet::Standard, Solved::of(&puzzle.solver())?);
//! assert_eq!(
//!     serde_json::to_string(&line)?,
//!     r#"{"kind":"sudoku","size":4,"puzzle":"..212..41..334..","solution":"4321213412433412"}"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod graded;
mod line;
mod made;
mod steps;

pub use answer::{Checked, Solved};
pub use graded::{Graded, RatingError, explainer_rating};
pub use line::Line;
pub use made::Made;
pub use steps::{Explained, Found, Hinted};
