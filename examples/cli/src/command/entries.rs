//! The player's grid that `hint --entries` takes.

use latin_puzzles::latin_core::size_with_article;
use latin_puzzles::{AnyPuzzle, Cell, Grid, Record, Value};

use crate::failure::Failure;

/// Reads `text` as bare cells if they agree with the givens that way, and else in the puzzle's own symbols.
///
/// A player types the symbols that they see, while a script may have taken the cells from our one-line form.
pub(super) fn read(text: &str, record: &Record<AnyPuzzle>) -> Result<Grid, Failure> {
    let puzzle = record.puzzle();
    let is_a_grid = match text.parse::<Grid>() {
        Ok(grid) if mostly_agrees(&grid, puzzle.givens()) => return Ok(grid),
        Ok(_) => true,
        Err(_) => false,
    };

    let symbols: Vec<&str> = puzzle.in_alphabet(record.alphabet()).symbols().collect();
    read_in_symbols(text, &symbols).map_err(|cause| {
        let message = format!("--entries: {cause}");
        // A well-formed grid may suit another puzzle of the batch, so it does not make the call a wrong one.
        if is_a_grid {
            Failure::Work(message)
        } else {
            Failure::Usage(message)
        }
    })
}

/// Whether `grid` has the size of `givens`, and contradicts at most half of them.
fn mostly_agrees(grid: &Grid, givens: &Grid) -> bool {
    grid.size() == givens.size() && 2 * grid.differences(givens).len() <= givens.count_filled()
}

fn read_in_symbols(text: &str, symbols: &[&str]) -> Result<Grid, String> {
    let size = symbols.len();
    let needed = size * size;
    let cells = split_into_cells(text, needed);
    if cells.len() != needed {
        let found = cells.len();
        return Err(format!(
            "{a_size} needs {needed} cells, not {found}; write . for each empty one",
            a_size = size_with_article(size)
        ));
    }

    let mut grid = Grid::new(size).map_err(|error| error.to_string())?;
    for (cell, written) in Cell::all(size).zip(cells) {
        let value = match symbols
            .iter()
            .position(|symbol| symbol.eq_ignore_ascii_case(written))
        {
            Some(index) => Value::new(index + 1),
            None if matches!(written, "." | "0") => None,
            None => {
                let known = symbols.join(" ");
                return Err(format!(
                    "{cell} holds {written:?}; write one of {known}, or . if it is empty"
                ));
            }
        };
        grid.set(cell, value).map_err(|error| error.to_string())?;
    }
    Ok(grid)
}

/// The words of `text` if there are as many as are `needed`, and otherwise its characters.
fn split_into_cells(text: &str, needed: usize) -> Vec<&str> {
    let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.len() == needed {
        words
    } else {
        text.matches(|letter| !is_gap(letter)).collect()
    }
}
