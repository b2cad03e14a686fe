//! The facts about a kind of puzzle.

use latin_core::{GridError, Scale};

use super::AnyPuzzle;
use super::settings::Setting;

/// All that is known of a kind without having a puzzle of it.
pub(crate) struct Descriptor {
    pub(crate) name: &'static str,
    pub(crate) sizes: fn() -> Vec<usize>,
    pub(crate) levels: fn() -> Vec<String>,
    /// The scales of its puzzles, the usual one first. Each has the levels too, unless those depend on the puzzle.
    pub(crate) scales: fn() -> Vec<&'static Scale>,
    /// A puzzle of that many rows with no clues.
    pub(crate) blank: fn(usize) -> Result<AnyPuzzle, GridError>,
    /// The settings of a request that it takes, beyond size, level and symmetry.
    pub(crate) settings: &'static [Setting],
    pub(crate) pack: PackDefaults,
}

/// What a pack of a kind is like where its plan does not say.
pub(crate) struct PackDefaults {
    pub(crate) puzzles_per_level: usize,
    /// How many each child of a class gets.
    pub(crate) puzzles_per_sheet: usize,
    /// Whether the puzzles of a level run from easy to hard, and 4, 6 or 8 of them share one sheet.
    pub(crate) is_worksheet: bool,
}

pub(super) fn level_names(scale: &Scale) -> Vec<String> {
    scale.levels().map(|level| level.to_string()).collect()
}
