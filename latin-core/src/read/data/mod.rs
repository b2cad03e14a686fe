//! Forms with a grammar and named fields: JSON, CSV and links.
//!
//! Each has a module that runs its parser and gives a tree of [`Field`](field::Field)s. From there on they are alike:
//!
//! 1. `select` tells which fields are puzzles, and which only go with one.
//! 2. `progress` adds a player's entries and marks, and applies a mask of the givens.
//! 3. `rules` gathers what the other fields say of rules.

mod columns;
mod field;
pub(super) mod json;
pub(super) mod link;
mod progress;
mod rules;
mod select;
mod table;

use alloc::vec::Vec;

use super::entry::Entry;

pub(super) use table::Table;

/// Text inside this many fields, such as a link in JSON in a table, is not opened any further.
pub(super) const DEEPEST_FIELD: usize = 3;

/// The puzzles of one JSON value, row or link.
pub(super) struct Batch {
    /// In the order of the text.
    pub(super) entries: Vec<Entry>,
    /// How much text it takes up.
    pub(super) length: usize,
}

impl Batch {
    pub(super) fn has_puzzle(&self) -> bool {
        self.entries.iter().any(|entry| entry.found().is_some())
    }
}
