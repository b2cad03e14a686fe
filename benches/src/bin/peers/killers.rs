//! Uniqueness checks of the hardest Killers.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::Command;

use latin_benches::Outcome;
use latin_core::Reader;
use latin_sudoku::VariantSudoku;

use crate::program::{self, one_to_a_line};
use crate::race::{race, rate, rate_over};

/// A line that is no puzzle is named, and left out for both sides.
pub(crate) fn compare(corpus: &Path, iss: &Path) -> Outcome<()> {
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

fn check_with(solver: &Path, puzzles: &[impl Display]) -> Outcome<f64> {
    let (output, _) = program::run(&mut Command::new(solver), &one_to_a_line(puzzles))?;
    let (counts, seconds) = output
        .trim_end()
        .rsplit_once('\n')
        .ok_or("the solver printed too little")?;
    let unique = counts.lines().filter(|&count| count == "1").count();
    rate(puzzles.len(), unique, seconds.parse()?)
}
