//! Exhaustive search, held to known counts and to plain backtracking.

use rand::RngExt;
use rand_core::Rng;

use crate::testing::{
    CONSECUTIVE, Case, HALF, boxed, cells, full_grid, jigsaw, latin, rng, scale, with_diagonals,
};
use crate::{
    Budget, Candidate, Cell, Clues, Comparison, Grid, Halt, Layout, Relation, Solver, Verdict,
};

fn count(layout: &Layout, facts: &str) -> u64 {
    Case::new(layout, facts)
        .solver()
        .count_solutions(u64::MAX)
        .unwrap()
}

/// Counts the ways to finish `grid`, by trying each value in its first empty cell.
fn count_plainly(clues: &Clues, grid: &mut Grid) -> u64 {
    let Some(cell) = Cell::all(grid.size()).find(|&cell| grid.get(cell).is_none()) else {
        return u64::from(clues.is_solved_by(grid));
    };
    let mut answers = 0;
    for value in clues.layout().values() {
        let clashes = clues.clashes_with(grid, Candidate::new(cell, value));
        if clashes.is_empty() {
            grid.set(cell, Some(value)).unwrap();
            answers += count_plainly(clues, grid);
            grid.set(cell, None).unwrap();
        }
    }
    answers
}

/// About a quarter of the givens of `clues`, and a relation at random, which they may not allow.
fn sparse_puzzle(mut clues: Clues, comparison: &'static Comparison, rng: &mut impl Rng) -> Clues {
    let size = clues.size();
    for cell in Cell::all(size) {
        if rng.random_ratio(3, 4) {
            clues.set(cell, None).unwrap();
        }
    }
    let upper = Cell::new(rng.random_range(0..2), rng.random_range(0..size));
    let lower = Cell::new(rng.random_range(2..size), rng.random_range(0..size));
    let relation = Relation::new(lower, upper, comparison);
    clues.relate(relation).unwrap();
    clues
}

#[test]
fn diagonal_latin_squares_have_their_known_counts() {
    for (size, squares) in [(3, 0), (4, 48), (5, 960)] {
        assert_eq!(
            count(&with_diagonals(&latin(size)), ""),
            squares,
            "size {size}"
        );
    }
}

#[test]
fn a_relation_keeps_its_share_of_the_squares() {
    // Two cells of a row hold each of the 12 ordered pairs of values equally often.
    assert_eq!(count(&latin(4), "r1c1~r1c2"), 576 * 6 / 12);
    assert_eq!(count(&latin(4), "r1c1*r1c2"), 576 * 2 / 12);
}

#[test]
fn a_relation_holds_in_its_own_direction() {
    assert_eq!(count(&latin(4), "r1c1:1 r1c1*r1c2"), 576 / 12);
    assert_eq!(count(&latin(4), "r1c2:1 r1c1*r1c2"), 0);
}

#[test]
fn search_agrees_with_plain_backtracking() {
    let scale = scale();
    let mut rng = rng(1);
    let (mut with_answers, mut without_answers) = (0, 0);
    for layout in [latin(4), boxed(2, 2), with_diagonals(&latin(5)), jigsaw()] {
        for seed in 0..8 {
            let comparison = if seed % 2 == 0 { &CONSECUTIVE } else { &HALF };
            let clues = sparse_puzzle(full_grid(&layout, seed), comparison, &mut rng);
            let expected = count_plainly(&clues, &mut clues.givens().clone());
            let found = Solver::new(&clues, &scale).count_solutions(u64::MAX);
            assert_eq!(found, Ok(expected), "{clues:?}");
            if expected == 0 {
                without_answers += 1;
            } else {
                with_answers += 1;
            }
        }
    }
    assert!(with_answers > 4 && without_answers > 4);
}

#[test]
fn counting_stops_at_the_limit() {
    let case = Case::new(&latin(3), "");
    for (limit, expected) in [(0, 0), (1, 1), (11, 11), (12, 12), (13, 12)] {
        assert_eq!(case.solver().count_solutions(limit), Ok(expected));
    }
}

#[test]
fn the_largest_grid_is_solved() {
    let full = full_grid(&boxed(4, 4), 1);
    let mut clues = full.clone();
    for along in 0..16 {
        clues.set(Cell::new(15, along), None).unwrap();
        clues.set(Cell::new(along, 15), None).unwrap();
    }
    assert_eq!(
        Solver::new(&clues, &scale()).solve().as_ref(),
        Ok(full.givens())
    );
}

#[test]
fn a_flaw_in_a_corner_of_an_empty_grid_is_found_without_searching_the_rest() {
    // Five cells of a row share four values, which no single reveals.
    let case = Case::sudoku("r9c13579=1234");
    let solver = case.solver().budget(Budget::new(20_000_000));
    assert_eq!(solver.check(), Ok(Verdict::NoSolution));
}

#[test]
fn several_answers_are_told_by_the_cells_in_which_two_differ() {
    let clues = Clues::new(latin(4), "..34 ..43 3412 4321".parse().unwrap()).unwrap();
    let verdict = Solver::new(&clues, &scale()).check();
    assert_eq!(verdict, Ok(Verdict::Multiple(cells("r12c12"))));
}

#[test]
fn a_clash_is_told_from_a_lack_of_answers() {
    let verdict = |facts| Case::new(&latin(4), facts).solver().check();
    assert_eq!(verdict("r1c1:1 r1c3:1"), Ok(Verdict::Clash(cells("r1c13"))));
    assert_eq!(
        verdict("r1c1:1 r2c2:3 r1c1~r2c2"),
        Ok(Verdict::Clash(cells("r1c1,r2c2")))
    );
    assert_eq!(
        verdict("r1c1:1 r1c2:2 r1c3:3 r2c4:4"),
        Ok(Verdict::NoSolution)
    );
}

#[test]
fn search_halts_when_it_is_out_of_budget_or_cancelled() {
    let case = Case::sudoku("");
    let count = |budget| case.solver().budget(budget).count_solutions(u64::MAX);
    assert_eq!(count(Budget::new(10_000)), Err(Halt::OutOfBudget));
    assert_eq!(
        count(Budget::default().cancel_when(|| true)),
        Err(Halt::Cancelled)
    );
}
