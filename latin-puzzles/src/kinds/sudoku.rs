//! Sudoku as one of the kinds.

use latin_core::{Cell, GridError, Scale, Verdict};
use latin_sudoku::{Generator, Sudoku};

use super::descriptor::{Descriptor, PackDefaults, level_names};
use super::settings::{Refusal, Setting, Settings};
use super::variety::Variety;

const DEFAULT_SIZE: usize = 9;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "sudoku",
    sizes: || Sudoku::sizes().collect(),
    levels: || level_names(Sudoku::scale()),
    scale: Sudoku::scale,
    settings: &[Setting::Technique, Setting::Scale],
    pack: PackDefaults {
        puzzles_per_level: 4,
        is_worksheet: false,
    },
};

impl Variety for Sudoku {
    type Generator = Generator;

    fn generator(settings: &Settings<'_>) -> Result<Generator, Refusal> {
        let size = settings.size.unwrap_or(DEFAULT_SIZE);
        let level = settings.level_on(Self::scale())?;

        let mut builder = Generator::builder(size, level).symmetry(settings.symmetry);
        if let Some(id) = settings.technique {
            builder = builder.technique(id);
        }
        if let Some(scale) = settings.scale {
            builder = builder.scale(scale);
        }
        Ok(builder.build()?)
    }

    fn blank(size: usize) -> Result<Self, GridError> {
        Self::new(size)
    }

    fn scale(&self) -> &'static Scale {
        Self::scale()
    }

    /// A line of cells does not say which way its boxes lie. Tall ones become wide when rows and columns are swapped.
    fn advice(&self) -> Option<String> {
        let size = self.size();
        let is_proper = |puzzle: &Self| matches!(puzzle.check(), Ok(Verdict::Unique(_)));
        if size.isqrt().pow(2) == size || is_proper(self) {
            return None;
        }
        let mut swapped = Self::new(size).ok()?;
        for given in self.givens().filled() {
            let cell = given.cell();
            swapped
                .set(Cell::new(cell.column(), cell.row()), Some(given.value()))
                .ok()?;
        }
        is_proper(&swapped).then(|| {
            format!("it would have one answer with tall boxes, and boxes are read as wide; with its rows and columns swapped it is {swapped}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tall_boxes_are_suggested_only_where_they_make_the_puzzle_proper() {
        let advice = |line: &str| line.parse::<Sudoku>().unwrap().advice();
        let tall = advice("..2.61654.23.26...5..2..2614......4.").unwrap();
        let (_, swapped) = tall.rsplit_once(' ').unwrap();
        assert!(swapped.parse::<Sudoku>().unwrap().solve().is_ok());
        assert_eq!(advice(swapped), None);
        assert_eq!(advice(&".".repeat(36)), None);
    }
}
