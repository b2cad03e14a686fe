//! A setter's tools, for every kind.

use latin_core::{Candidate, CellSet, Puzzle};
use latin_futoshiki::Futoshiki;
use latin_puzzles::{Budget, GenerateError, Halt, Level, Symmetry};
use proptest::prelude::*;
use serde_json::json;

use crate::sample::{any_generated, config, generator};

const HEART: &str =
    "..x...x...x.x.x.x.x...x...xx.xx.xx.xx..x.x..x.x..x..x...xx.xx.....x.x.......x....";

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_minimal_puzzle_needs_every_clue_and_each_given_completes_the_rest(
        made in any_generated().prop_filter("too large", |made| made.puzzle().size() <= 7),
    ) {
        let minimal = made.puzzle().minimised().unwrap();
        prop_assert_eq!(&minimal.solve().unwrap(), made.answer());
        prop_assert_eq!(minimal.redundant_clues().unwrap(), []);

        if let Some(given) = minimal.givens().filled().next() {
            let draft = minimal.without(&[latin_core::Clue::Given(given)]);
            prop_assert!(draft.completing_givens().unwrap().contains(&given));
            let count = draft.solutions().take(50).map(Result::unwrap).count() as u64;
            prop_assert_eq!(Ok(count), draft.count_solutions(50));
        }
    }
}

#[test]
fn a_sign_that_was_needed_completes_the_rest() {
    let puzzle: Futoshiki = "4:0,0,0,3,0,0,0D,0,0R,0U,0,0,1,0R,0,0,".parse().unwrap();
    let minimal = puzzle.minimised().unwrap();
    assert_eq!(minimal.completing_signs(&Budget::default()), Ok(Vec::new()));

    let sign = minimal.signs().next().unwrap();
    let mut draft = minimal.clone();
    draft.remove_sign(sign.smaller(), sign.larger());
    let completing = draft.completing_signs(&Budget::default()).unwrap();
    assert!(completing.contains(&sign));
    for sign in completing {
        let mut completed = draft.clone();
        completed.set_sign(sign).unwrap();
        assert!(completed.solve().is_ok());
    }
}

#[test]
fn a_count_or_a_pattern_is_met_at_the_exact_level() {
    for fields in [
        json!({"kind": "sudoku", "level": "easy", "clues": 21}),
        json!({"kind": "sudoku", "level": "easy", "clues": 80}),
        json!({"kind": "sudoku", "level": "hard", "clues": 22}),
        json!({"kind": "sudoku", "level": "hard", "clues": 45}),
        json!({"kind": "sudoku", "level": "medium", "clues": 25, "symmetry": "rotational"}),
        json!({"kind": "sudoku", "level": "medium", "clues": 24, "symmetry": "diagonal"}),
        json!({"kind": "sudoku", "level": "hard", "technique": "x-wing", "clues": 26}),
        json!({"kind": "sudoku", "level": "beyond", "clues": 23}),
        json!({"kind": "sudoku", "level": "expert", "pattern": HEART}),
        json!({"kind": "sudoku", "level": "medium", "size": 6, "clues": 9}),
        json!({"kind": "sudoku", "level": "medium", "variant": ["diagonal"], "clues": 19}),
        json!({"kind": "sudoku", "level": "easy", "variant": ["jigsaw"], "pattern": HEART}),
        json!({"kind": "futoshiki", "level": "hard", "clues": 0}),
        json!({"kind": "futoshiki", "level": "expert", "pen": true, "clues": 4}),
        json!({"kind": "futoshiki", "level": "easy", "pattern": "x...x ..... ..x.. ..... x...x"}),
        json!({"kind": "kids", "level": "1", "pattern": "xxxx xx.x xxxx xxxx"}),
        json!({"kind": "kids", "level": "3", "pattern": "x..x .xx. .xx. ...."}),
        json!({"kind": "kids", "level": "5", "clues": 12}),
    ] {
        for made in generator(fields.clone()).seeded(1).batch(2).unwrap() {
            let (puzzle, size) = (made.puzzle(), made.puzzle().size());
            let grade = puzzle.grade().unwrap();
            assert_eq!(
                (&grade, grade.level().name()),
                (made.grade(), fields["level"].as_str().unwrap())
            );
            assert_eq!(&puzzle.solve().unwrap(), made.answer());
            assert!(
                fields["technique"]
                    .as_str()
                    .is_none_or(|id| grade.hardest() == Some(id))
            );

            let cells: CellSet = puzzle.givens().filled().map(Candidate::cell).collect();
            if let Some(pattern) = fields["pattern"].as_str() {
                let drawn = puzzle
                    .givens()
                    .to_string()
                    .replace(|symbol| symbol != '.', "x");
                assert_eq!(drawn, pattern.replace(' ', ""));
            } else {
                assert_eq!(cells.len(), fields["clues"], "{fields}");
            }
            let symmetry: Symmetry = fields["symmetry"]
                .as_str()
                .unwrap_or("none")
                .parse()
                .unwrap();
            assert!(
                cells
                    .iter()
                    .all(|cell| cells.contains(symmetry.image(cell, size))),
                "{fields}"
            );
        }
    }
}

#[test]
fn a_rare_request_ends_with_its_budget() {
    for fields in [
        json!({"kind": "sudoku", "level": "expert", "clues": 17}),
        json!({"kind": "sudoku", "level": "expert", "clues": 74}),
        json!({"kind": "futoshiki", "level": "expert", "clues": 21}),
        json!({"kind": "futoshiki", "level": "easy", "size": 9, "clues": 1}),
    ] {
        let generator = generator(fields).with_budget(Budget::new(5_000_000));
        assert_eq!(
            generator.seeded(1).get(0),
            Err(GenerateError::Halted(Halt::OutOfBudget))
        );
    }
}

#[test]
fn puzzles_beyond_the_levels_have_one_answer() {
    for fields in [
        json!({"kind": "sudoku", "level": "beyond"}),
        json!({"kind": "sudoku", "level": "beyond", "size": 10, "symmetry": "rotational"}),
        json!({"kind": "sudoku", "level": "beyond", "size": 7, "variant": ["jigsaw"]}),
        json!({"kind": "sudoku", "level": "beyond", "size": 6, "variant": ["killer"]}),
        json!({"kind": "futoshiki", "level": "beyond", "size": 7}),
    ] {
        let made = generator(fields).seeded(1).get(0).unwrap();
        let grade = made.puzzle().solver().levels_only().grade().unwrap();
        assert_eq!(
            (made.level(), grade.level()),
            (Level::Beyond, Level::Beyond)
        );
        assert!(made.puzzle().clues().is_solved_by(made.answer()));
    }
}
