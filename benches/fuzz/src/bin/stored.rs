//! Every type that serde can store. What is read must be safe to use, and must survive being stored again.

#![no_main]

use std::fmt::Debug;

use latin_core::{Budget, Grade, Position, Printable, Step, Symmetry};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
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
    let puzzle = Sudoku::new(6).unwrap();
    let _ = (
        load::<Sudoku>(bytes),
        load::<Futoshiki>(bytes),
        load::<KidsGrid>(bytes),
        load::<Symmetry>(bytes),
    );
    if let Some(grade) = load::<Grade>(bytes) {
        drop(format!("{:#} {:?}", grade.level(), grade.hardest()));
    }
    if let Some(position) = load::<Position>(bytes) {
        drop(
            puzzle
                .figure(Some(position.entries()))
                .with_marks(&position)
                .to_svg(),
        );
        drop(
            puzzle
                .solver()
                .starting_from(&position)
                .map(|solver| solver.trust_marks().check()),
        );
    }
    if let Some(step) = load::<Step>(bytes) {
        let mut candidates = puzzle.solver().candidates();
        drop((
            format!("{step} {step:#}"),
            step.eureka(),
            candidates.prove(&step, &Budget::new(10_000)),
        ));
        drop(puzzle.figure(None).with_step(&step, &candidates).to_svg());
        candidates.apply(&step);
    }
});
