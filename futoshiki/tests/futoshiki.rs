//! Futoshiki through its public API.

use latin_core::{Cell, Position, Puzzle, Scale, Technique};
use latin_futoshiki::{Ending, Futoshiki, Generated, Generator, Level, Step, Symmetry, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn is_within(puzzle: &Futoshiki, level: Level) -> bool {
    puzzle
        .solver()
        .levels_only()
        .grade()
        .is_ok_and(|grade| grade.level() <= level)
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
            let mut values: Vec<_> = (0..size)
                .map(|at| answer.get(cell(line, at)).unwrap().get())
                .collect();
            values.sort_unstable();
            assert!(values.into_iter().eq(1..=size), "{answer}");
        }
    }
    assert!(puzzle.signs().count() > 0);
    assert!(
        puzzle
            .signs()
            .all(|sign| answer.get(sign.smaller()) < answer.get(sign.larger()))
    );
    assert_eq!(
        puzzle
            .solver()
            .levels_only()
            .walkthrough()
            .unwrap()
            .ending(),
        Ending::Solved
    );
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
    for made in Generator::builder(4, Level::Medium)
        .build()
        .unwrap()
        .seeded(1)
        .batch(100)
        .unwrap()
    {
        let is_long_run =
            |step: &Step| step.technique() == "sign-run" && step.to_string().contains("A run of");
        assert!(
            made.puzzle()
                .walkthrough()
                .unwrap()
                .steps()
                .iter()
                .any(is_long_run),
            "{}",
            made.puzzle()
        );
    }
}

#[test]
fn trials_can_be_capped() {
    let generator = Generator::builder(7, Level::Expert)
        .max_trial(2)
        .build()
        .unwrap();
    for made in generator.seeded(1).batch(5).unwrap() {
        assert_proper(&made, Level::Expert);
        assert!(
            made.puzzle()
                .walkthrough()
                .unwrap()
                .steps()
                .iter()
                .all(|step| step.trial_length() <= 2)
        );
    }
}

fn suits_a_pen(puzzle: &Futoshiki) -> bool {
    puzzle.solver().levels_only().grade().is_ok_and(|grade| {
        grade.level() <= Level::Expert && grade.count("trial") <= 10 && grade.longest_trial() <= 4
    })
}

#[test]
fn a_puzzle_for_a_pen_has_few_short_trials_and_no_clue_to_spare() {
    for size in Futoshiki::sizes() {
        let generator = Generator::builder(size, Level::Expert)
            .for_pen()
            .build()
            .unwrap();
        for made in generator
            .seeded(1)
            .batch(if size < 8 { 4 } else { 1 })
            .unwrap()
        {
            let puzzle = made.puzzle();
            assert_proper(&made, Level::Expert);
            assert!(suits_a_pen(puzzle), "{puzzle}");
            assert!(
                puzzle
                    .walkthrough()
                    .unwrap()
                    .steps()
                    .iter()
                    .all(|step| step.trial_length() <= 4)
            );
            for fewer in each_with_one_clue_less(puzzle) {
                assert!(!suits_a_pen(&fewer), "{fewer}");
            }
        }
    }
}

#[test]
fn hints_on_a_puzzle_for_a_pen_keep_their_trials_short() {
    let generator = Generator::builder(6, Level::Expert)
        .for_pen()
        .build()
        .unwrap();
    for made in generator.seeded(1).batch(30).unwrap() {
        let mut position = Position::new(6).unwrap();
        loop {
            let solver = made.puzzle().solver().starting_from(&position).unwrap();
            let easiest = solver
                .steps()
                .unwrap()
                .take_while(|step| step.placements().is_empty());
            let allowed = easiest.map(|step| step.trial_length()).max().unwrap_or(0);
            let hint = solver.hint().unwrap();
            assert!(
                hint.steps()
                    .iter()
                    .all(|step| step.trial_length() <= allowed),
                "{}",
                made.puzzle()
            );
            let Some(filled) = hint.reveal() else { break };
            position.set(filled.cell(), Some(filled.value())).unwrap();
        }
    }
}

