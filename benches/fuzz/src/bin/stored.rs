//! Every type that serde can store. What is read must be safe to use, and must survive being stored again.

#![no_main]

use std::fmt::Debug;
use std::hint::black_box;

use latin_core::{Budget, Grade, Hint, Position, Printable, Step, Symmetry};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_puzzles::report::Verified;
use latin_puzzles::{Game, Proposal};
use latin_sudoku::Sudoku;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let loaded: T = serde_json::from_slice(bytes).ok()?;
    let stored = serde_json::to_value(&loaded).unwrap();
    assert_eq!(serde_json::from_value::<T>(stored).unwrap(), loaded);
    Some(loaded)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load::<Sudoku>(bytes);
    load::<Futoshiki>(bytes);
    load::<KidsGrid>(bytes);
    load::<Symmetry>(bytes);
    load::<Hint>(bytes);
    if let Some(mut game) = load::<Game>(bytes) {
        let _ = game.apply_hint();
        game.undo();
        game.restart();
    }

    if let Ok(proposal) = serde_json::from_slice::<Proposal>(bytes) {
        let scale = proposal.puzzle().scale();
        black_box(&Verified::of(&proposal, scale, &Budget::new(100_000)));
    }

    let puzzle = Sudoku::new(6).unwrap();
    if let Some(grade) = load::<Grade>(bytes) {
        black_box(format!("{:#} {:?}", grade.level(), grade.hardest()));
    }
    if let Some(position) = load::<Position>(bytes) {
        use_position(&puzzle, &position);
    }
    if let Some(step) = load::<Step>(bytes) {
        use_step(&puzzle, &step);
    }
});

fn use_position(puzzle: &Sudoku, position: &Position) {
    let figure = puzzle.figure(Some(position.entries()));
    black_box(figure.with_marks(position).to_svg());
    if let Ok(solver) = puzzle.solver().starting_from(position) {
        black_box(&solver.trust_marks().check());
    }
}

fn use_step(puzzle: &Sudoku, step: &Step) {
    let mut candidates = puzzle.solver().candidates();
    black_box((format!("{step} {step:#}"), step.eureka()));
    black_box(&candidates.prove(step, &Budget::new(10_000)));
    black_box(puzzle.figure(None).with_step(step, &candidates).to_svg());
    candidates.apply(step);
}
