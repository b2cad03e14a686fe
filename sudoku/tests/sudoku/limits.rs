//! Improper puzzles get an answer, and none stalls.

use latin_sudoku::{Ending, Position, SolveError, Sudoku, Verdict};

fn parse(text: &str) -> Sudoku {
    text.parse().unwrap()
}

#[test]
fn check_tells_the_faults_apart() {
    let verdict = |text| parse(text).check().unwrap();
    let Verdict::Clash(cells) = verdict("11..............") else {
        panic!("two 1s in a row are a clash");
    };
    assert_eq!(cells.to_string(), "R1C1, R1C2");

    assert_eq!(verdict("12....3...4....."), Verdict::NoSolution);
    assert!(matches!(verdict("..3434.........."), Verdict::Multiple(_)));
    assert!(matches!(verdict("..343412..434321"), Verdict::Multiple(cells) if cells.len() == 4));
}

#[test]
fn being_stuck_is_not_a_contradiction() {
    let ending = |text| parse(text).walkthrough().unwrap().ending();
    assert_eq!(ending("..343412..434321"), Ending::Stuck);
    assert!(matches!(
        ending("12....3...4....."),
        Ending::Contradiction(_)
    ));
}

#[test]
fn every_verb_ends_on_a_sparse_grid_and_agrees_with_solve() {
    let sparse = [
        "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
        ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9",
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        &".".repeat(256),
    ];
    for puzzle in sparse.map(parse) {
        let solved = puzzle.solve().map(drop);
        assert!(!matches!(solved, Err(SolveError::Halted(_))), "{puzzle}");
        assert_eq!(puzzle.grade().map(drop), solved);

        let start = Position::new(puzzle.size()).unwrap();
        assert_eq!(puzzle.hint(&start).map(drop), solved);

        let ending = puzzle.walkthrough().unwrap().ending();
        assert_eq!(ending == Ending::Solved, solved.is_ok());
    }
}
