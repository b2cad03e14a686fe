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
        let mut are_given = Vec::new();
        for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
            are_given.push(match symbol {
                '.' | '0' => false,
                'x' | 'X' | '1'..='9' | 'A'..='G' => true,
                _ => {
                    return Err(Refusal::Other(format!(
                        "the pattern has {symbol:?}; write x for a given and . for an empty cell"
                    )));
                }
            });
        }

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
    }
}
