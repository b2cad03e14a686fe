//! Checks a sign technique on a small position, under all eight symmetries of the grid.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use latin_core::{Budget, Candidate, Candidates, Cell, Proof, Puzzle, Technique, Value};

use crate::puzzle::Futoshiki;
use crate::sign::Sign;

const SIZE: usize = 5;
const LAST: usize = SIZE - 1;

/// Takes a row and a column to a cell of the turned or mirrored grid.
type Transform = fn(usize, usize) -> Cell;

const TRANSFORMS: [Transform; 8] = [
    |row, column| Cell::new(row, column),
    |row, column| Cell::new(row, LAST - column),
    |row, column| Cell::new(LAST - row, column),
    |row, column| Cell::new(LAST - row, LAST - column),
    |row, column| Cell::new(column, row),
    |row, column| Cell::new(column, LAST - row),
    |row, column| Cell::new(LAST - column, row),
    |row, column| Cell::new(LAST - column, LAST - row),
];

/// Asserts that `technique` finds exactly the `expected` steps in a 5x5, that the checker proves each of them, and
/// that a sweep removes the same candidates.
///
/// The clues are runs and givens, as in `r1c1<r1c2<r2c2 r5c2=2`. A step is its removals, as in `r1c1-45 r1c2-1`.
#[track_caller]
pub(super) fn assert_steps(technique: &Technique, clues: &str, expected: &[&str]) {
    for transform in TRANSFORMS {
        let puzzle = parse_clues(clues, transform);
        let mut expected: Vec<BTreeSet<Candidate>> = expected
            .iter()
            .map(|step| parse_removals(step, transform))
            .collect();

        let mut found = Vec::new();
        for step in puzzle.solver().find(technique).unwrap() {
            let proof = Candidates::new(puzzle.clues()).prove(&step, &Budget::default());
            assert_eq!(proof, Proof::Proved, "{step}");
            found.push(step.removals().iter().copied().collect::<BTreeSet<_>>());
        }
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "\n{puzzle:#}");

        let all_removals: BTreeSet<Candidate> = expected.into_iter().flatten().collect();
        assert_eq!(swept(&puzzle, technique), all_removals, "\n{puzzle:#}");
    }
}

/// The candidates that one sweep of `technique` removes.
fn swept(puzzle: &Futoshiki, technique: &Technique) -> BTreeSet<Candidate> {
    let before = puzzle.solver().scratchpad().unwrap();
    let mut after = before.clone();
    after
        .sweep(technique, &mut Budget::default().meter())
        .unwrap();

    let mut removals = BTreeSet::new();
    for cell in Cell::all(SIZE) {
        for value in before.view().values(cell) - after.view().values(cell) {
            removals.insert(Candidate::new(cell, value));
        }
    }
    removals
}

fn parse_clues(text: &str, transform: Transform) -> Futoshiki {
    let mut puzzle = Futoshiki::new(SIZE).unwrap();
    for clue in text.split_whitespace() {
        if let Some((cell, number)) = clue.split_once('=') {
            let value = Value::new(number.parse().unwrap());
            puzzle.set(parse_cell(cell, transform), value).unwrap();
            continue;
        }
        let run: Vec<Cell> = clue
            .split('<')
            .map(|cell| parse_cell(cell, transform))
            .collect();
        for pair in run.windows(2) {
            puzzle.set_sign(Sign::new(pair[0], pair[1])).unwrap();
        }
    }
    puzzle
}

fn parse_removals(text: &str, transform: Transform) -> BTreeSet<Candidate> {
    let mut removals = BTreeSet::new();
    for word in text.split_whitespace() {
        let (cell, digits) = word.split_once('-').unwrap();
        for digit in digits.bytes() {
            let value = Value::new(usize::from(digit - b'0')).unwrap();
            removals.insert(Candidate::new(parse_cell(cell, transform), value));
        }
    }
    removals
}

fn parse_cell(name: &str, transform: Transform) -> Cell {
    let cell: Cell = name.parse().unwrap();
    transform(cell.row(), cell.column())
}
