//! Equivalent puzzles: those that differ only in their labels, or in how the grid is turned or its lines are ordered.
//!
//! A `transform` is one such change. A kind of puzzle names the `group` of those that keep its rules, and its canonical
//! form is the least that the group can make of it. A small group is tried whole, and `minlex` searches a large one.

mod error;
mod group;
mod minlex;
mod permutation;
#[cfg(test)]
mod tests;
mod transform;

pub use error::TransformError;
pub use group::Group;
pub use transform::Transform;
