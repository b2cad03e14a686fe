//! One small position for each technique, on an otherwise empty grid.

use latin_core::{
    Budget, Cell, House, Part, Position, Proof, Puzzle, Step, Technique, Value, ValueSet,
};
use latin_sudoku::{Generator, Level, Scale, Sudoku};

/// `r1c1=12` leaves a cell those candidates. `5@r1=r1c2,r1c7` leaves a value those places in a house.
fn position(facts: &str) -> Position {
    let values = |digits: &str| {
        digits
            .bytes()
            .filter_map(|digit| Value::new((digit - b'0').into()))
            .collect()
    };
    let empty = Sudoku::new(9).unwrap();
    let mut position = empty.solver().candidates().to_position();
    for (subject, rest) in facts.split(' ').map(|fact| fact.split_once('=').unwrap()) {
        let Some((value, house)) = subject.split_once('@') else {
            position
                .set_marks(subject.parse().unwrap(), values(rest))
                .unwrap();
            continue;
        };
        let kept: Vec<Cell> = rest.split(',').map(|cell| cell.parse().unwrap()).collect();
        let (value, house): (ValueSet, House) = (values(value), house.parse().unwrap());
        for cell in empty
            .clues()
            .layout()
            .cells(house)
            .iter()
            .filter(|cell| !kept.contains(cell))
        {
            position
                .set_marks(cell, position.marks(cell) - value)
                .unwrap();
        }
    }
    position
}

fn effects(step: &Step) -> Vec<String> {
    let placed = step
        .placements()
        .iter()
        .map(|it| format!("{:#}={}", it.cell(), it.value()));
    placed
        .chain(
            step.removals()
                .iter()
                .map(|it| format!("{:#}-{}", it.cell(), it.value())),
        )
        .collect()
}

/// Expects an instance with that many premises and effects, `effect` among them.
#[track_caller]
fn expect(id: &str, facts: &str, premises: usize, (effect, count): (&str, usize)) {
    let (empty, position) = (Sudoku::new(9).unwrap(), position(facts));
    let solver = empty
        .solver()
        .starting_from(&position)
        .unwrap()
        .trust_marks();
    let steps = solver
        .find(&Sudoku::scale().technique(id).unwrap())
        .unwrap();
    for step in &steps {
        assert_eq!(
            (
                step.technique(),
                solver.candidates().prove(step, &Budget::default())
            ),
            (id, Proof::Proved)
        );
    }
    let shapes: Vec<_> = steps
        .iter()
        .map(|step| (step.premises().len(), effects(step)))
        .collect();
    let fits = |(found, effects): &(usize, Vec<String>)| {
        (*found, effects.len()) == (premises, count) && effects.iter().any(|it| it == effect)
    };
    assert!(shapes.iter().any(fits), "{id}: {shapes:?}");
}

#[test]
fn singles() {
    expect("naked-single", "r5c5=7", 1, ("r5c5=7", 1));
    expect("hidden-single", "7@c2=r4c2", 1, ("r4c2=7", 1));
    let last: Sudoku = "123.............".parse().unwrap();
    let step = last.steps().unwrap().next().unwrap();
    assert_eq!(
        (step.technique(), effects(&step)),
        ("full-house", vec!["r1c4=4".into()])
    );
}

#[test]
fn intersections() {
    expect("pointing", "1@b1=r1c1,r1c2", 1, ("r1c9-1", 6));
    expect("claiming", "1@r1=r1c1,r1c2", 1, ("r3c3-1", 6));
}

#[test]
fn subsets() {
    expect("naked-pair", "r1c1=12 r1c5=12", 2, ("r1c9-2", 14));
    expect("naked-triple", "r1c1=12 r1c5=23 r1c9=13", 3, ("r1c2-3", 18));
    expect(
        "naked-quad",
        "r1c1=12 r2c1=23 r5c1=34 r9c1=14",
        4,
        ("r3c1-4", 20),
    );
    expect("hidden-pair", "12@r1=r1c1,r1c5", 2, ("r1c5-9", 14));
    expect("hidden-triple", "123@r1=r1c1,r1c5,r1c9", 3, ("r1c5-9", 18));
    expect(
        "hidden-quad",
        "1234@r1=r1c1,r1c2,r1c5,r1c9",
        4,
        ("r1c5-9", 20),
    );
}

