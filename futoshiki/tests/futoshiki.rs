//! Futoshiki through its public API.

use latin_core::{Cell, Position, Puzzle, Scale, Technique};
use latin_futoshiki::{
    Ending, Futoshiki, Generated, Generator, GeneratorBuilder, Grid, Level, Reader, Step, Symmetry,
    Verdict,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// The limits of a puzzle for a pen.
const PEN_TRIALS: usize = 10;
const PEN_TRIAL_LENGTH: usize = 4;

/// The first `count` puzzles of one fixed seed.
fn batch(settings: GeneratorBuilder, count: usize) -> Vec<Generated<Futoshiki>> {
    settings.build().unwrap().seeded(1).batch(count).unwrap()
}

fn first(settings: GeneratorBuilder) -> Generated<Futoshiki> {
    settings.build().unwrap().seeded(1).get(0).unwrap()
}

fn is_within(puzzle: &Futoshiki, level: Level) -> bool {
    let grade = puzzle.solver().levels_only().grade();
    grade.is_ok_and(|grade| grade.level() <= level)
}

fn suits_a_pen(puzzle: &Futoshiki) -> bool {
    let Ok(grade) = puzzle.solver().levels_only().grade() else {
        return false;
    };
    grade.level() <= Level::Expert
        && grade.count("trial") <= PEN_TRIALS
        && grade.longest_trial() <= PEN_TRIAL_LENGTH
}

fn longest_trial(steps: &[Step]) -> usize {
    steps.iter().map(Step::trial_length).max().unwrap_or(0)
}

fn count_trials(steps: &[Step]) -> usize {
    steps
        .iter()
        .filter(|step| step.technique() == "trial")
        .count()
}

/// The steps before the next placement from `position`, when the easiest step is always taken.
fn easiest_removals(puzzle: &Futoshiki, position: &Position) -> Vec<Step> {
    let solver = puzzle.solver().starting_from(position).unwrap();
    let steps = solver.steps().unwrap();
    steps
        .take_while(|step| step.placements().is_empty())
        .collect()
}

fn position_at_first_trial(puzzle: &Futoshiki) -> Position {
    let mut position = Position::new(puzzle.size()).unwrap();
    for step in puzzle.steps().unwrap() {
        if step.technique() == "trial" {
            break;
        }
        for placement in step.placements() {
            position
                .set(placement.cell(), Some(placement.value()))
                .unwrap();
        }
    }
    position
}

fn each_with_one_clue_less(puzzle: &Futoshiki) -> Vec<Futoshiki> {
    let mut puzzles = Vec::new();
    for given in puzzle.givens().filled() {
        let mut fewer = puzzle.clone();
        fewer.set(given.cell(), None).unwrap();
        puzzles.push(fewer);
    }
    for sign in puzzle.signs() {
        let mut fewer = puzzle.clone();
        fewer.remove_sign(sign.smaller(), sign.larger());
        puzzles.push(fewer);
    }
    puzzles
}

fn assert_latin_square(answer: &Grid) {
    let size = answer.size();
    for line in 0..size {
        let row: Vec<Cell> = (0..size).map(|column| Cell::new(line, column)).collect();
        let column: Vec<Cell> = (0..size).map(|row| Cell::new(row, line)).collect();
        for cells in [row, column] {
            let mut values: Vec<usize> = cells
                .iter()
                .map(|&cell| answer.get(cell).unwrap().get())
                .collect();
            values.sort_unstable();
            assert!(values.into_iter().eq(1..=size), "{answer}");
        }
    }
}

/// Asserts that the puzzle has a sign, has one answer that keeps the rules, and is of exactly `level`.
fn assert_proper(made: &Generated<Futoshiki>, level: Level) {
    let (puzzle, answer) = (made.puzzle(), made.answer());
    assert_latin_square(answer);
    assert!(puzzle.signs().count() > 0);
    for sign in puzzle.signs() {
        assert!(answer.get(sign.smaller()) < answer.get(sign.larger()));
    }

    let walkthrough = puzzle.solver().levels_only().walkthrough().unwrap();
    assert_eq!(walkthrough.ending(), Ending::Solved);
    assert_eq!(puzzle.grade().unwrap().level(), level, "{puzzle}");
    assert_eq!(puzzle.check(), Ok(Verdict::Unique(answer.clone())));
}

fn three_fixed_cases() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3)
    }
}

