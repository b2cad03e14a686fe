//! What must hold for any bytes that a reader is given.

use std::fmt::{Debug, Display};

use latin_core::{Budget, Printable, Puzzle, Readable, Reader};

/// Reads `bytes`, and checks that each puzzle can be worked on, and written and read back.
pub fn read<P: Readable + Puzzle + Printable + Display + PartialEq + Debug>(bytes: &[u8]) {
    let records: Vec<_> = Reader::<P>::new(bytes).take(50).collect();
    for record in records.iter().flatten().take(2) {
        let puzzle = record.puzzle();
        for text in [format!("{puzzle}"), format!("{puzzle:#}")] {
            let again = Reader::<P>::new(&text)
                .only()
                .unwrap_or_else(|fault| panic!("{fault} in\n{text}"));
            assert_eq!(again.puzzle().clues(), puzzle.clues(), "{text}");
        }
        let mut solver = puzzle.solver().budget(Budget::new(20_000));
        if let Some(position) = record.position() {
            let Ok(from_position) = solver.starting_from(position) else {
                continue;
            };
            solver = from_position.trust_marks();
        }
        drop((
            solver.check(),
            solver.grade(),
            solver.hint(),
            puzzle.figure(None),
        ));
        solver
            .steps()
            .into_iter()
            .flatten()
            .take(3)
            .for_each(|step| drop(step.to_string()));
    }
}