#[test]
fn fish() {
    let (two, three) = ("1@r1=r1c1,r1c4", "1@r1=r1c1,r1c4 1@r4=r4c4,r4c7");
    let four = format!("{three} 1@r2=r2c7,r2c2");
    expect(
        "x-wing",
        &format!("{two} 1@r5=r5c1,r5c4"),
        2,
        ("r9c4-1", 14),
    );
    expect(
        "swordfish",
        &format!("{three} 1@r7=r7c1,r7c7"),
        3,
        ("r9c7-1", 18),
    );
    expect(
        "jellyfish",
        &format!("{four} 1@r7=r7c1,r7c2"),
        4,
        ("r9c2-1", 20),
    );
    expect(
        "finned-x-wing",
        &format!("{two} 1@r5=r5c1,r5c4,r5c5"),
        2,
        ("r6c4-1", 2),
    );
    expect(
        "finned-swordfish",
        &format!("{three} 1@r7=r7c1,r7c7,r7c8"),
        3,
        ("r9c7-1", 2),
    );
    expect(
        "finned-jellyfish",
        &format!("{four} 1@r7=r7c1,r7c2,r7c3"),
        4,
        ("r9c2-1", 4),
    );
}

#[test]
fn wings() {
    expect("xy-wing", "r1c1=12 r1c5=13 r5c1=23", 3, ("r5c5-3", 1));
    expect("xyz-wing", "r1c1=123 r1c5=13 r2c2=23", 3, ("r1c3-3", 2));
    expect("w-wing", "r1c1=12 r5c5=12 1@r9=r9c1,r9c5", 3, ("r1c5-2", 2));
}

#[test]
fn patterns_of_one_value() {
    expect(
        "skyscraper",
        "1@c1=r1c1,r9c1 1@c5=r2c5,r9c5",
        2,
        ("r1c4-1", 4),
    );
    expect(
        "two-string-kite",
        "1@r1=r1c2,r1c8 1@c1=r2c1,r8c1",
        2,
        ("r8c8-1", 1),
    );
    expect(
        "turbot-fish",
        "1@b1=r1c1,r2c2 1@c8=r2c8,r8c8",
        2,
        ("r8c1-1", 1),
    );
    expect(
        "empty-rectangle",
        "1@b1=r1c2,r1c3,r2c1,r3c1 1@c8=r1c8,r8c8",
        2,
        ("r8c1-1", 1),
    );
    expect(
        "simple-colouring",
        "1@r1=r1c1,r1c5 1@c5=r1c5,r5c5 1@r5=r5c5,r5c2",
        3,
        ("r4c1-1", 4),
    );
}

#[test]
fn chains() {
    expect(
        "x-chain",
        "1@r1=r1c1,r1c5 1@r4=r4c5,r4c8 1@r8=r8c8,r8c2",
        3,
        ("r2c2-1", 4),
    );
    expect(
        "remote-pair",
        "r1c1=12 r1c5=12 r5c5=12 r5c9=12",
        4,
        ("r5c1-2", 2),
    );
    expect(
        "xy-chain",
        "r1c1=12 r1c5=23 r5c5=34 r5c9=41",
        4,
        ("r5c1-1", 2),
    );
    expect(
        "aic",
        "1@r1=r1c1,r1c5 2@c5=r1c5,r5c5 r5c9=12",
        3,
        ("r5c1-1", 1),
    );
}

#[test]
fn almost_locked_sets() {
    expect(
        "als-xz",
        "r1c1=12 r1c5=13 r2c5=34 r3c5=24",
        4,
        ("r3c1-2", 5),
    );
    expect(
        "als-xy-wing",
        "r1c1=124 r2c1=24 r1c5=13 r5c5=32",
        4,
        ("r5c1-2", 1),
    );
}

#[test]
fn last_resorts() {
    let three_ways = "r1c1=123 r1c5=14 r1c9=24 r1c7=34";
    expect("forcing-chain", three_ways, 4, ("r1c2-4", 1));
    expect("trial", "r1c1=12 r1c5=13 r5c1=23", 3, ("r5c5-3", 1));
}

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
