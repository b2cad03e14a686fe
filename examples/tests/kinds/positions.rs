//! Every verb reads a player's position in the same way.

use latin_core::{Cell, CellSet, Ending, Position, SolveError, Value};
use latin_sudoku::Sudoku;

const PUZZLE: &str = "..212..41..334..";

/// No givens, and marks that leave just the answer of [`PUZZLE`].
fn marks_alone() -> (Sudoku, Position) {
    let puzzle: Sudoku = PUZZLE.parse().unwrap();
    let candidates = puzzle.solver().candidates();
    let mut position = Position::new(4).unwrap();
    for cell in Cell::all(4) {
        position.set_marks(cell, candidates.values(cell)).unwrap();
    }
    (Sudoku::new(4).unwrap(), position)
}

#[test]
fn trusted_marks_can_hold_the_whole_puzzle() {
    let (empty, position) = marks_alone();
    let solver = empty.solver().starting_from(&position).unwrap();
    assert!(matches!(solver.hint(), Err(SolveError::Multiple(_))));

    let solver = solver.trust_marks();
    let walkthrough = solver.walkthrough().unwrap();
    assert_eq!(walkthrough.ending(), Ending::Solved);
    assert_eq!(solver.hint().unwrap().steps(), &walkthrough.steps()[..1]);
    assert_eq!(solver.mistakes(), Ok(CellSet::EMPTY));
}

#[test]
fn an_entry_is_judged_against_the_marks_that_hold_the_puzzle() {
    let (empty, mut position) = marks_alone();
    position.set(Cell::new(0, 0), Value::new(3)).unwrap();
    let hint = empty
        .solver()
        .starting_from(&position)
        .unwrap()
        .trust_marks()
        .hint()
        .unwrap();
    assert_eq!(hint.mistakes().to_string(), "R1C1");
}

#[test]
fn a_given_stands_under_an_entry() {
    let puzzle: Sudoku = PUZZLE.parse().unwrap();
    let (cell, mut position) = (Cell::new(0, 2), Position::new(4).unwrap());
    position.set(cell, Value::new(3)).unwrap();
    let solver = puzzle.solver().starting_from(&position).unwrap();

    assert_eq!(puzzle.with_entries(position.entries()), puzzle);
    assert_eq!(solver.candidates(), puzzle.solver().candidates());
    assert_eq!(solver.hint().unwrap().mistakes(), cell.into());
    assert_eq!(solver.solve(), Err(SolveError::Clash(cell.into())));
    assert_eq!(solver.count_solutions(2), Ok(0));
    assert_eq!(solver.walkthrough(), Err(SolveError::Clash(cell.into())));
}
