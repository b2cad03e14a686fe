//! A variant drawn in text, for people.
//!
//! Every line is a comment. The one-line form that follows is then all that a reader takes, and no drawing has to be
//! parsed.
//!
//! ```text
//! # Killer Sudoku
//! # +-------+-------+
//! # |3      |8      |
//! # | .   . | .   . |
//! # +---+---+---+   +
//! ```

use alloc::string::{String, ToString};
use core::fmt::{self, Formatter};

use latin_core::{Alphabet, Cell, CellSet, HouseKind, Printable};

use super::{Variant, VariantSudoku};

/// Writes the name, and a grid with the cages, or the regions or boxes. A Killer with unusual ones has a grid for each.
pub(super) fn write_drawing(puzzle: &VariantSudoku, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "# {}", puzzle.name())?;
    let is_killer = puzzle.has(Variant::Killer);
    if !is_killer || puzzle.has(Variant::Jigsaw) || puzzle.has(Variant::TallBoxes) {
        let walls = Walls {
            puzzle,
            are_of_cages: false,
        };
        walls.write(f)?;
    }
    if is_killer {
        let walls = Walls {
            puzzle,
            are_of_cages: true,
        };
        walls.write(f)?;
    }
    Ok(())
}

/// A grid with walls round its cages, or round its regions or boxes.
struct Walls<'a> {
    puzzle: &'a VariantSudoku,
    are_of_cages: bool,
}

impl Walls<'_> {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.puzzle.size();
        for row in 0..size {
            self.write_line_above(row, f)?;
            if self.are_of_cages {
                self.write_row(row, |cell| self.sum_in(cell), f)?;
            }
            self.write_row(row, |cell| self.content(cell), f)?;
        }
        self.write_line_above(size, f)
    }

    fn write_line_above(&self, row: usize, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("# ")?;
        for column in 0..=self.puzzle.size() {
            // The four cells round this corner are those of the rows and columns on either side of it.
            let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let has_upright = [above, row]
                .iter()
                .any(|&row| self.parts((row, left), (row, column)));
            let has_wall = self.parts((above, column), (row, column));
            let had_wall = self.parts((above, left), (row, left));
            f.write_str(match (has_upright, has_wall || had_wall) {
                (true, true) => "+",
                (true, false) => "|",
                (false, true) => "-",
                (false, false) => " ",
            })?;
            if column < self.puzzle.size() {
                f.write_str(if has_wall { "---" } else { "   " })?;
            }
        }
        f.write_str("\n")
    }

    fn write_row(
        &self,
        row: usize,
        text: impl Fn(Cell) -> String,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        f.write_str("# |")?;
        for column in 0..self.puzzle.size() {
            let wall = if self.parts((row, column), (row, column + 1)) {
                '|'
            } else {
                ' '
            };
            write!(f, "{:3}{wall}", text(Cell::new(row, column)))?;
        }
        f.write_str("\n")
    }

    /// Whether a wall parts two neighbours, each given by its row and column. They may be off the grid.
    fn parts(&self, one: (usize, usize), other: (usize, usize)) -> bool {
        self.group_of(Cell::new(one.0, one.1)) != self.group_of(Cell::new(other.0, other.1))
    }

    /// The cage, region or box that `cell` is in. The cells in no cage make one group, and those off the grid are in none.
    fn group_of(&self, cell: Cell) -> Option<usize> {
        cell.index(self.puzzle.size())?;
        if !self.are_of_cages {
            return Some(self.puzzle.region_of(cell));
        }
        let cage = self.puzzle.cages().position(|it| it.cells.contains(cell));
        Some(cage.unwrap_or(usize::MAX))
    }

    /// The sum of the cage that starts in `cell`, if one does.
    fn sum_in(&self, cell: Cell) -> String {
        let starting = self
            .puzzle
            .cages()
            .find(|it| it.cells.first() == Some(cell));
        starting
            .map(|cage| cage.sum.to_string())
            .unwrap_or_default()
    }

    /// The given or a dot, in brackets if the cell is on a diagonal or in a window.
    fn content(&self, cell: Cell) -> String {
        let given = self.puzzle.givens().get(cell);
        let symbol = given.map_or(".", |value| Alphabet::Standard.symbol(value));
        let is_in = |kind| {
            self.puzzle
                .houses(kind)
                .any(|it: CellSet| it.contains(cell))
        };
        if is_in(HouseKind::Window) {
            ["[", symbol, "]"].concat()
        } else if is_in(HouseKind::Diagonal) {
            ["(", symbol, ")"].concat()
        } else {
            [" ", symbol].concat()
        }
    }
}
