//! A request for certain givens, and the reasons for which it may be impossible.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::GenerateError;
use crate::grid::{Cell, CellSet, Layout, Symmetry, size_with_article};

/// Singles finish any proper puzzle that has fewer empty cells than this, if houses are its only rules.
///
/// Where singles are stuck, each empty cell has two candidates or more, and so each value two places in a house. With
/// exactly two everywhere, the other choice throughout would be a second answer. So some cell has three. Its row and
/// its column then have three empty cells each, and the two other columns that cross the row at one have two.
const FEWEST_EMPTY_PAST_SINGLES: usize = 7;

/// Which cells a new puzzle is to have filled, where that is not left to its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Givens {
    /// Exactly this many, anywhere.
    Count(usize),
    /// Exactly these.
    Pattern(CellSet),
}

impl Givens {
    /// How many there are.
    pub fn count(self) -> usize {
        match self {
            Self::Count(count) => count,
            Self::Pattern(cells) => cells.len(),
        }
    }

    /// Refuses givens that a grid of `size` rows has no room for, or that can't have `symmetry`.
    ///
    /// # Errors
    /// The reason.
    pub fn check_fit(self, size: usize, symmetry: Symmetry) -> Result<(), GenerateError> {
        let image = |cell| symmetry.image(cell, size);
        let area = size * size;
        if let Self::Pattern(cells) = self {
            if let Some(cell) = cells.iter().find(|cell| cell.index(size).is_none()) {
                return refuse(format!(
                    "the pattern has {cell}, which is off {a_size} grid",
                    a_size = size_with_article(size)
                ));
            }
            if let Some(cell) = cells.iter().find(|&cell| !cells.contains(image(cell))) {
                let missing = image(cell);
                return refuse(format!(
                    "the pattern has {cell} but not {missing}, so it lacks {symmetry} symmetry; leave out the symmetry"
                ));
            }
        }

        let count = self.count();
        if count >= area {
            return refuse(format!(
                "{a_size} grid has {area} cells, so {count} givens leave nothing to solve",
                a_size = size_with_article(size)
            ));
        }
        let pairs_every_cell = Cell::all(size).all(|cell| image(cell) != cell);
        if pairs_every_cell && count % 2 == 1 {
            return refuse(format!(
                "{symmetry} symmetry pairs all the cells of {a_size} grid, so the givens can't number {count}",
                a_size = size_with_article(size)
            ));
        }
        Ok(())
    }

    /// Refuses givens that leave several answers whatever their values, if the houses of `layout` are the only rules.
    ///
    /// # Errors
    /// The reason.
    pub fn check_unique(self, layout: &Layout) -> Result<(), GenerateError> {
        let size = layout.size();
        if self.count() + 1 < size {
            let fewest = size - 1;
            return refuse(format!(
                "with fewer than {fewest} givens, two values are missing and could be swapped, so no answer is unique"
            ));
        }
        let Self::Pattern(cells) = self else {
            return Ok(());
        };
        let of_rows = swappable_empty_lines(layout, cells, Cell::new);
        let of_columns =
            swappable_empty_lines(layout, cells, |column, along| Cell::new(along, column));
        for (lines, pair) in [("rows", of_rows), ("columns", of_columns)] {
            if let Some((a, b)) = pair {
                let (a, b) = (a + 1, b + 1);
                return refuse(format!(
                    "the pattern leaves {lines} {a} and {b} empty, and they could be swapped, so no answer is unique"
                ));
            }
        }
        Ok(())
    }

    /// Refuses so many givens that singles finish every puzzle, if houses are the only rules.
    ///
    /// # Errors
    /// The reason.
    pub fn check_past_singles(self, size: usize) -> Result<(), GenerateError> {
        let most = (size * size).saturating_sub(FEWEST_EMPTY_PAST_SINGLES);
        if self.count() > most {
            return refuse(format!(
                "singles finish every puzzle with more than {most} givens; ask for fewer, or for the easiest level"
            ));
        }
        Ok(())
    }
}

const fn refuse(reason: String) -> Result<(), GenerateError> {
    Err(GenerateError::Impossible(reason))
}

/// Two lines with none of `givens` whose swap keeps every house a house. `cell_at` takes a line and a place along it.
fn swappable_empty_lines(
    layout: &Layout,
    givens: CellSet,
    cell_at: impl Fn(usize, usize) -> Cell,
) -> Option<(usize, usize)> {
    let size = layout.size();
    let cells_of = |line| -> CellSet { (0..size).map(|along| cell_at(line, along)).collect() };
    let is_empty = |&line: &usize| (cells_of(line) & givens).is_empty();
    let is_house = |cells| layout.houses().any(|house| layout.cells(house) == cells);
    let swapped = |cells: CellSet, a, b| {
        let mut swapped = cells - cells_of(a) - cells_of(b);
        for along in 0..size {
            for (from, to) in [(a, b), (b, a)] {
                if cells.contains(cell_at(from, along)) {
                    swapped |= cell_at(to, along);
                }
            }
        }
        swapped
    };

    for a in (0..size).filter(is_empty) {
        for b in (a + 1..size).filter(is_empty) {
            if layout
                .houses()
                .all(|house| is_house(swapped(layout.cells(house), a, b)))
            {
                return Some((a, b));
            }
        }
    }
    None
}

impl fmt::Display for Givens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count} givens"),
            Self::Pattern(cells) => {
                f.write_str("givens in")?;
                cells.iter().try_for_each(|cell| write!(f, " {cell}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;
    use crate::testing::{boxed, cells, with_diagonals};

    #[test]
    fn givens_that_do_not_fit_are_refused() {
        for (givens, size, symmetry, cause) in [
            (Givens::Count(16), 4, Symmetry::None, "nothing to solve"),
            (Givens::Count(9), 6, Symmetry::Rotational, "can't number 9"),
            (
                Givens::Pattern(cells("r1c5")),
                4,
                Symmetry::None,
                "R1C5, which is off",
            ),
            (
                Givens::Pattern(cells("r1c1")),
                4,
                Symmetry::Mirror,
                "but not R1C4",
            ),
        ] {
            let fault = givens.check_fit(size, symmetry).unwrap_err().to_string();
            assert!(fault.contains(cause), "{fault}");
        }
        assert_eq!(Givens::Count(23).check_fit(9, Symmetry::Rotational), Ok(()));
        assert_eq!(Givens::Count(9).check_fit(6, Symmetry::Diagonal), Ok(()));
    }

    #[test]
    fn two_empty_lines_are_refused_only_if_they_could_be_swapped() {
        let check = |pattern, layout: &Layout| Givens::Pattern(cells(pattern)).check_unique(layout);
        let fault = check("r1234c12", &boxed(2, 2)).unwrap_err().to_string();
        assert!(fault.contains("columns 3 and 4"), "{fault}");
        assert_eq!(check("r1234c14", &boxed(2, 2)), Ok(()));
        assert_eq!(check("r1234c12", &with_diagonals(&boxed(2, 2))), Ok(()));
    }
}