proptest! {
    #![proptest_config(three_fixed_cases())]

    #[test]
    fn every_size_and_level_is_exact_with_no_spare_clue(seed: u64) {
        for size in Futoshiki::sizes() {
            for level in LEVELS {
                let generator = Generator::builder(size, level).build().unwrap();
                let made = generator.seeded(seed).get(0).unwrap();
                assert_proper(&made, level);
                for fewer in each_with_one_clue_less(made.puzzle()) {
                    prop_assert!(!is_within(&fewer, level), "{fewer}");
                }
            }
        }
    }
}

#[test]
fn a_medium_solve_reads_a_run_of_three() {
    let is_long_run =
        |step: &Step| step.technique() == "sign-run" && step.to_string().matches('<').count() >= 2;
    for made in batch(Generator::builder(4, Level::Medium), 100) {
        let puzzle = made.puzzle();
        let walkthrough = puzzle.walkthrough().unwrap();
        assert!(walkthrough.steps().iter().any(is_long_run), "{puzzle}");
    }
}

#[test]
fn trials_can_be_capped() {
    for made in batch(Generator::builder(7, Level::Expert).max_trial(2), 5) {
        assert_proper(&made, Level::Expert);
        let walkthrough = made.puzzle().walkthrough().unwrap();
        assert!(longest_trial(walkthrough.steps()) <= 2);
    }
}

#[test]
fn a_puzzle_for_a_pen_has_few_short_trials_and_no_clue_to_spare() {
    for size in Futoshiki::sizes() {
        let count = if size < 8 { 4 } else { 1 };
        for made in batch(Generator::builder(size, Level::Expert).pen(), count) {
            let puzzle = made.puzzle();
            assert_proper(&made, Level::Expert);
            assert!(suits_a_pen(puzzle), "{puzzle}");

            let walkthrough = puzzle.walkthrough().unwrap();
            assert!(longest_trial(walkthrough.steps()) <= PEN_TRIAL_LENGTH);
            for fewer in each_with_one_clue_less(puzzle) {
                assert!(!suits_a_pen(&fewer), "{fewer}");
            }
        }
    }
}

#[test]
fn hints_on_a_puzzle_for_a_pen_keep_their_trials_short() {
    for made in batch(Generator::builder(6, Level::Expert).pen(), 30) {
        let puzzle = made.puzzle();
        let mut position = Position::new(6).unwrap();
        loop {
            let allowed = longest_trial(&easiest_removals(puzzle, &position));
            let hint = puzzle.hint(&position).unwrap();
            assert!(longest_trial(hint.steps()) <= allowed, "{puzzle}");

            let Some(filled) = hint.reveal() else { break };
            position.set(filled.cell(), Some(filled.value())).unwrap();
        }
    }
}

#[test]
fn a_hint_goes_straight_for_a_placement() {
    let mut easiest_first = 0;
    let mut hinted = 0;
    for made in batch(Generator::builder(6, Level::Expert), 30) {
        let puzzle = made.puzzle();
        let position = position_at_first_trial(puzzle);
        let hint = puzzle.hint(&position).unwrap();
        assert_eq!(hint.steps().last().unwrap().placements().len(), 1);

        easiest_first += count_trials(&easiest_removals(puzzle, &position));
        hinted += count_trials(hint.steps());
    }
    assert!(
        hinted >= 30 && 3 * hinted < easiest_first,
        "{hinted} trials in hints, {easiest_first} easiest first"
    );
}