#[test]
fn a_hint_goes_straight_for_a_placement() {
    let trials = |steps: &[Step]| {
        steps
            .iter()
            .filter(|step| step.technique() == "trial")
            .count()
    };
    let (mut easiest_first, mut hinted) = (0, 0);
    for made in Generator::builder(6, Level::Expert)
        .build()
        .unwrap()
        .seeded(1)
        .batch(30)
        .unwrap()
    {
        // The position in which the first trial is needed.
        let mut position = Position::new(6).unwrap();
        for step in made
            .puzzle()
            .steps()
            .unwrap()
            .take_while(|step| step.technique() != "trial")
        {
            for placement in step.placements() {
                position
                    .set(placement.cell(), Some(placement.value()))
                    .unwrap();
            }
        }
        let solver = made.puzzle().solver().starting_from(&position).unwrap();
        let easiest: Vec<Step> = solver
            .steps()
            .unwrap()
            .take_while(|step| step.placements().is_empty())
            .collect();
        let hint = solver.hint().unwrap();
        assert_eq!(hint.steps().last().unwrap().placements().len(), 1);
        easiest_first += trials(&easiest);
        hinted += trials(hint.steps());
    }
    assert!(
        hinted >= 30 && 3 * hinted < easiest_first,
        "{hinted} trials in hints, {easiest_first} easiest first"
    );
}

#[test]
fn each_technique_is_made_or_refused_with_the_reason() {
    let mut made = Vec::new();
    for size in 4..=5 {
        for (technique, _) in Futoshiki::scale().techniques() {
            let id = technique.id();
            match Generator::builder(size, Level::Easy).technique(id).build() {
                Ok(generator) => {
                    let puzzle = generator.seeded(1).get(0).unwrap().into_puzzle();
                    assert_eq!(puzzle.grade().unwrap().hardest(), Some(id));
                    made.push(size);
                }
                Err(fault) => {
                    assert!(fault.to_string().contains(id) && fault.to_string().contains("; try "));
                }
            }
        }
    }
    assert_eq!(
        [4, 5].map(|size| made.iter().filter(|&&it| it == size).count()),
        [4, 5]
    );
}

#[test]
fn larger_grids_can_be_made_to_need_harder_techniques() {
    for (size, id) in [
        (6, "naked-triple"),
        (7, "hidden-triple"),
        (7, "nested-trial"),
    ] {
        let made = Generator::builder(size, Level::Easy)
            .technique(id)
            .build()
            .unwrap()
            .seeded(1)
            .get(0)
            .unwrap();
        assert_eq!(made.puzzle().grade().unwrap().hardest(), Some(id));
    }
}

#[test]
fn a_scale_that_reads_no_sign_is_refused() {
    let scale = Scale::builder("blind")
        .level("easy", Technique::singles())
        .level("medium", [Technique::TRIAL]);
    let build = |level| {
        Generator::builder(5, level)
            .scale(&scale.clone().build().unwrap())
            .build()
    };
    assert!(
        build(Level::Easy)
            .unwrap_err()
            .to_string()
            .contains("add sign-neighbour")
    );
    assert_eq!(
        build(Level::Medium)
            .unwrap()
            .seeded(1)
            .get(0)
            .unwrap()
            .level(),
        Level::Medium
    );
}

#[test]
fn clues_keep_their_symmetry() {
    let turned = |cell: Cell| Cell::new(5 - cell.row(), 5 - cell.column());
    for level in LEVELS {
        let generator = Generator::builder(6, level)
            .symmetry(Symmetry::Rotational)
            .build()
            .unwrap();
        let made = generator.seeded(1).get(0).unwrap();
        let puzzle = made.puzzle();
        assert_proper(&made, level);
        assert!(
            puzzle
                .givens()
                .filled()
                .all(|given| puzzle.givens().get(turned(given.cell())).is_some())
        );
        assert!(puzzle.signs().all(|sign| {
            puzzle
                .sign_between(turned(sign.smaller()), turned(sign.larger()))
                .is_some()
        }));
    }
}

#[test]
fn a_run_round_a_corner_is_one_step() {
    let puzzle: Futoshiki = "4:0,0L,0,0,0,0U,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert_eq!((step.technique(), step.removals().len()), ("sign-run", 6));
    assert!(
        step.to_string().contains("three cells rises from R1C1"),
        "{step}"
    );
}

#[test]
fn only_a_filled_neighbour_makes_a_sign_easy() {
    let puzzle: Futoshiki = "4:0,2L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let step = puzzle.steps().unwrap().next().unwrap();
    assert_eq!(
        (
            step.technique(),
            step.premises().len(),
            step.removals().len()
        ),
        ("sign-neighbour", 1, 2)
    );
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
        let record = latin_futoshiki::Reader::<Futoshiki>::new(text)
            .only()
            .unwrap();
        record
            .note()
            .is_some_and(|note| note.contains("spaces were lost"))
    };
    let drawn = ". . . .\n  v\n.<. . .\n^\n. . . .\n\n. . . .";
    assert!(!has_note(drawn) && has_note(&drawn.replace("  v", "v")));
}
