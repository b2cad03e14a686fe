//! All the work of a call is counted against one budget, and a result that was cut short says so.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use latin_core::{
    Budget, Finder, GenerateError, Halt, Level, Position, Scale, Sink, SolveError, Solver,
    Technique, View,
};
use latin_futoshiki::Futoshiki;
use latin_sudoku::Sudoku;

/// It needs nested trials.
const VERY_HARD: &str =
    "8...4..7.......3..27...36.9..3.7..9...9...........81.3...6...2..9..52..81........";

const OUT_OF_BUDGET: SolveError = SolveError::Halted(Halt::OutOfBudget);

/// Finds nothing, at a price that dwarfs all other work, and counts how often it was paid.
struct Toll(Arc<AtomicUsize>);

const TOLL: usize = 10_000_000;

impl Finder for Toll {
    fn find(&self, _: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        sink.spend(TOLL)?;
        self.0.fetch_add(1, Ordering::Relaxed);
        ControlFlow::Continue(())
    }
}

/// A scale that pays the toll before each step, and the count of payments.
fn with_toll(others: impl IntoIterator<Item = Technique>) -> (Scale, Arc<AtomicUsize>) {
    let paid = Arc::new(AtomicUsize::new(0));
    let toll = Technique::new("toll", "Toll", "Costs work", Toll(Arc::clone(&paid)));
    let techniques = [toll].into_iter().chain(Technique::singles()).chain(others);
    (
        Scale::builder("toll")
            .level("easy", techniques)
            .monotone()
            .build()
            .unwrap(),
        paid,
    )
}

#[test]
fn no_verb_does_more_work_than_its_budget() {
    type Verb = fn(&Solver<'_>);
    let verbs: [(&str, Verb); 5] = [
        ("grade", |solver| drop(solver.grade())),
        ("hint", |solver| drop(solver.hint())),
        ("walkthrough", |solver| drop(solver.walkthrough())),
        ("effort", |solver| drop(solver.effort())),
        ("features", |solver| drop(solver.features())),
    ];
    let generator = latin_futoshiki::Generator::builder(5, Level::Expert)
        .build()
        .unwrap();
    let puzzle = generator.seeded(1).get(0).unwrap().into_puzzle();
    let standard = Futoshiki::scale()
        .techniques()
        .filter(|&(_, level)| level != Level::Beyond);
    let (scale, paid) = with_toll(standard.skip(3).map(|(technique, _)| technique.clone()));
    for (name, verb) in verbs {
        for tolls in [5, 50, 100, 500] {
            verb(
                &puzzle
                    .solver()
                    .scale(&scale)
                    .budget(Budget::new((tolls * TOLL) as u64)),
            );
            let paid = paid.swap(0, Ordering::Relaxed);
            assert!(
                (1..=tolls).contains(&paid),
                "{name} paid {paid} tolls out of {tolls}"
            );
        }
    }
}

#[test]
fn a_limited_generator_leaves_no_work_for_later() {
    let (scale, paid) = with_toll([]);
    for budget in [
        Budget::new(150 * TOLL as u64),
        Budget::unlimited().cancel_when(|| false),
    ] {
        let generator = latin_sudoku::Generator::builder(4, Level::Easy)
            .scale(&scale)
            .budget(budget);
        let made = generator.build().unwrap().seeded(1).get(0).unwrap();
        let before = paid.load(Ordering::Relaxed);
        assert!(made.grade().is_complete() && made.grade().hardest().is_some());
        assert_eq!(paid.load(Ordering::Relaxed), before);
    }
}

#[test]
fn new_puzzles_are_compared_without_being_solved() {
    let (scale, paid) = with_toll([]);
    let generator = latin_sudoku::Generator::builder(4, Level::Easy)
        .scale(&scale)
        .build()
        .unwrap();
    let [first, again, second] = [0, 0, 1].map(|index| generator.seeded(1).get(index).unwrap());
    let before = paid.load(Ordering::Relaxed);
    assert!(first == again && first != second);
    assert_eq!(paid.load(Ordering::Relaxed), before);
}

#[test]
fn a_smaller_budget_gives_the_same_puzzle_or_none() {
    let futoshiki = |level| latin_futoshiki::Generator::builder(4, level);
    for builder in [futoshiki(Level::Medium), futoshiki(Level::Expert).pen()] {
        assert_same_or_none(|budget| {
            builder
                .clone()
                .budget(budget)
                .build()
                .unwrap()
                .seeded(1)
                .get(0)
        });
    }
    let beyond = latin_sudoku::Generator::for_technique(9, "skyscraper");
    assert_same_or_none(|budget| {
        beyond
            .clone()
            .budget(budget)
            .build()
            .unwrap()
            .seeded(1)
            .get(0)
    });
}

/// Closes in on the least budget that suffices, where the last part of the work is what gets cut short.
fn assert_same_or_none<T: PartialEq + std::fmt::Debug>(
    make: impl Fn(Budget) -> Result<T, GenerateError>,
) {
    let (mut too_small, mut enough) = (0, 1 << 28);
    let whole = make(Budget::new(enough)).unwrap();
    while enough - too_small > 1 {
        let work = u64::midpoint(too_small, enough);
        match make(Budget::new(work)) {
            Ok(made) => {
                assert_eq!(made, whole);
                enough = work;
            }
            Err(fault) => {
                assert_eq!(fault, Halt::OutOfBudget.into());
                too_small = work;
            }
        }
    }
}

#[test]
fn a_grade_that_was_cut_short_says_so() {
    let puzzle: Sudoku = VERY_HARD.parse().unwrap();
    let solver = puzzle.solver().budget(Budget::new(1_000_000));
    let grade = solver.grade().unwrap();
    assert_eq!((grade.level(), grade.is_complete()), (Level::Beyond, false));
    assert_eq!(solver.features(), Err(OUT_OF_BUDGET));
    assert!(solver.levels_only().grade().unwrap().is_complete());
    assert!(puzzle.grade().unwrap().is_complete());
}

#[test]
fn a_hint_or_a_printed_solve_that_was_cut_short_says_so() {
    let puzzle: Sudoku = VERY_HARD.parse().unwrap();
    let stuck = puzzle.solver().levels_only().walkthrough().unwrap();
    let mut position = Position::new(9).unwrap();
    for placement in stuck.steps().iter().flat_map(latin_core::Step::placements) {
        position
            .set(placement.cell(), Some(placement.value()))
            .unwrap();
    }
    let solver = puzzle
        .solver()
        .starting_from(&position)
        .unwrap()
        .budget(Budget::new(200_000));

    let hint = solver.hint().unwrap();
    assert!(!hint.is_complete() && hint.reveal().is_some());
    assert_eq!(
        hint.to_string(),
        "The budget ran out before a technique filled a cell."
    );
    let panels = solver.panels(&puzzle);
    assert_eq!(
        panels.last().unwrap().captions(),
        ["The solve ends here: out of budget."]
    );
}

#[test]
fn a_trial_on_an_empty_grid_pays_for_its_many_candidates() {
    let empty = Sudoku::new(16).unwrap();
    let solver = empty.solver().budget(Budget::new(16 * 256 * 256));
    assert_eq!(solver.find(&Technique::TRIAL), Err(OUT_OF_BUDGET));
    assert_eq!(solver.find(&Technique::NESTED_TRIAL), Err(OUT_OF_BUDGET));
}
