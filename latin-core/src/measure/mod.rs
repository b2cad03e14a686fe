//! How hard a puzzle is for a person, and how well a measure of that agrees with data.

mod correlation;
mod effort;
mod features;
mod pelanek;
mod singles;

pub use correlation::Correlation;
pub use effort::Scanning;
pub use features::Features;
