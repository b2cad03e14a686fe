//! Deadly patterns and nested trials in whole puzzles. Each technique's own small positions are in `latin-core`.

use latin_core::{Budget, Part, Proof, Technique};
use latin_sudoku::{Generator, Level, Scale, Step, Sudoku};

/// Checks that the solve of `line` takes technique `id` on request and not otherwise, and gives
/// the first such step.
fn step_on_request(id: &str, line: &str) -> Step {
    let puzzle: Sudoku = line.parse().unwrap();
    assert!(!puzzle.steps().unwrap().any(|step| step.assumes_unique()));

    let mut steps = puzzle.solver().assume_unique().steps().unwrap();
    let step = steps.find(|step| step.technique() == id).unwrap();
    assert!(step.assumes_unique(), "{step}");
    step
}

/// Whether one of the moves inside `step` is by technique `id`.
fn has_move(step: &Step, id: &str) -> bool {
    step.moves().iter().any(|inner| inner.technique() == id)
}

#[test]
fn deadly_patterns_are_used_only_on_request() {
    let rectangle = step_on_request(
        "unique-rectangle",
        "3...5.....9.........79.2...9.1..75........8....34..1.2.4..9...1.16.8..3.5...4.2..",
    );
    assert_eq!(rectangle.cells(Part::Pattern).len(), 4, "{rectangle}");

    let long_loop = step_on_request(
        "unique-loop",
        "...6.......2..73.8.8.21...9.6.7.5.9..........9...2..41..5.......2.19..........41.",
    );
    assert_eq!(long_loop.cells(Part::Pattern).len(), 6, "{long_loop}");

    step_on_request(
        "bug",
        "...19..6....7...82..82.5....4...3...........7..357..182..914...........54......7.",
    );
}

#[test]
fn deadly_patterns_are_refused_without_a_unique_answer() {
    let empty = Sudoku::new(9).unwrap();
    for id in ["unique-rectangle", "unique-loop", "bug"] {
        let technique = Sudoku::scale().technique(id).unwrap();
        assert!(empty.solver().find(&technique).is_err(), "{id}");
    }
}

#[test]
fn a_nested_trial_holds_its_inner_trials() {
    let line = "8...4..7.......3..27...36.9..3.7..9...9...........81.3...6...2..9..52..81........";
    let puzzle: Sudoku = line.parse().unwrap();
    let steps = puzzle.solver().find(&Technique::NESTED_TRIAL).unwrap();
    let nested = steps.iter().find(|step| has_move(step, "trial")).unwrap();

    let candidates = puzzle.solver().candidates();
    assert_eq!(candidates.prove(nested, &Budget::default()), Proof::Proved);
}

/// A trial whose moves may be unique rectangles.
fn deadly_trial() -> Technique {
    Technique::trial([Technique::UNIQUE_RECTANGLE], None)
}

#[test]
fn a_trial_that_may_follow_a_deadly_pattern_assumes_one_answer() {
    assert!(deadly_trial().assumes_unique());
    assert!(Technique::nested_trial([deadly_trial()]).assumes_unique());
    assert!(!Technique::trial([Technique::X_WING], None).assumes_unique());
}

#[test]
fn a_scale_with_deadly_trials_makes_and_grades_only_proper_puzzles() {
    let scale = Scale::builder("deadly trials")
        .level("easy", Technique::singles())
        .level("medium", [deadly_trial()])
        .monotone()
        .build()
        .unwrap();
    let generator = Generator::builder(6, Level::Medium)
        .scale(&scale)
        .build()
        .unwrap();

    let mut deadly_steps = 0;
    for made in generator.seeded(1).batch(30).unwrap() {
        let puzzle = made.puzzle();
        assert_eq!(puzzle.solve().as_ref(), Ok(made.answer()));

        // Only a trial that does follow a rectangle needs the assumption for its proof.
        let candidates = puzzle.solver().candidates();
        for step in puzzle.solver().find(&deadly_trial()).unwrap() {
            let proof = candidates.prove(&step, &Budget::default());
            if has_move(&step, "unique-rectangle") {
                assert_eq!(proof, Proof::AssumesUnique, "{step}");
                deadly_steps += 1;
            } else {
                assert_eq!(proof, Proof::Proved, "{step}");
            }
        }

        // With a clue fewer there may be several answers, and the trials must not hide that.
        for given in puzzle.givens().filled() {
            let mut fewer = puzzle.clone();
            fewer.set(given.cell(), None).unwrap();
            let is_graded = fewer.solver().scale(&scale).grade().is_ok();
            assert_eq!(is_graded, fewer.solve().is_ok(), "{fewer}");
        }
    }
    assert!(deadly_steps > 0);
}
