//! The player's grid that `hint --entries` takes.

use latin_puzzles::{AnyPuzzle, Cell, Grid, Record, Value};

use crate::failure::Failure;

/// Reads `text` as bare cells if they agree with the givens that way, and else in the puzzle's own symbols.
///
/// A player types the symbols that they see, while a script may have taken the cells from our one-line form.
pub(super) fn read(text: &str, record: &Record<AnyPuzzle>) -> Result<Grid, Failure> {
    let givens = record.puzzle().givens();
    let bare = text.parse::<Grid>().ok();
    if let Some(bare) = &bare
        && bare.size() == givens.size()
        && 2 * bare.differences(givens).len() <= givens.count_filled()
    {
        return Ok(bare.clone());
    }
    let symbols: Vec<&str> = record.puzzle().symbols(record.alphabet()).collect();
    read_in(&symbols, text).map_err(|cause| {
        let message = format!("--entries: {cause}");
        // A sound grid may suit another puzzle of the batch, so it does not make the call a wrong one.
        if bare.is_some() {
            Failure::Work(message)
        } else {
            Failure::Usage(message)
        }
    })
}

fn read_in(symbols: &[&str], text: &str) -> Result<Grid, String> {
    let (size, needed) = (symbols.len(), symbols.len().pow(2));
    let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let cells = if words.len() == needed {
        words
    } else {
        text.matches(|letter| !is_gap(letter)).collect()
    };
    if cells.len() != needed {
        let found = cells.len();
        return Err(format!(
            "a {size}x{size} needs {needed} cells, not {found}; write . for each empty one"
        ));
    }

    let mut grid = Grid::new(size).map_err(|fault| fault.to_string())?;
    for (cell, written) in Cell::all(size).zip(cells) {
        let index = symbols
            .iter()
            .position(|symbol| symbol.eq_ignore_ascii_case(written));
        if index.is_none() && !matches!(written, "." | "0") {
            let known = symbols.join(" ");
            return Err(format!(
                "{cell} holds {written:?}; write one of {known}, or . if it is empty"
            ));
        }
        grid.set(cell, index.and_then(|index| Value::new(index + 1)))
            .map_err(|fault| fault.to_string())?;
    }
    Ok(grid)
}
