//! What must hold for any bytes that a reader is given.

use std::fmt::{Debug, Display};
use std::hint::black_box;

use latin_core::draw::Printable;
use latin_core::read::{Readable, Reader, Record};
use latin_core::{Budget, Puzzle};

/// Reads `bytes`, and checks that the first puzzles can be worked on, and written and read back.
pub fn read<P: Readable + Printable + Display + PartialEq + Debug>(bytes: &[u8]) {
    let records: Vec<_> = Reader::<P>::new(bytes).take(50).collect();
    for record in records.iter().flatten().take(2) {
        assert_is_read_back(record.puzzle());
        work_on(record);
    }
}

fn assert_is_read_back<P: Readable + Display>(puzzle: &P) {
    for text in [format!("{puzzle}"), format!("{puzzle:#}")] {
        match Reader::<P>::new(&text).only() {
            Ok(again) => assert_eq!(again.puzzle().clues(), puzzle.clues(), "{text}"),
            Err(fault) => panic!("{fault} in\n{text}"),
        }
    }
}

/// Any result will do, but not a panic.
fn work_on<P: Puzzle + Printable>(record: &Record<P>) {
    let puzzle = record.puzzle();
    black_box(&puzzle.figure(None));

    let mut solver = puzzle.solver().budget(Budget::new(20_000));
    if let Some(position) = record.position() {
        let Ok(from_position) = solver.starting_from(position) else {
            return;
        };
        solver = from_position.trust_marks();
    }
    black_box(&(solver.check(), solver.grade(), solver.hint()));
    if let Ok(steps) = solver.steps() {
        for step in steps.take(3) {
            black_box(step.to_string());
        }
    }
}
