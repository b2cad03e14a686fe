//! Figures: what a puzzle looks like, for any renderer.

mod figure;
mod lattice;
mod path;
mod printable;
mod role;
mod svg;

pub use figure::{Figure, Shape};
pub use lattice::Lattice;
pub use path::{Path, Point, Segment};
pub use printable::{Guide, Panel, Printable};
pub use role::{Ink, Role};
