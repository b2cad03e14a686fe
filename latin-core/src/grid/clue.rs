//! One of a puzzle's clues.

use super::{Candidate, CellSet, Relation};

/// One thing that a puzzle tells its solver, and that a setter can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// A value that is filled in from the start.
    Given(Candidate),
    /// A rule between two cells, such as a sign.
    Relation(Relation),
    /// The rule over these cells, such as a cage.
    Constraint(CellSet),
}
