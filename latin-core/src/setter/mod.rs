//! What a setter asks of a puzzle: its solutions, the clues that it can do without, and those that it lacks.
//!
//! All of it is exhaustive search, so no technique or level has a say. Each file adds its verbs to the solver, and
//! `verbs` gives them to the kinds of puzzle.

mod completion;
mod redundancy;
mod solutions;
#[cfg(test)]
mod tests;
mod verbs;

pub use solutions::Solutions;
pub use verbs::Editable;
