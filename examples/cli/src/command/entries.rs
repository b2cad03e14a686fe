//! The player's grid that `hint --entries` takes.

use latin_core::{Alphabet, Cell, Grid, Puzzle, Value};

use crate::failure::Failure;
use crate::shared::AnyPuzzle;

/// Reads `text` in the puzzle's own symbols, or in the standard ones if more of the givens then agree.
///
/// A player types the symbols that they see, while a script may have taken the cells from our one-line form.
pub(super) fn read(text: &str, puzzle: &AnyPuzzle) -> Result<Grid, Failure> {
    let givens = puzzle.clues().givens();
    let own = read_in(puzzle.alphabet(), text, givens.size());
    let standard = read_in(Alphabet::Standard, text, givens.size());
    match (own, standard) {
        (Ok(own), Ok(standard)) if standard.differences(givens).len() < own.differences(givens).len() => {
            Ok(standard)
        }
        (Ok(entries), _) | (Err(_), Ok(entries)) => Ok(entries),
        (Err(cause), Err(_)) => Err(Failure::Usage(format!("--entries: {cause}"))),
    }
}

fn read_in(alphabet: Alphabet, text: &str, size: usize) -> Result<Grid, String> {
    let symbols: Vec<&str> = if alphabet == Alphabet::Numbers {
        text.split([',', ' ', '\n']).filter(|word| !word.is_empty()).collect()
    } else {
        text.matches(|letter: char| !letter.is_whitespace()).collect()
    };
    let needed = size * size;
    if symbols.len() != needed {
        let found = symbols.len();
        return Err(format!("a {size}x{size} needs {needed} cells, not {found}; write . for each empty one"));
    }

    let mut grid = Grid::new(size).map_err(|fault| fault.to_string())?;
    let values = || (1..=size).filter_map(Value::new);
    for (cell, symbol) in Cell::all(size).zip(symbols) {
        let value = values().find(|&value| alphabet.symbol(value).eq_ignore_ascii_case(symbol));
        if value.is_none() && !matches!(symbol, "." | "0") {
            let known: Vec<&str> = values().map(|value| alphabet.symbol(value)).collect();
            return Err(format!(
                "{cell} holds {symbol:?}; write one of {}, or . if it is empty",
                known.join(" ")
            ));
        }
        grid.set(cell, value).map_err(|fault| fault.to_string())?;
    }
    Ok(grid)
}
