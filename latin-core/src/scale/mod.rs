//! Scales: techniques in order, grouped into levels.

mod builder;
mod error;
mod ladder;
mod level;

pub use builder::ScaleBuilder;
pub use error::ScaleError;
pub(crate) use ladder::Rung;
pub use ladder::Scale;
pub use level::{CustomLevel, Level};
