//! The candidates of a solve in progress.

mod board;
mod conflict;
mod nine_by_nine;
mod signs;
mod view;

pub(crate) use board::{Board, Rules};
pub(crate) use conflict::Broken;
pub use conflict::Conflict;
pub(crate) use nine_by_nine::VectorRules;
pub use view::View;

#[cfg(test)]
mod tests;
