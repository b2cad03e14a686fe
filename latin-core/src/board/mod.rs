//! The candidates of a solve in progress.

mod board;
mod conflict;
mod view;

pub(crate) use board::{Board, Rules};
pub use conflict::Conflict;
pub use view::View;

#[cfg(test)]
mod tests;
