//! The items of the public modules that can also be named from the crate's root.
//!
//! Programs use these paths, so none may go. New items get only their module's path.

pub use crate::draw::{
    Figure, Guide, Ink, Lattice, Panel, Path, Point, Printable, Role, Segment, Shape,
};
#[cfg(feature = "serde")]
pub use crate::extend::ScaleFile;
pub use crate::extend::{
    Carver, Clause, Comparison, CustomLevel, Finder, LayoutBuilder, Meter, Narrator, Reason,
    Relation, ScaleBuilder, Scratchpad, Search, Sink, Term, View,
};
pub use crate::measure::{Correlation, Features, Scanning};
pub use crate::read::{Lines, ParseError, Readable, Reader, Reading, Record};
