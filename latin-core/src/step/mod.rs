//! A step of a solve: what it does, why it is right, and how it reads.

mod candidates;
mod dependencies;
mod equation;
mod eureka;
mod link;
mod part;
mod premise;
mod proof;
mod reason;
mod step;
pub(crate) mod words;

pub use candidates::Candidates;
pub(crate) use dependencies::Dependencies;
pub(crate) use equation::Subtraction;
pub use link::{Link, Node};
pub use part::Part;
pub(crate) use part::Subject;
pub use premise::Premise;
pub use proof::Proof;
pub use reason::Reason;
pub(crate) use step::Label;
pub use step::Step;

#[cfg(test)]
mod tests;
