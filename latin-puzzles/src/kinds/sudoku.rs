//! Sudoku and its variants as one of the kinds.

use std::sync::Arc;

use latin_core::read::Rule;
use latin_core::{Puzzle, Readable, Scale, Verdict};
use latin_sudoku::{Generator, Sudoku, Variant, VariantSudoku};

use super::descriptor::{Descriptor, PackDefaults, level_names};
use super::settings::{Refusal, Setting, Settings};
use super::variety::Variety;
use super::{AnyPuzzle, DynGenerator};

const DEFAULT_SIZE: usize = 9;

/// The boxes of a 9x9 are square, so they can't be tall.
const DEFAULT_TALL_SIZE: usize = 6;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "sudoku",
    sizes: || Sudoku::sizes().collect(),
    levels: || level_names(Sudoku::scale()),
    scales: || {
        let [jigsaw, killer] =
            [Variant::Jigsaw, Variant::Killer].map(|it| Variant::scale_for([it]));
        vec![Sudoku::scale(), jigsaw, killer]
    },
    blank: |size| Ok(Sudoku::new(size)?.into()),
    settings: &[Setting::Technique, Setting::Scale, Setting::Variant],
    pack: PackDefaults {
        puzzles_per_level: 4,
        is_worksheet: false,
    },
};

pub(super) fn generator(settings: &Settings<'_>) -> Result<Arc<dyn DynGenerator>, Refusal> {
    let variants = settings.variants.iter().copied();
    let is_tall = settings.variants.contains(&Variant::TallBoxes);
    let size = settings.size.unwrap_or(if is_tall {
        DEFAULT_TALL_SIZE
    } else {
        DEFAULT_SIZE
    });
    let level = settings.level_on(Variant::scale_for(variants.clone()))?;

    let mut builder = Generator::builder(size, level).symmetry(settings.symmetry);
    if let Some(id) = settings.technique {
        builder = builder.technique(id);
    }
    if let Some(scale) = settings.scale {
        builder = builder.scale(scale);
    }
    if settings.variants.is_empty() {
        Ok(Arc::new(builder.build()?))
    } else {
        Ok(Arc::new(builder.build_variant(variants)?))
    }
}

/// Makes a classic Sudoku of a variant that has no rule of its own, so that one puzzle is always one value.
#[inline]
pub(super) fn classic_if_plain(puzzle: AnyPuzzle) -> AnyPuzzle {
    match puzzle {
        AnyPuzzle::Variant(variant) => variant
            .into_classic()
            .map_or_else(AnyPuzzle::Variant, AnyPuzzle::Sudoku),
        other => other,
    }
}

impl Variety for Sudoku {
    fn scale(&self) -> &'static Scale {
        Self::scale()
    }

    /// A line of cells does not say which way its boxes lie.
    fn advice(&self) -> Option<String> {
        let is_proper = |puzzle: &dyn Puzzle| matches!(puzzle.check(), Ok(Verdict::Unique(_)));
        let size = self.size();
        let width = (1..=size.isqrt()).rfind(|&columns| size.is_multiple_of(columns))?;
        if width * width == size || is_proper(self) {
            return None;
        }
        let tall = VariantSudoku::from(self.clone()).with_rule(Rule::Boxes(size / width, width))?;
        is_proper(&tall).then(|| {
            format!("it would have one answer with tall boxes, and boxes are read as wide; with tall ones it is {tall}")
        })
    }
}

impl Variety for VariantSudoku {
    fn scale(&self) -> &'static Scale {
        self.scale()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tall_boxes_are_suggested_only_where_they_make_the_puzzle_proper() {
        let advice = |line: &str| line.parse::<Sudoku>().unwrap().advice();
        let tall = advice("..2.61654.23.26...5..2..2614......4.").unwrap();
        assert!(tall.ends_with(" sudoku:..2.61654.23.26...5..2..2614......4.,boxes=3x2"));
        assert_eq!(advice(&".".repeat(36)), None);
    }
}
