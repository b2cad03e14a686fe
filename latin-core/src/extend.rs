//! What it takes to add to the engine from outside. The puzzle crates have no other way in.
//!
//! | To add | Use |
//! |---|---|
//! | A technique | A [`Finder`], which looks at a [`View`] and reports to a [`Sink`], with a [`Reason`] |
//! | An order of techniques, in levels | A [`ScaleBuilder`], or a `ScaleFile` with the `serde` feature |
//! | A solver that picks its own moves | A [`Scratchpad`], with a [`Meter`] to count its work |
//! | Other words for the steps | A [`Narrator`], which writes [`Clause`]s with [`Term`]s in them |
//! | Other houses, such as diagonals | A [`LayoutBuilder`] |
//! | A rule between two cells | A [`Relation`], which holds a [`Comparison`] |
//! | A rule over many cells, such as a cage | A [`Constraint`] |
//! | A generator | A [`Carver`], which removes clues down to an exact level |
//! | A faster search for one layout | A [`Search`] |

pub use crate::board::View;
pub use crate::budget::Meter;
pub use crate::generate::Carver;
#[doc(hidden)]
pub use crate::generate::Givens;
pub use crate::grid::{Comparison, Constraint, LayoutBuilder, Relation};
pub use crate::message::{Clause, Term};
pub use crate::scale::{CustomLevel, ScaleBuilder};
pub use crate::search::Search;
pub use crate::solver::{Narrator, Scratchpad};
pub use crate::step::Reason;
#[cfg(feature = "serde")]
pub use crate::stored::ScaleFile;
pub use crate::technique::{Finder, Sink};
