//! Scales: techniques in order, grouped into levels.

mod builder;
mod error;
mod level;
mod scale;

pub use builder::ScaleBuilder;
pub use error::ScaleError;
pub use level::{CustomLevel, Level};
pub(crate) use scale::Rung;
pub use scale::Scale;
