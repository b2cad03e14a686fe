//! Seeing to it that no rule is dropped.
//!
//! A Killer's givens make a well-formed Sudoku, and so do a Futoshiki's if its signs are listed apart. So the text
//! round each puzzle is searched for [`Evidence`] of a [`Rule`]:
//!
//! - `mention` finds the name of a variant in a title, a remark or a field;
//! - `listing` finds the rule's own data after the grid, by the line-by-line tests of `statement`;
//! - `data::rules` finds it in the other fields of a record.
//!
//! The kind then says whether its puzzle lacks that rule.

mod evidence;
mod listing;
mod mention;
mod region_map;
mod statement;
mod title;

pub(super) use evidence::{Evidence, Strength};
pub(super) use listing::Listing;
pub(super) use mention::{Weight, mentions_in};
pub(super) use region_map::rule_of_map;
pub(super) use statement::{are_neighbours, has_cells_and_rules, is_sign_string, rule_stated_in};
pub(super) use title::Title;

/// A rule that the text round a puzzle names or lists. See [`Readable::lacks`](super::Readable::lacks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Boxes of this many rows and columns.
    Boxes(usize, usize),
    /// Rows and columns, and no boxes.
    NoBoxes,
    /// Signs between neighbouring cells.
    Signs,
    /// Cages with sums.
    Cages,
    /// Regions of any shape, in place of boxes.
    Regions,
    /// The two long diagonals.
    Diagonals,
    /// Windoku's shaded boxes.
    Windows,
    /// Any other.
    Other,
}
