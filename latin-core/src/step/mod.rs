//! A step of a solve: what it does, why it is right, and how it reads.

mod ledger;
mod link;
mod parts;
mod proof;
mod reason;
mod record;
mod sentence;

pub(crate) use ledger::Ledger;
pub use link::{Link, Node};
pub(crate) use parts::Subject;
pub use parts::{Part, Premise};
pub use proof::{Candidates, Proof};
pub use reason::Reason;
pub use record::Step;
pub use sentence::{Clause, Sentence, Term};

#[cfg(test)]
mod tests;
