//! A pattern of givens, as a request writes it.

use latin_core::{Cell, CellSet};

use super::Refusal;

/// The cells that are to be given, and the size of their grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    pub(super) size: usize,
    pub(super) cells: CellSet,
}

impl Pattern {
    /// Reads the cells row by row, with `x` for a given and `.` for an empty cell. A Sudoku's own line will do too.
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        let has_numbers = text.contains(|symbol| matches!(symbol, '1'..='9'));
        if has_numbers && text.contains(['x', 'X', '*']) {
            return Err(Refusal::Other(
                "the pattern has numbers, so its x or * may be a given or an empty cell; write . for an empty cell".into(),
            ));
        }
        let rows = text.split_whitespace().map(read_row);
        let rows: Vec<Vec<bool>> = rows.collect::<Result<_, _>>()?;
        check_row_lengths(&rows)?;
        let are_given = rows.concat();

        let size = are_given.len().isqrt();
        if size == 0 || size * size != are_given.len() {
            return Err(Refusal::Other(format!(
                "the pattern has {} cells, which make no square; write x or . for every cell, row by row",
                are_given.len()
            )));
        }
        let given = Cell::all(size)
            .zip(are_given)
            .filter(|&(_, is_given)| is_given);
        Ok(Self {
            size,
            cells: given.map(|(cell, _)| cell).collect(),
        })
    }
}

fn read_row(row: &str) -> Result<Vec<bool>, Refusal> {
    let is_given = |symbol: char| match symbol {
        '.' | '0' | '-' | '_' => Ok(false),
        'x' | 'X' | '#' | '*' | '1'..='9' | 'A'..='G' => Ok(true),
        _ => Err(Refusal::Other(format!(
            "the pattern has {symbol:?}; write x for a given and . for an empty cell, with no borders"
        ))),
    };
    row.chars().map(is_given).collect()
}

/// A row that is too short beside one that is too long would shift every cell between them.
fn check_row_lengths(rows: &[Vec<bool>]) -> Result<(), Refusal> {
    let cells: usize = rows.iter().map(Vec::len).sum();
    let size = rows.len();
    if cells == size * size
        && let Some(at) = rows.iter().position(|row| row.len() != size)
    {
        return Err(Refusal::Other(format!(
            "row {} of the pattern has {} cells, and needs {size}",
            at + 1,
            rows[at].len()
        )));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_on_lines_of_their_own_and_a_puzzles_line_are_the_same_pattern() {
        let pattern = Pattern::read("x..X\r\n....\r\n.x..\r\n....\r\n").unwrap();
        assert_eq!(
            (pattern.size, pattern.cells.to_string().as_str()),
            (4, "R1C1, R1C4, R3C2")
        );
        assert_eq!(Pattern::read("1004000002000000"), Ok(pattern));
        assert_eq!(Pattern::read("#--# ---- -#-- ----"), Ok(pattern));
    }

    #[test]
    fn a_pattern_that_could_be_misread_is_refused() {
        for (text, cause) in [
            ("x..x ... ..x.. ....", "row 2 of the pattern has 3 cells"),
            ("1xx4xxxxx2xxxxxx", "write . for an empty cell"),
            ("|x.|\n|.x|", "with no borders"),
        ] {
            let refusal = Pattern::read(text).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
