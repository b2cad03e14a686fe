//! Chains of strong and weak links.
//!
//! There is one graph, and one shortest-first search of it. Start reading at `graph`.
//!
//! | File | Its job |
//! |---|---|
//! | `node`, `strong_link` | What a chain is made of |
//! | `graph`, `walk` | Which links can follow which, and the breadth-first search |
//! | `alternating`, `kind` | Single chains, and the limits that give each kind its name |
//! | `forcing` | Several chains from the options of one cell or house |

mod alternating;
mod forcing;
mod graph;
mod kind;
mod node;
mod shape;
mod strong_link;
mod walk;
mod wording;

pub(super) use alternating::alternating;
pub(super) use forcing::forcing;
pub(super) use kind::ChainKind;

#[cfg(test)]
mod tests;
