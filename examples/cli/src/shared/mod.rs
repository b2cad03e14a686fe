//! What every front end needs: a puzzle of any kind, an order for new ones, and the presets.

mod any;
mod kind;
mod order;
mod preset;

pub(crate) use any::AnyPuzzle;
pub(crate) use kind::Kind;
pub(crate) use order::{AnyGenerator, Order, OrderError};
pub(crate) use preset::Preset;
