//! The candidates of a solve in progress.

mod conflict;
mod state;
mod view;

pub use conflict::Conflict;
pub(crate) use state::{Board, Rules};
pub use view::View;

#[cfg(test)]
mod tests;
