//! Effort and the other measures of difficulty.

use latin_core::measure::Scanning;
use latin_core::{Generate, Level, Puzzle};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::{KidsGrid, KidsLevel};
use latin_sudoku::Sudoku;

fn total_effort(generator: &impl Generate<Puzzle: Puzzle>) -> f64 {
    generator
        .seeded(1)
        .take(100)
        .map(|made| made.unwrap().puzzle().effort().unwrap())
        .sum()
}

#[test]
fn mean_effort_rises_from_level_to_level() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let sudoku =
        levels.map(|it| total_effort(&latin_sudoku::Generator::builder(9, it).build().unwrap()));
    let futoshiki =
        levels.map(|it| total_effort(&latin_futoshiki::Generator::builder(5, it).build().unwrap()));
    let kids = KidsLevel::all()
        .map(|it| total_effort(&latin_kids_grid::Generator::builder(it).build().unwrap()));
    for totals in [sudoku.into(), futoshiki.into(), kids.collect::<Vec<_>>()] {
        assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
    }
}

#[test]
fn features_follow_from_the_puzzle() {
    // Two cells are empty, and both can be filled at once: first a choice of two, then of one.
    let last_two: Sudoku = ".23434122143432.".parse().unwrap();
    let features = last_two.solver().features().unwrap();
    assert_eq!(
        (
            features.dependency().to_string(),
            features.refutation_sum().to_string()
        ),
        ("1.5".into(), "0".into())
    );
    assert!(features.indispensable().is_empty());

    let generator = latin_sudoku::Generator::for_technique(9, "xy-wing")
        .build()
        .unwrap();
    let winged = generator.seeded(1).get(0).unwrap().into_puzzle();
    let features = winged.solver().features().unwrap();
    assert!(features.indispensable().contains(&"xy-wing") && features.refutation_sum() > 0.0);
    assert_eq!(winged.solver().features(), Ok(features));
}

#[test]
fn the_effort_of_a_puzzle_of_each_kind_is_pinned() {
    let sudoku: Sudoku =
        "..8....1.74..698....6.2...................589.3.7....25....46......1...4..75.81.."
            .parse()
            .unwrap();
    let futoshiki: Futoshiki = "4:0,0,0,2,0,0,0,0,1,0,0R,3,4,0,0,0,".parse().unwrap();
    let kids: KidsGrid = "k2:4321..32..14214.".parse().unwrap();

    let solvers = [sudoku.solver(), futoshiki.solver(), kids.solver()];
    assert_eq!(
        solvers
            .each_ref()
            .map(|solver| format!("{:.6}", solver.effort().unwrap())),
        ["5.450738", "0.627104", "0.056512"]
    );
    assert_eq!(
        solvers.map(|solver| format!("{:.6}", Scanning::default().effort(&solver).unwrap())),
        ["19.520958", "0.744160", "0.038850"]
    );
}

#[test]
fn equivalent_puzzles_take_nearly_the_same_effort() {
    for level in [Level::Easy, Level::Medium, Level::Expert, Level::Beyond] {
        let generator = latin_sudoku::Generator::builder(9, level).build().unwrap();
        for (seed, made) in (0..).zip(generator.seeded(1).batch(15).unwrap()) {
            let puzzle = made.puzzle();
            let ratio = puzzle.effort().unwrap() / puzzle.shuffled(seed).effort().unwrap();
            assert!((0.9..1.1).contains(&ratio), "{puzzle} {ratio}");
        }
    }
}
