//! A variant on the page.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::draw::{Figure, Guide, Panel, Printable, Topic};
use latin_core::{Alphabet, Clause, Grid, Puzzle, Sentence};

use super::{Variant, VariantSudoku, words};
use crate::figure::{keys_per_page, per_page, symbols_in_words};

/// An Easy puzzle of the smallest size for each mixture of variants that can be generated, one on a line.
///
/// Generating them here would link the generator into every program that draws a puzzle.
const EXAMPLES: &str = include_str!("examples.txt");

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

    fn compact_key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(Figure::of_grid(self.clues(), Some(&self.solve()?), 0.0))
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
            Topic::Level => Some(solver.level().ok()?.clause().into()),
            Topic::FirstHint => Some(solver.hint().ok()?.sentence()),
            Topic::StickingPoint => solver.sticking_point(),
            _ => None,
        }
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        if let Ok(classic) = self.clone().into_classic() {
            return classic.guide();
        }
        let guide = Guide::of_sentences(self.rules(), self.tips().into_iter().map(Sentence::from));
        Some(match self.example() {
            Some(example) => guide.with_example(&example),
            None => guide,
        })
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

    pub(crate) fn rules(&self) -> Sentence {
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

    /// The smallest puzzle with the same variants, for a guide to show. None for a mixture that can't be generated.
    fn example(&self) -> Option<Self> {
        let mut examples = EXAMPLES
            .lines()
            .filter_map(|line| line.parse::<Self>().ok());
        examples.find(|example| example.variants().eq(self.variants()))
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

    fn with_rules(size: usize, rules: &str) -> VariantSudoku {
        format!("sudoku:{},{rules}", ".".repeat(size * size))
            .parse()
            .unwrap()
    }

    #[test]
    fn an_example_is_small_and_has_just_the_rules_that_it_stands_under() {
        for (size, rules, size_of_example) in [
            (9, "r1c1=1", 4),
            (9, "diagonals,r1c1=1", 4),
            (4, "diagonals,regions=1122311234423344", 4),
            (8, "boxes=4x2", 6),
            (9, "diagonals,windows", 9),
        ] {
            let puzzle = with_rules(size, rules);
            let example = puzzle.example().unwrap();
            assert!(example.variants().eq(puzzle.variants()), "{rules}");
            assert_eq!(example.size(), size_of_example);
        }
    }

    #[test]
    fn each_mixture_that_can_be_generated_has_an_easy_example() {
        use crate::{Generator, Level};

        let examples: Vec<VariantSudoku> = EXAMPLES.lines().map(|it| it.parse().unwrap()).collect();
        let all: Vec<Variant> = Variant::all().collect();
        for subset in 1..1 << all.len() {
            let is_chosen = |&(at, _): &(usize, Variant)| subset >> at & 1 == 1;
            let mixture = all
                .iter()
                .copied()
                .enumerate()
                .filter(is_chosen)
                .map(|(_, it)| it);
            let can_generate = |&size: &usize| {
                let builder = Generator::builder(size, Level::Easy);
                builder.build_variant(mixture.clone()).is_ok()
            };
            let example = examples.iter().find(|it| it.variants().eq(mixture.clone()));
            assert_eq!(example.map(VariantSudoku::size), (4..=9).find(can_generate));
        }
        for example in examples {
            assert_eq!(example.grade().unwrap().level(), Level::Easy);
        }
    }

    #[test]
    fn a_walkthrough_pencils_in_several_cages_in_one_picture() {
        let puzzle = with_rules(4, "r1c1=1").example().unwrap();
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
        let name = |rules| with_rules(4, rules).name();
        assert_eq!(name("diagonals"), "Diagonal Sudoku");
        assert_eq!(name("diagonals,r1c1=1"), "Killer Sudoku with diagonals");
        assert_eq!(
            name("diagonals,regions=1122311234423344"),
            "Jigsaw Sudoku with diagonals"
        );
    }
}
