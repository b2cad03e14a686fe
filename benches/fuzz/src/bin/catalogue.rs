//! A language's catalogue. What is loaded must be safe to check, and to translate steps with.

#![no_main]

use std::hint::black_box;

use latin_puzzles::{AnyPuzzle, Catalogue};

const PUZZLES: [&str; 3] = [
    "..212..41..334..",
    "4:0R,0,0,0,0,0,0,0D,0U,0,0,0,0,0,0,2,",
    "k2:4321..32..14214.",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(catalogue) = Catalogue::new(text) else {
        return;
    };
    black_box(catalogue.faults());
    for puzzle in PUZZLES {
        let puzzle: AnyPuzzle = puzzle.parse().unwrap();
        for step in puzzle.steps().unwrap().take(3) {
            black_box(step.in_language(&catalogue));
        }
    }
});
