//! The vocabulary: cells, values, houses, layouts, and the grids made of them.

mod bits;
mod cell;
mod cell_set;
mod clues;
mod error;
mod geometry;
mod grid;
mod house;
mod layout;
mod notation;
mod position;
mod relation;
mod symmetry;
mod value;

pub(crate) use bits::{Bits, PerCell, ones};
pub use cell::{Candidate, Cell};
pub use cell_set::{CellSet, Cells};
pub use clues::Clues;
pub use error::{GridError, NameError};
pub(crate) use geometry::{AnyGeometry, Crossing, Geometry, HouseMask, with_geometry};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use layout::{Layout, LayoutBuilder};
pub use notation::{Alphabet, Notation};
pub use position::Position;
pub use relation::{Comparison, Relation};
pub use symmetry::Symmetry;
pub use value::{Value, ValueSet, Values};

/// The most rows that a grid can have.
pub(crate) const MAX_SIZE: usize = 16;
