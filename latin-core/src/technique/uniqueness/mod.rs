//! Unique rectangles, unique loops and the bivalue universal grave.
//!
//! Each finds a deadly pattern: candidates that, on their own, could be filled in two ways or none.
//! A puzzle with one answer must escape it by one of the pattern's extra candidates. `loops` and
//! `grave` find the patterns, and `deadly` draws the conclusions, which are the same for all three.

mod deadly;
mod grave;
mod loops;

pub(super) use grave::grave;
pub(super) use loops::{long_loop, rectangle};

#[cfg(test)]
mod tests;
