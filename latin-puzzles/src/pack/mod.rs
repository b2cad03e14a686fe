//! Packs to print: which puzzles they hold, and how their pages look.
//!
//! A [`PackPlan`] makes a [`Selection`] of new puzzles, or a selection is filled with the user's
//! own. With the feature `pdf`, [`Pages`] then prints it, a `BookPlan` binds several as chapters, and a
//! `Lesson` teaches a technique with one.
//!
//! ```
//! use latin_puzzles::Kind;
//! use latin_puzzles::pack::PackPlan;
//!
//! let mut plan = PackPlan::new(Kind::Sudoku);
//! plan.levels = vec!["easy".into(), "medium".into()];
//! plan.count = Some(5);
//! let selection = plan.maker()?.make(42)?;
//! assert_eq!(selection.puzzles().count(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "pdf")]
mod book;
#[cfg(feature = "pdf")]
mod book_plan;
mod class_set;
mod exclusions;
mod hooks;
#[cfg(feature = "pdf")]
mod layout_check;
#[cfg(feature = "pdf")]
mod lesson;
#[cfg(feature = "pdf")]
mod lesson_rules;
mod maker;
mod pages;
mod plan;
mod preset;
#[cfg(feature = "pdf")]
mod print;
mod selection;

#[cfg(feature = "pdf")]
pub use book::Book;
#[cfg(feature = "pdf")]
pub use book_plan::{BookError, BookPlan, ChapterPlan, ChapterPuzzles};
pub use exclusions::Exclusions;
pub use hooks::PackHooks;
#[cfg(feature = "pdf")]
pub use lesson::{Lesson, LessonError};
#[cfg(feature = "pdf")]
pub(crate) use lesson_rules::MESSAGES;
pub use maker::{PackMaker, PackShortfall};
pub use pages::Pages;
pub use plan::{PackPlan, PlanError};
pub use preset::{Preset, PresetError};
#[cfg(feature = "pdf")]
pub use print::{Fonts, PrintError};
pub use selection::{Selection, SelectionError};

#[cfg(test)]
mod tests;
