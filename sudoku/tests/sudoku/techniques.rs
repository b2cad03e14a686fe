//! Deadly patterns and nested trials in whole puzzles. Each technique's own small positions are in `latin-core`.

use latin_core::{Budget, Part, Proof, Technique};
use latin_sudoku::{Generator, Level, Scale, Sudoku};

#[test]
fn deadly_patterns_are_used_only_on_request() {
    for (id, corners, line) in [
        (
            "unique-rectangle",
            Some(4),
            "3...5.....9.........79.2...9.1..75........8....34..1.2.4..9...1.16.8..3.5...4.2..",
        ),
        (
            "unique-loop",
            Some(6),
            "...6.......2..73.8.8.21...9.6.7.5.9..........9...2..41..5.......2.19..........41.",
        ),
        (
            "bug",
            None,
            "...19..6....7...82..82.5....4...3...........7..357..182..914...........54......7.",
        ),
    ] {
        let puzzle: Sudoku = line.parse().unwrap();
        assert!(!puzzle.steps().unwrap().any(|step| step.assumes_unique()));
        let step = puzzle
            .solver()
            .assume_unique()
            .steps()
            .unwrap()
            .find(|step| step.technique() == id)
            .unwrap();
        assert!(
            step.assumes_unique()
                && corners.is_none_or(|count| step.cells(Part::Pattern).len() == count),
            "{step}"
        );
        assert!(
            Sudoku::new(9)
                .unwrap()
                .solver()
                .find(&Sudoku::scale().technique(id).unwrap())
                .is_err()
        );
    }
}

#[test]
fn a_nested_trial_holds_its_inner_trials() {
    let puzzle: Sudoku =
        "8...4..7.......3..27...36.9..3.7..9...9...........81.3...6...2..9..52..81........"
            .parse()
            .unwrap();
    let steps = puzzle.solver().find(&Technique::NESTED_TRIAL).unwrap();
    let nested = steps
        .iter()
        .find(|step| {
            step.moves()
                .iter()
                .any(|inner| inner.technique() == "trial")
        })
        .unwrap();
    assert_eq!(
        puzzle
            .solver()
            .candidates()
            .prove(nested, &Budget::default()),
        Proof::Proved
    );
}

#[test]
fn a_trial_that_follows_a_deadly_pattern_assumes_one_answer() {
    let trial = Technique::trial([Technique::UNIQUE_RECTANGLE], None);
    assert!(trial.assumes_unique() && Technique::nested_trial([trial.clone()]).assumes_unique());
    assert!(!Technique::trial([Technique::X_WING], None).assumes_unique());
    let scale = Scale::builder("deadly trials")
        .level("easy", Technique::singles())
        .level("medium", [trial.clone()]);
    let scale = scale.monotone().build().unwrap();

    let generator = Generator::builder(6, Level::Medium)
        .scale(&scale)
        .build()
        .unwrap();
    let mut assuming = 0;
    for made in generator.seeded(1).batch(30).unwrap() {
        let puzzle = made.puzzle();
        assert_eq!(puzzle.solve().as_ref(), Ok(made.answer()));
        let candidates = puzzle.solver().candidates();
        for step in puzzle.solver().find(&trial).unwrap() {
            let is_deadly = step
                .moves()
                .iter()
                .any(|inner| inner.technique() == "unique-rectangle");
            let expected = if is_deadly {
                Proof::AssumesUnique
            } else {
                Proof::Proved
            };
            assert_eq!(
                candidates.prove(&step, &Budget::default()),
                expected,
                "{step}"
            );
            assuming += usize::from(is_deadly);
        }
        for given in puzzle.givens().filled() {
            let mut fewer = puzzle.clone();
            fewer.set(given.cell(), None).unwrap();
            assert_eq!(
                fewer.solver().scale(&scale).grade().is_ok(),
                fewer.solve().is_ok(),
                "{fewer}"
            );
        }
    }
    assert!(assuming > 0);
}
