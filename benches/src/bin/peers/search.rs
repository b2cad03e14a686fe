//! Uniqueness checks.

use std::path::Path;
use std::process::Command;

use latin_benches::{Outcome, read_disguised};
use latin_core::Puzzle;
use latin_sudoku::Sudoku;

use crate::program::{self, one_to_a_line};
use crate::race::{race, rate, rate_over};

pub(crate) fn compare(corpus: &Path, tdoku: Option<&Path>) -> Outcome<()> {
    for (list, count) in [
        ("easy", 200_000),
        ("17clue", 200_000),
        ("top1465", 50_000),
        ("hardest", 10_000),
    ] {
        let puzzles = read_disguised(corpus, &format!("{list}.txt"), count)?;
        if !puzzles.iter().all(is_solved_rightly) {
            return Err(format!("a puzzle of {list} was not solved").into());
        }
        let work = format!("Uniqueness check, `{list}`");
        let ours = || rate_over(&puzzles, |puzzle| puzzle.count_solutions(2) == Ok(1));
        #[cfg(feature = "sudoku-crate")]
        race(&work, ours, "`sudoku` crate", || {
            crate::sudoku_crate::check(&puzzles)
        })?;
        if let Some(tdoku) = tdoku {
            race(&work, ours, "tdoku", || check_with(tdoku, &puzzles))?;
        }
    }
    Ok(())
}

fn is_solved_rightly(puzzle: &Sudoku) -> bool {
    let answer = puzzle.solve();
    answer.is_ok_and(|answer| puzzle.clues().is_solved_by(&answer))
}

fn check_with(solver: &Path, puzzles: &[Sudoku]) -> Outcome<f64> {
    let (output, _) = program::run(&mut Command::new(solver), &one_to_a_line(puzzles))?;
    let (counts, seconds) = output
        .trim_end()
        .rsplit_once('\n')
        .ok_or("the solver printed too little")?;
    let unique = counts.lines().filter(|&count| count == "1").count();
    rate(puzzles.len(), unique, seconds.parse()?)
}
