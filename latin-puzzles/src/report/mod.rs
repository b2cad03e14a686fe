//! The results that the `latin` command writes, as plain data. Each serialises to its JSON fields.
//!
//! Most are worked out by a [`Solver`](latin_core::Solver), so the caller chooses the scale, the
//! budget and the position. [`JsonRecord`] adds the fields that every record starts with.
//!
//! ```
//! use latin_puzzles::report::{JsonRecord, Solved};
//! use latin_puzzles::{Alphabet, AnyPuzzle};
//!
//! let puzzle: AnyPuzzle = "..212..41..334..".parse()?;
//! let record = JsonRecord::new(&puzzle, Alphabet::Standard, Solved::of(&puzzle.solver())?);
//! assert_eq!(
//!     serde_json::to_string(&record)?,
//!     r#"{"kind":"sudoku","size":4,"puzzle":"..212..41..334..","solution":"4321213412433412"}"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checked;
mod explained;
mod found;
mod graded;
mod hinted;
mod json_record;
mod listed;
mod made;
mod rating;
mod solved;
mod suggested;
mod verified;
mod words;

pub use checked::Checked;
pub use explained::{Explained, State};
pub use found::Found;
pub use graded::Graded;
pub use hinted::Hinted;
pub use json_record::JsonRecord;
pub use listed::Listed;
pub use made::Made;
pub use rating::{RatingError, explainer_rating};
pub use solved::Solved;
pub use suggested::Suggested;
pub use verified::Verified;
pub(crate) use words::MESSAGES;
