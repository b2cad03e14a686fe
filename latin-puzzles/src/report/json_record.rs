//! One line of JSON output.

use latin_core::{Alphabet, Puzzle};
use serde::Serialize;

use crate::kinds::{AnyPuzzle, Kind};

/// A puzzle and a result, as one record: `kind`, `size`, `puzzle`, and then the result's fields.
#[derive(Clone, Debug, Serialize)]
pub struct JsonRecord<R> {
    kind: Kind,
    size: usize,
    puzzle: String,
    /// What sentences call the values, unless they use the symbols of the one-line form.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    symbols: Vec<&'static str>,
    #[serde(flatten)]
    result: R,
}

impl<R> JsonRecord<R> {
    /// The record of `result`, whose sentences are written in `alphabet`.
    pub fn new(puzzle: &AnyPuzzle, alphabet: Alphabet, result: R) -> Self {
        let values = puzzle.clues().layout().values();
        let standard_symbols = values.iter().map(|value| Alphabet::Standard.symbol(value));
        let own_symbols = puzzle.in_alphabet(alphabet).symbols();
        let symbols = if own_symbols.clone().eq(standard_symbols) {
            Vec::new()
        } else {
            own_symbols.collect()
        };
        Self {
            kind: puzzle.kind(),
            size: puzzle.size(),
            puzzle: puzzle.to_string(),
            symbols,
            result,
        }
    }
}
