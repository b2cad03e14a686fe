//! A step of a solve: what it does, why it is right, and how it reads.

mod dependencies;
mod link;
mod parts;
mod proof;
mod reason;
mod sentence;
mod step;

pub(crate) use dependencies::Dependencies;
pub use link::{Link, Node};
pub(crate) use parts::Subject;
pub use parts::{Part, Premise};
pub use proof::{Candidates, Proof};
pub use reason::Reason;
pub use sentence::{Clause, Sentence, Term};
pub use step::Step;

#[cfg(test)]
mod tests;
