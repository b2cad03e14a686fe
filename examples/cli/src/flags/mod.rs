//! The flags that several commands share, and how they become the library's settings.

mod budget;
mod fonts;
mod language;
mod pages;
mod plan;
mod request;
mod scale;
mod solver;
mod text_file;

pub(crate) use budget::BudgetFlag;
pub(crate) use fonts::{FontFlags, read_fonts};
pub(crate) use language::{LanguageFlag, read_and_check, read_catalogue};
pub(crate) use pages::checked_text;
pub(crate) use plan::PlanFlags;
pub(crate) use request::RequestFlags;
pub(crate) use scale::{read_scale, read_scale_choice};
pub(crate) use solver::{ExplainFlags, SolverFlags, from_recorded_position};
pub(crate) use text_file::{line_at, on_one_line, read_text};
