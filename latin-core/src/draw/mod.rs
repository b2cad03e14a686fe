//! Figures: what a puzzle looks like, for any renderer.
//!
//! A [`Figure`] is a list of [`Shape`]s, measured in cells. Each has a [`Role`] in place of a colour and a weight, so a
//! renderer can draw a kind of puzzle that it has never heard of, and still choose how it looks.

mod cage;
mod figure;
mod grid_lines;
mod guide;
mod lattice;
mod legend_entry;
mod outline;
mod palette;
mod panel;
mod path;
mod printable;
mod role;
mod shape;
mod svg;
#[doc(hidden)]
pub mod svg_writer;

pub(crate) use cage::LABEL_HEIGHT;
pub use figure::Figure;
pub use guide::Guide;
pub use lattice::Lattice;
pub use legend_entry::LegendEntry;
pub(crate) use outline::outline;
pub use palette::Palette;
pub use panel::Panel;
pub use path::{Path, Point, Segment};
pub use printable::{Printable, Topic};
pub use role::{Ink, Role};
pub use shape::Shape;
