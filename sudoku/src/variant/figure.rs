//! A variant on the page.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::draw::{Figure, Guide, Panel, Printable, Topic};
use latin_core::{Alphabet, Clause, Grid, Puzzle, Sentence};

use super::{Variant, VariantSudoku, words};
use crate::figure::{keys_per_page, per_page, symbols_in_words};

/// The small puzzles that a guide shows beside the rules. A Windoku has no smaller size, and shows a whole one.
const KILLER_EXAMPLE: &str = "sudoku:................,r1c1+r1c2=5,r1c3+r1c4+r2c4=9,r2c1+r3c1+r4c1+r4c2=10,\
    r2c2+r3c2=5,r2c3+r3c3=3,r3c4+r4c3+r4c4=8";
const JIGSAW_EXAMPLE: &str = "sudoku:1.3.4...3.14.1..,regions=1122311234423344";
const DIAGONAL_EXAMPLE: &str = "sudoku:31.2..1.132.....,diagonals";
const WINDOKU_EXAMPLE: &str = "sudoku:4...6871..7.......28.3.1...826..3.713......68.1....3...6...71...3....286.4865....,windows";
const TALL_EXAMPLE: &str = "sudoku:..3.12.541.61.2..4....6.56....4..3..,boxes=3x2";

impl Printable for VariantSudoku {
    fn name(&self) -> String {
        Sentence::from(self.name_clause()).to_string()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        if self.has(Variant::Killer) {
            Figure::of_cages(self.clues(), entries)
        } else {
            Figure::of_grid(self.clues(), entries, 0.0)
        }
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }

    fn level_name(&self) -> Option<String> {
        Some(self.sentence(Topic::Level)?.to_string())
    }

    fn first_hint(&self) -> Option<String> {
        Some(self.sentence(Topic::FirstHint)?.to_string())
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        let solver = self.solver();
        match topic {
            Topic::Name => Some(self.name_clause().into()),
            Topic::Level => Some(solver.levels_only().grade().ok()?.level().clause().into()),
            Topic::FirstHint => Some(solver.hint().ok()?.sentence()),
            _ => None,
        }
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let example = match self.variants().max() {
            Some(Variant::Killer) => KILLER_EXAMPLE,
            Some(Variant::Jigsaw) => JIGSAW_EXAMPLE,
            Some(Variant::Windoku) => WINDOKU_EXAMPLE,
            Some(Variant::Diagonal) => DIAGONAL_EXAMPLE,
            Some(Variant::TallBoxes) => TALL_EXAMPLE,
            None => return self.clone().into_classic().ok()?.guide(),
        };
        let guide = Guide::of_sentences(self.rules(), self.tips().into_iter().map(Sentence::from));
        Some(guide.with_example(&example.parse::<Self>().ok()?))
    }

    fn per_page(&self) -> usize {
        per_page(self.size())
    }

    fn keys_per_page(&self) -> usize {
        keys_per_page(self.size())
    }
}

impl VariantSudoku {
    /// It is named for the variant that changes the most, such as "Killer Sudoku with diagonals".
    fn name_clause(&self) -> Clause {
        let mut variants: Vec<Variant> = self.variants().collect();
        let name = match variants.pop() {
            Some(Variant::Killer) => words::killer(),
            Some(Variant::Jigsaw) => words::jigsaw(),
            Some(Variant::Windoku) => words::windoku(),
            Some(Variant::Diagonal) => words::diagonal(),
            Some(Variant::TallBoxes) | None => crate::words::name(),
        };
        let extra = |variant| match variant {
            Variant::Diagonal => Some(words::with_diagonals()),
            Variant::Windoku => Some(words::with_windows()),
            Variant::Jigsaw => Some(words::with_regions()),
            Variant::TallBoxes | Variant::Killer => None,
        };
        let extras: Vec<Clause> = variants.into_iter().filter_map(extra).collect();
        if extras.is_empty() {
            name
        } else {
            words::mixture(name, extras)
        }
    }

    pub(super) fn rules(&self) -> Sentence {
        let symbols = Vec::from_iter(symbols_in_words(self.size(), Alphabet::Standard));
        let mut rules = Sentence::from(if self.has(Variant::Jigsaw) {
            words::rules_of_regions(symbols)
        } else {
            crate::words::rules(symbols)
        });
        for variant in self.variants() {
            rules.tell(match variant {
                Variant::Diagonal => words::rule_of_diagonals(),
                Variant::Windoku => words::rule_of_windows(),
                Variant::Killer => words::rule_of_cages(),
                Variant::TallBoxes | Variant::Jigsaw => continue,
            });
        }
        rules
    }

    fn tips(&self) -> Vec<Clause> {
        let mut tips = Vec::new();
        if self.has(Variant::Killer) {
            let total: usize = (1..=self.size()).sum();
            tips.extend([
                words::tip_extreme_sums(),
                words::tip_total(total),
                words::tip_pencil(),
            ]);
        }
        tips.extend(self.variants().filter_map(|variant| match variant {
            Variant::Diagonal => Some(words::tip_diagonals()),
            Variant::Windoku => Some(words::tip_windows()),
            Variant::Jigsaw => Some(words::tip_regions()),
            Variant::TallBoxes | Variant::Killer => None,
        }));
        // The usual tips speak of boxes and givens.
        if !self.has(Variant::Killer) && !self.has(Variant::Jigsaw) {
            tips.extend(crate::figure::tips());
        } else if !self.has(Variant::Killer) {
            tips.extend([words::tip_one_number(), words::tip_leftovers()]);
        }
        tips
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn each_example_has_one_answer_and_its_own_variant_alone() {
        let examples = [
            TALL_EXAMPLE,
            DIAGONAL_EXAMPLE,
            WINDOKU_EXAMPLE,
            JIGSAW_EXAMPLE,
            KILLER_EXAMPLE,
        ];
        for (variant, example) in Variant::all().zip(examples) {
            let puzzle: VariantSudoku = example.parse().unwrap();
            assert!(puzzle.variants().eq([variant]), "{variant}");
            assert!(
                puzzle.solve().is_ok() && puzzle.guide().is_some(),
                "{variant}"
            );
        }
    }

    #[test]
    fn a_walkthrough_pencils_in_several_cages_in_one_picture() {
        let puzzle: VariantSudoku = KILLER_EXAMPLE.parse().unwrap();
        let steps = puzzle.walkthrough().unwrap().steps().len();
        let panels = puzzle.panels();
        assert!(
            panels.len() < steps / 2,
            "{} panels for {steps} steps",
            panels.len()
        );
    }

    #[test]
    fn a_mixture_is_named_for_each_of_its_rules() {
        let name = |rules: &str| {
            format!("sudoku:................,{rules}")
                .parse::<VariantSudoku>()
                .unwrap()
                .name()
        };
        assert_eq!(name("diagonals"), "Diagonal Sudoku");
        assert_eq!(name("diagonals,r1c1=1"), "Killer Sudoku with diagonals");
        assert_eq!(
            name("diagonals,regions=1122311234423344"),
            "Jigsaw Sudoku with diagonals"
        );
    }
}
