//! Chains of strong and weak links: one graph, one shortest-first search, and a name for each shape.

mod alternating;
mod forcing;
mod graph;
mod shape;

pub(super) use alternating::find;
pub(super) use forcing::forcing;
pub(super) use shape::Shape;

#[cfg(test)]
mod tests;
