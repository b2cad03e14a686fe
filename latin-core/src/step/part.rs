//! The roles of the cells and houses that a step points at.

use crate::grid::{Cell, House};

/// The role that a cell or house plays in a step, for a front end to highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Part {
    /// A cell of the pattern.
    Pattern,
    /// The cell on which the pattern turns: the middle of a wing, or where a trial starts.
    Pivot,
    /// A cell of the pattern's other side: a second colour or set.
    Counterpart,
    /// A cell that spoils a pattern, so that only cells that see it lose anything.
    Fin,
    /// A house that the reasoning starts from.
    Base,
    /// A house that loses candidates.
    Cover,
}

/// What plays a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Cell(Cell),
    House(House),
}