#[test]
fn each_technique_is_made_or_refused_with_the_reason() {
    for (size, expected_made) in [(4, 4), (5, 5)] {
        let mut made = 0;
        for (technique, _) in Futoshiki::scale().techniques() {
            let id = technique.id();
            match Generator::for_technique(size, id).build() {
                Ok(generator) => {
                    let puzzle = generator.seeded(1).get(0).unwrap().into_puzzle();
                    assert_eq!(puzzle.grade().unwrap().hardest(), Some(id));
                    made += 1;
                }
                Err(fault) => {
                    let message = fault.to_string();
                    assert!(
                        message.contains(id) && message.contains("; try "),
                        "{message}"
                    );
                }
            }
        }
        assert_eq!(made, expected_made, "size {size}");
    }
}

#[test]
fn larger_grids_can_be_made_to_need_harder_techniques() {
    for (size, id) in [
        (6, "naked-triple"),
        (7, "hidden-triple"),
        (7, "nested-trial"),
    ] {
        let made = first(Generator::for_technique(size, id));
        assert_eq!(made.puzzle().grade().unwrap().hardest(), Some(id));
    }
}

#[test]
fn a_scale_that_reads_no_sign_is_refused() {
    let scale = Scale::builder("blind")
        .level("easy", Technique::singles())
        .level("medium", [Technique::TRIAL])
        .build()
        .unwrap();

    let singles_alone = Generator::builder(5, Level::Easy).scale(&scale);
    let message = singles_alone.build().unwrap_err().to_string();
    assert!(message.contains("add sign-neighbour"), "{message}");

    let with_trials = Generator::builder(5, Level::Medium).scale(&scale);
    assert_eq!(first(with_trials).level(), Level::Medium);
}

#[test]
fn clues_keep_their_symmetry() {
    let turned = |cell: Cell| Cell::new(5 - cell.row(), 5 - cell.column());
    for level in LEVELS {
        let made = first(Generator::builder(6, level).symmetry(Symmetry::Rotational));
        assert_proper(&made, level);

        let puzzle = made.puzzle();
        for given in puzzle.givens().filled() {
            let opposite = puzzle.givens().get(turned(given.cell()));
            assert!(opposite.is_some(), "{puzzle}");
        }
        for sign in puzzle.signs() {
            let opposite = puzzle.sign_between(turned(sign.smaller()), turned(sign.larger()));
            assert!(opposite.is_some(), "{puzzle}");
        }
    }
}

#[test]
fn a_run_round_a_corner_is_one_step() {
    let puzzle: Futoshiki = "4:0,0L,0,0,0,0U,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert_eq!(step.technique(), "sign-run");
    assert_eq!(step.removals().len(), 6);
    assert!(
        step.to_string()
            .contains("The signs say R1C1 < R1C2 < R2C2."),
        "{step}"
    );
}

#[test]
fn only_a_filled_neighbour_makes_a_sign_easy() {
    let puzzle: Futoshiki = "4:0,2L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert_eq!(step.technique(), "sign-neighbour");
    assert_eq!(step.premises().len(), 1);
    assert_eq!(step.removals().len(), 2);
}

#[test]
fn faults_name_their_cell() {
    let rest = "0,".repeat(10);
    for (start, named) in [
        ("4:0,0U,0,0,0,0,", "R1C2"),
        ("4:0,0,5,0,0,0,", "R1C3"),
        ("4:0R,0D,0,0,0U,0L,", "R2C1"),
        ("4a:0,0,0,0,0,0,", "Adjacent"),
    ] {
        let fault = format!("{start}{rest}").parse::<Futoshiki>().unwrap_err();
        assert!(fault.to_string().contains(named), "{fault}");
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
        let record = Reader::<Futoshiki>::new(text).only().unwrap();
        record
            .note()
            .is_some_and(|note| note.contains("spaces were lost"))
    };
    let drawn = ". . . .\n  v\n.<. . .\n^\n. . . .\n\n. . . .";
    assert!(!has_note(drawn));
    assert!(has_note(&drawn.replace("  v", "v")));
}
