//! The techniques that work on any layout, and the seam through which others are added.
//!
//! Each has one finder, which reports to [`Findings`]. What the caller wants decides whether the finder
//! stops at the first instance and whether its explanation is ever built.

mod almost_locked;
mod catalogue;
mod chain;
mod colouring;
mod cover;
mod findings;
mod finned_fish;
mod intersection;
mod propagate;
mod seam;
mod shortest;
mod single;
mod subset;
mod trial;
mod uniqueness;
mod wing;

pub use catalogue::Technique;
pub(crate) use findings::{Findings, Focus, Want};
pub(crate) use propagate::{Stop, propagate, round, settle, uncovered};
pub use seam::{Finder, Sink};

#[cfg(test)]
mod tests;
