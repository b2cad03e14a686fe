//! A variant on one line: `sudoku:`, the cells, and each rule after a comma.

use core::fmt::{self, Display, Formatter};

use latin_core::{Alphabet, Cell, HouseKind, Value};

use super::drawing::write_drawing;
use super::{Variant, VariantSudoku};

impl Display for VariantSudoku {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Ok(classic) = self.clone().into_classic() {
            return classic.fmt(f);
        }
        if f.alternate() {
            write_drawing(self, f)?;
        }

        write!(f, "sudoku:{}", self.givens())?;
        if let Some((rows, columns)) = self.box_shape().filter(|_| self.has(Variant::TallBoxes)) {
            write!(f, ",boxes={rows}x{columns}")?;
        }
        if self.has(Variant::Jigsaw) {
            f.write_str(",regions=")?;
            for cell in Cell::all(self.size()) {
                let number = Value::new(self.region_of(cell) + 1).ok_or(fmt::Error)?;
                f.write_str(Alphabet::Standard.symbol(number))?;
            }
        }
        if self.has(Variant::Diagonal) {
            f.write_str(",diagonals")?;
        }
        if self.has(Variant::Windoku) {
            f.write_str(",windows")?;
        }
        self.cages().try_for_each(|cage| write!(f, ",{cage}"))
    }
}

impl VariantSudoku {
    /// The number of the region or the box that `cell` is in, from 0.
    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        let mut tiles = self
            .houses(HouseKind::Region)
            .chain(self.houses(HouseKind::Box));
        tiles.position(|tile| tile.contains(cell)).unwrap_or(0)
    }
}

#[cfg(feature = "serde")]
latin_core::stored_as_text!(VariantSudoku);
