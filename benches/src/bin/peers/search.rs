//! Uniqueness checks.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::Command;

use latin_benches::{Outcome, read_disguised};
use latin_core::{Puzzle, Reader};
use latin_sudoku::{Sudoku, VariantSudoku};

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

/// A line that is no puzzle is named, and left out for both sides.
pub(crate) fn compare_killers(corpus: &Path, iss: &Path) -> Outcome<()> {
    let text = fs::read_to_string(corpus.join("killer-hardest.txt"))?;
    let mut puzzles = Vec::new();
    for record in Reader::<VariantSudoku>::new(&text) {
        match record {
            Ok(record) => puzzles.push(record.into_puzzle()),
            Err(fault) => eprintln!("Left out of killer-hardest.txt: {fault}"),
        }
    }
    race(
        "Uniqueness check, `killer-hardest`",
        || rate_over(&puzzles, |puzzle| puzzle.count_solutions(2) == Ok(1)),
        "Interactive Sudoku Solver",
        || check_with(iss, &puzzles),
    )
}

fn is_solved_rightly(puzzle: &Sudoku) -> bool {
    let answer = puzzle.solve();
    answer.is_ok_and(|answer| puzzle.clues().is_solved_by(&answer))
}

fn check_with(solver: &Path, puzzles: &[impl Display]) -> Outcome<f64> {
    let (output, _) = program::run(&mut Command::new(solver), &one_to_a_line(puzzles))?;
    let (counts, seconds) = output
        .trim_end()
        .rsplit_once('\n')
        .ok_or("the solver printed too little")?;
    let unique = counts.lines().filter(|&count| count == "1").count();
    rate(puzzles.len(), unique, seconds.parse()?)
}
