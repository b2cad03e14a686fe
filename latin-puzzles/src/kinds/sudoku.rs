//! Sudoku and its variants as one of the kinds.

use std::sync::Arc;

use latin_core::read::Rule;
use latin_core::{Cell, CellSet, GenerateError, Puzzle, Readable, Scale, Verdict};
use latin_sudoku::{Cage, Generator, Sudoku, Variant, VariantSudoku};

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
        puzzles_per_sheet: 2,
        is_worksheet: false,
    },
};

pub(super) fn generator(settings: &Settings<'_>) -> Result<Arc<dyn DynGenerator>, Refusal> {
    let variants = settings.variants.iter().copied();
    let is_tall = settings.variants.contains(&Variant::TallBoxes);
    let size = settings.size()?.unwrap_or(if is_tall {
        DEFAULT_TALL_SIZE
    } else {
        DEFAULT_SIZE
    });

    if let Some(id) = settings.technique
        && settings.scale.is_none()
        && let Some(variant) = variant_needed_for(id, settings.variants)
    {
        let reason = format!("{id} needs the variant {variant}");
        return Err(GenerateError::Impossible(reason).into());
    }

    let level = settings.level_on(Variant::scale_for(variants.clone()))?;
    let builder = match settings.technique {
        Some(id) => Generator::for_technique(size, id),
        None => Generator::builder(size, level),
    };
    let mut builder = builder.symmetry(settings.symmetry);
    if let Some(count) = settings.clues {
        builder = builder.clues(count);
    }
    if let Some(cells) = settings.pattern()? {
        builder = builder.pattern(cells);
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

/// The variant that brings the technique `id`, if `variants` lack it.
fn variant_needed_for(id: &str, variants: &[Variant]) -> Option<Variant> {
    let is_in = |scale: &Scale| scale.technique(id).is_ok();
    if is_in(Variant::scale_for(variants.iter().copied())) {
        return None;
    }
    Variant::all().find(|&variant| is_in(Variant::scale_for([variant])))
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

    /// The usual slips in typing a Killer are a wrong sum, and a cell that is left out of its cage.
    fn advice(&self) -> Option<String> {
        const MOST_LEFT_OUT: usize = 3;

        let size = self.size();
        let all: CellSet = Cell::all(size).collect();
        let left_out = self.cages().fold(all, |cells, cage| cells - cage.cells());
        let sum: usize = self.cages().map(Cage::sum).sum();
        let total = size * size * (size + 1) / 2;
        match left_out.len() {
            0 if sum != total => Some(format!(
                "its cages add up to {sum}, but a full grid adds up to {total}"
            )),
            1..=MOST_LEFT_OUT if self.count_solutions(2) != Ok(1) => {
                Some(format!("no cage has {left_out}"))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_sum_or_a_forgotten_cell_is_pointed_out() {
        let advice = |last_cage: &str| {
            let rows = [1, 2, 3].map(|row| format!("r{row}c1+r{row}c2+r{row}c3+r{row}c4=10"));
            let line = format!(
                "sudoku:................,{},r4c1+r4c2=3,{last_cage}",
                rows.join(",")
            );
            line.parse::<VariantSudoku>().unwrap().advice()
        };
        assert_eq!(
            advice("r4c3+r4c4=6").unwrap(),
            "its cages add up to 39, but a full grid adds up to 40"
        );
        assert_eq!(advice("r4c3=4").unwrap(), "no cage has R4C4");
        assert_eq!(advice("r4c3+r4c4=7"), None);
    }

    #[test]
    fn tall_boxes_are_suggested_only_where_they_make_the_puzzle_proper() {
        let advice = |line: &str| line.parse::<Sudoku>().unwrap().advice();
        let tall = advice("..2.61654.23.26...5..2..2614......4.").unwrap();
        assert!(tall.ends_with(" sudoku:..2.61654.23.26...5..2..2614......4.,boxes=3x2"));
        assert_eq!(advice(&".".repeat(36)), None);
    }
}
