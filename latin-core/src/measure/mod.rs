//! How hard a puzzle is for a person, and how well a measure of that agrees with data.
//!
//! A [`Grade`](crate::Grade) names the hardest technique that a puzzle needs. That says little
//! about how long it takes, since most puzzles that people play need only singles. The measures
//! here simulate a player instead, and count how hard each next move is to find.
//!
//! | To get | Call |
//! |---|---|
//! | One score for how long a puzzle takes | [`Solver::effort`](crate::Solver::effort) |
//! | A simpler score, with constants of your own | [`Scanning::effort`] |
//! | The grade, the effort and Pelánek's two measures together, as [`Features`] | [`Solver::features`](crate::Solver::features) |
//! | How well any of them predicts people's times | [`Correlation::of`] and [`Correlation::interval`] |
//!
//! ```
//! use latin_core::measure::Correlation;
//! use latin_core::{Clues, Layout, Scale, Solver, Technique};
//!
//! let layout = Layout::builder(4).boxes(2, 2).build()?;
//! let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
//! let timed = [("123. 3412 2143 4321", 3.0), ("..3. 4.2. .41. ...2", 40.0)];
//!
//! let mut pairs = Vec::new();
//! for (givens, seconds) in timed {
//!     let clues = Clues::new(layout.clone(), givens.parse()?)?;
//!     pairs.push((Solver::new(&clues, &scale).effort()?, seconds));
//! }
//! assert_eq!(Correlation::Spearman.of(&pairs), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The player's choices are random but seeded, so a puzzle measures the same on every call and
//! platform. Another release may measure it differently. The measures work for any kind of puzzle,
//! but have been checked against people only for 9x9 Sudoku.

mod correlation;
mod effort;
mod features;
mod impasse;
mod interval;
mod pelanek;
mod scanning;
mod singles;

pub use correlation::Correlation;
#[doc(hidden)]
pub use effort::{Costs, EffortModel};
pub use features::Features;
pub use scanning::Scanning;
