//! Futoshiki through its public API.

use latin_core::{Cell, Puzzle};
use latin_futoshiki::{Ending, Futoshiki, Generated, Generator, Level, Step, Symmetry, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn is_within(puzzle: &Futoshiki, level: Level) -> bool {
    puzzle.solver().levels_only().grade().is_ok_and(|grade| grade.level() <= level)
}

fn each_with_one_clue_less(puzzle: &Futoshiki) -> impl Iterator<Item = Futoshiki> {
    let without_number = puzzle.givens().filled().map(|given| {
        let mut fewer = puzzle.clone();
        fewer.set(given.cell(), None).unwrap();
        fewer
    });
    without_number.chain(puzzle.signs().map(|sign| {
        let mut fewer = puzzle.clone();
        fewer.remove_sign(sign.smaller(), sign.larger());
        fewer
    }))
}

fn assert_proper(made: &Generated<Futoshiki>, level: Level) {
    let (puzzle, answer) = (made.puzzle(), made.answer());
    let size = puzzle.size();
    for line in 0..size {
        for cell in [Cell::new, |column, row| Cell::new(row, column)] {
            let mut values: Vec<_> = (0..size).map(|at| answer.get(cell(line, at)).unwrap().get()).collect();
            values.sort_unstable();
            assert!(values.into_iter().eq(1..=size), "{answer}");
        }
    }
    assert!(puzzle.signs().count() > 0);
    assert!(puzzle.signs().all(|sign| answer.get(sign.smaller()) < answer.get(sign.larger())));
    assert_eq!(puzzle.solver().levels_only().walkthrough().unwrap().ending(), Ending::Solved);
    assert_eq!(puzzle.grade().unwrap().level(), level, "{puzzle}");
    assert_eq!(puzzle.check(), Ok(Verdict::Unique(answer.clone())));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(3) })]

    #[test]
    fn every_size_and_level_is_exact_with_no_spare_clue(seed: u64) {
        for (size, level) in Futoshiki::sizes().flat_map(|size| LEVELS.map(|level| (size, level))) {
            let made = Generator::builder(size, level).build().unwrap().seeded(seed).get(0).unwrap();
            assert_proper(&made, level);
            for fewer in each_with_one_clue_less(made.puzzle()) {
                prop_assert!(!is_within(&fewer, level), "{fewer}");
            }
        }
    }
}

#[test]
fn a_medium_solve_reads_a_run_of_three() {
    for made in Generator::builder(4, Level::Medium).build().unwrap().seeded(1).batch(100).unwrap() {
        let is_long_run =
            |step: &Step| step.technique() == "sign-run" && step.to_string().contains("A run of");
        assert!(made.puzzle().walkthrough().unwrap().steps().iter().any(is_long_run), "{}", made.puzzle());
    }
}

#[test]
fn trials_can_be_capped() {
    let generator = Generator::builder(7, Level::Expert).max_trial(2).build().unwrap();
    for made in generator.seeded(1).batch(5).unwrap() {
        assert_proper(&made, Level::Expert);
        assert!(made.puzzle().walkthrough().unwrap().steps().iter().all(|step| step.trial_length() <= 2));
    }
}

#[test]
fn clues_keep_their_symmetry() {
    let turned = |cell: Cell| Cell::new(5 - cell.row(), 5 - cell.column());
    for level in LEVELS {
        let generator = Generator::builder(6, level).symmetry(Symmetry::Rotational).build().unwrap();
        let made = generator.seeded(1).get(0).unwrap();
        let puzzle = made.puzzle();
        assert_proper(&made, level);
        assert!(puzzle.givens().filled().all(|given| puzzle.givens().get(turned(given.cell())).is_some()));
        assert!(
            puzzle
                .signs()
                .all(|sign| puzzle.sign_between(turned(sign.smaller()), turned(sign.larger())).is_some())
        );
    }
}

#[test]
fn a_run_round_a_corner_is_one_step() {
    let puzzle: Futoshiki = "4:0,0L,0,0,0,0U,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert_eq!((step.technique(), step.removals().len()), ("sign-run", 6));
    assert!(step.to_string().contains("three cells rises from R1C1"), "{step}");
}

#[test]
fn only_a_filled_neighbour_makes_a_sign_easy() {
    let puzzle: Futoshiki = "4:0,2L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert_eq!((step.technique(), step.premises().len(), step.removals().len()), ("sign-neighbour", 1, 2));
}

#[test]
fn faults_name_their_cell() {
    let fault = |text: &str| text.parse::<Futoshiki>().unwrap_err().to_string();
    let rest = "0,".repeat(10);
    for (start, named) in [
        ("4:0,0U,0,0,0,0,", "R1C2"),
        ("4:0,0,5,0,0,0,", "R1C3"),
        ("4:0R,0D,0,0,0U,0L,", "R2C1"),
        ("4a:0,0,0,0,0,0,", "Adjacent"),
    ] {
        let fault = fault(&format!("{start}{rest}"));
        assert!(fault.contains(named), "{fault}");
    }
}

#[test]
fn a_nearly_empty_grid_ends() {
    let puzzle: Futoshiki = format!("9:0R,0R,0,{}", "0,".repeat(78)).parse().unwrap();
    assert_eq!(puzzle.clues().relations().len(), 2);
    assert!(matches!(puzzle.check(), Ok(Verdict::Multiple(_))));
    assert_ne!(puzzle.walkthrough().unwrap().ending(), Ending::Solved);
}

#[test]
fn signs_that_may_have_lost_their_indent_get_a_note() {
    let has_note = |text: &str| {
        let record = latin_futoshiki::Reader::<Futoshiki>::new(text).only().unwrap();
        record.note().is_some_and(|note| note.contains("spaces were lost"))
    };
    let drawn = ". . . .\n  v\n.<. . .\n^\n. . . .\n\n. . . .";
    assert!(!has_note(drawn) && has_note(&drawn.replace("  v", "v")));
}
