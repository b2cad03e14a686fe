//! The vocabulary: cells, values, houses, layouts, and the grids made of them.

mod article;
mod bits;
mod candidate;
mod cell;
mod cell_set;
mod clue;
mod clues;
mod constraint;
mod error;
mod geometry;
mod grid;
mod house;
mod layout;
mod list;
mod meetings;
mod name_error;
mod notation;
mod per_cell;
mod position;
mod relation;
mod set_operators;
mod symmetry;
mod value;
mod value_set;

pub use article::size_with_article;
pub(crate) use bits::{Bits, ones};
pub use candidate::Candidate;
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use clue::Clue;
pub use clues::Clues;
pub use constraint::Constraint;
pub use error::GridError;
pub(crate) use geometry::{AnyGeometry, Crossing, Geometry, HouseMask, with_geometry};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use layout::{Layout, LayoutBuilder};
pub use name_error::NameError;
pub use notation::{Alphabet, Notation};
pub(crate) use per_cell::PerCell;
pub use position::Position;
pub use relation::{Comparison, Relation};
pub use symmetry::Symmetry;
pub use value::Value;
pub use value_set::{ValueSet, Values};

/// The most rows that a grid can have.
#[doc(hidden)]
pub const MAX_SIZE: usize = 16;
