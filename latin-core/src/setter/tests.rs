use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::testing::{
    boxed, caged, candidate, cell, full_grid, latin, scale, values, with_consecutive_neighbours,
};
use crate::{Budget, Candidate, Cell, Clue, Clues, Grid, Halt, Position, SolveError, Solver};

fn sudoku(text: &str) -> Clues {
    Clues::new(boxed(2, 2), text.parse().unwrap()).unwrap()
}

fn count(clues: &Clues) -> u64 {
    Solver::new(clues, &scale()).count_solutions(1000).unwrap()
}

/// How many solutions `solver` gives, once they are known to be right and different.
fn count_checked(solver: &Solver<'_>) -> usize {
    let all: Vec<Grid> = solver.solutions().map(Result::unwrap).collect();
    assert!(all.iter().all(|grid| solver.clues().is_solved_by(grid)));
    assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
    all.len()
}

#[test]
fn each_solution_comes_once() {
    let mut first_row = Clues::blank(latin(5));
    first_row = first_row.with_entries(&"12345 ..... ..... ..... .....".parse().unwrap());
    for (clues, expected) in [
        (Clues::blank(boxed(2, 2)), 288),
        (Clues::blank(latin(4)), 576),
        (first_row, 1344),
        (caged(&latin(4), &[("r1c12", 3)]), 96),
        (sudoku("..212..41..334.."), 1),
        (sudoku("11.............."), 0),
    ] {
        assert_eq!(count_checked(&Solver::new(&clues, &scale())), expected);
    }
}

#[test]
fn solutions_keep_to_the_entries_and_the_trusted_marks() {
    let (clues, scale) = (Clues::blank(latin(4)), scale());
    let mut position = Position::new(4).unwrap();
    position.set(cell("r1c1"), values("1").first()).unwrap();
    for at in ["r2c2", "r3c3", "r4c4"] {
        position.set_marks(cell(at), values("123")).unwrap();
    }
    let solver = Solver::new(&clues, &scale)
        .starting_from(&position)
        .unwrap();
    assert_eq!(count_checked(&solver), 144);
    let trusting = solver.trust_marks();
    assert_eq!(
        Ok(count_checked(&trusting) as u64),
        trusting.count_solutions(1000)
    );
}

#[test]
fn the_first_solutions_of_a_huge_grid_take_little_work_and_the_budget_ends_the_rest() {
    let (clues, scale) = (Clues::blank(boxed(4, 4)), scale());
    let solver = Solver::new(&clues, &scale).budget(Budget::new(20_000_000));
    let all: Vec<_> = solver.solutions().collect();
    assert!(all.len() > 20, "{}", all.len());
    assert_eq!(all.last(), Some(&Err(Halt::OutOfBudget)));
}

#[test]
fn redundant_clues_can_each_go_but_not_together() {
    let clues = sudoku("4..1 .1.. ..4. 3..2");
    let redundant = Solver::new(&clues, &scale()).redundant_clues().unwrap();
    for clue in clues.each() {
        assert_eq!(
            redundant.contains(&clue),
            count(&clues.without(&[clue])) == 1
        );
    }
    assert!(count(&clues.without(&redundant)) > 1);
}

#[test]
fn a_minimal_puzzle_needs_each_of_its_givens_relations_and_constraints() {
    let scale = scale();
    let with_cages = caged(&latin(4), &[("r1c12", 3), ("r1c34", 7), ("r23c1", 5)]);
    let answer = Solver::new(&with_cages, &scale)
        .solutions()
        .next()
        .unwrap()
        .unwrap();
    for full in [
        with_consecutive_neighbours(full_grid(&latin(5), 1)),
        with_cages.with_entries(&answer),
    ] {
        let minimal = full.without(&Solver::new(&full, &scale).clues_to_minimise().unwrap());
        let solver = Solver::new(&minimal, &scale);
        assert_eq!(solver.solve().as_ref(), Ok(full.givens()));
        assert_eq!(solver.redundant_clues(), Ok(Vec::new()));
        let rules = |clues: &Clues| {
            clues
                .each()
                .filter(|it| !matches!(it, Clue::Given(_)))
                .count()
        };
        assert!((1..rules(&full)).contains(&rules(&minimal)));
    }
}

#[test]
fn only_a_clue_that_the_puzzle_has_is_taken_away() {
    let clues = sudoku("1...............");
    assert_eq!(clues.without(&[Clue::Given(candidate("r1c1", 2))]), clues);
    assert_eq!(clues.without(&[Clue::Given(candidate("r9c9", 1))]), clues);
}

#[test]
fn completing_givens_are_those_that_leave_one_answer() {
    for text in [
        "4... .1.. ..4. ....",
        "4... .1.. ..3. ....",
        "................",
    ] {
        let clues = sudoku(text);
        let mut expected = Vec::new();
        for cell in Cell::all(4).filter(|&cell| clues.givens().get(cell).is_none()) {
            for value in clues.layout().values() {
                let mut with_given = clues.clone();
                with_given.set(cell, Some(value)).unwrap();
                if count(&with_given) == 1 {
                    expected.push(Candidate::new(cell, value));
                }
            }
        }
        assert_eq!(
            Solver::new(&clues, &scale()).completing_givens(),
            Ok(expected)
        );
    }
}

#[test]
fn an_improper_puzzle_is_named_as_one() {
    let scale = scale();
    let (several, clashing) = (sudoku("1..............."), sudoku("11.............."));
    assert!(matches!(
        Solver::new(&several, &scale).redundant_clues(),
        Err(SolveError::Multiple(_))
    ));
    assert!(matches!(
        Solver::new(&several, &scale).clues_to_minimise(),
        Err(SolveError::Multiple(_))
    ));
    assert!(matches!(
        Solver::new(&clashing, &scale).completing_givens(),
        Err(SolveError::Clash(_))
    ));
}
