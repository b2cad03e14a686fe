//! The forms in which serde stores things.
//!
//! They are promises, so each is written out here and not derived from its type's private fields.
//! Whatever is read back is checked, so that no malformed value can be built.

mod generated;
mod grade;
mod grid;
mod hint;
mod level;
mod macros;
mod message;
mod premise;
mod scale_file;
mod step;

pub use scale_file::ScaleFile;
