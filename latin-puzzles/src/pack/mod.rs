//! Packs to print: which puzzles they hold, and how their pages look.
//!
//! A [`PackPlan`] makes a [`Selection`] of new puzzles, or a selection is filled with the user's
//! own. With the feature `pdf`, [`Pages`] then prints it.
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

mod hooks;
mod maker;
mod pages;
mod plan;
mod preset;
#[cfg(feature = "pdf")]
mod print;
mod selection;

pub use hooks::PackHooks;
pub use maker::{PackMaker, PackShortfall};
pub use pages::Pages;
pub use plan::{PackPlan, PlanError};
pub use preset::{Preset, PresetError};
#[cfg(feature = "pdf")]
pub use print::{Fonts, PrintError};
pub use selection::{Selection, SelectionError};
