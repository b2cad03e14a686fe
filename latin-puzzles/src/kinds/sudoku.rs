//! Sudoku as one of the kinds.

use latin_core::{GridError, Scale};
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
}
