//! Scales: techniques in order, grouped into levels.

mod error;
mod level;
mod scale;
mod toolkit;
pub(crate) mod words;

pub use error::ScaleError;
pub use level::{CustomLevel, Level};
pub(crate) use scale::Rung;
pub use scale::{Scale, ScaleBuilder};
pub(crate) use toolkit::Toolkit;
