//! The candidates that a game pencils in for the player.

use latin_core::extend::Relation;
use latin_core::{Candidate, Cell, Clues, Grid, Value, ValueSet};

/// The values that each rule, taken by itself, allows in an empty `cell` of `entries`.
///
/// Reasoning from two rules together is left to the player.
pub(super) fn allowed_values(clues: &Clues, entries: &Grid, cell: Cell) -> ValueSet {
    let values = clues.layout().values();
    let is_allowed = |&value: &Value| {
        let candidate = Candidate::new(cell, value);
        let mut relations = clues.relations().iter();
        clues.clashes_with(entries, candidate).is_empty()
            && relations.all(|&relation| can_be_met(relation, candidate, values))
    };
    values.iter().filter(is_allowed).collect()
}

/// Whether `relation` can hold with `candidate`, if its other cell may take any of `values`.
fn can_be_met(relation: Relation, candidate: Candidate, values: ValueSet) -> bool {
    let (cell, value) = (candidate.cell(), candidate.value());
    let (first, second) = relation.cells();
    if cell == first {
        values.iter().any(|other| relation.allows(value, other))
    } else if cell == second {
        values.iter().any(|other| relation.allows(other, value))
    } else {
        true
    }
}
