//! How well each measure of difficulty predicts people's times or a publisher's labels.
//!
//! ```
//! use latin_puzzles::study::{Measured, Ranking, Study, Target};
//! use latin_puzzles::{Budget, Kind, Request};
//!
//! let (mut study, mut labels) = (Study::default(), Vec::new());
//! for level in ["easy", "hard"] {
//!     let mut request = Request::new(Kind::Sudoku);
//!     request.level = Some(level.into());
//!     for made in request.generator()?.seeded(1).batch(5)? {
//!         study.add(&Measured::of(made.puzzle(), &[Ranking::Standard], &Budget::default())?);
//!         labels.push(level.to_string());
//!     }
//! }
//! let findings = study.findings(&Target::new(&labels, &[])?, 100);
//! let level = findings.iter().find(|it| it.name == "level" && it.measure == "kendall");
//! assert_eq!(level.and_then(|finding| finding.value), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod column;
mod finding;
mod measured;
mod tables;
mod target;

pub use column::Column;
pub use finding::{Finding, Table};
pub use measured::{MeasureError, Measured, Ranking};
pub use tables::Study;
pub use target::{Target, TargetError};
