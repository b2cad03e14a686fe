//! Uniqueness checks.

use std::path::Path;
use std::process::Command;

use latin_benches::{Outcome, read_disguised, timed};
use latin_core::Puzzle;
use latin_sudoku::Sudoku;

use crate::program;
use crate::race::{race, rate};

pub(crate) fn compare(corpus: &Path, tdoku: Option<&Path>) -> Outcome<()> {
    for (list, count) in [
        ("easy", 200_000),
        ("17clue", 200_000),
        ("top1465", 50_000),
        ("hardest", 10_000),
    ] {
        let puzzles = read_disguised(corpus, &format!("{list}.txt"), count)?;
        if !puzzles.iter().all(|puzzle| {
            puzzle
                .solve()
                .is_ok_and(|answer| puzzle.clues().is_solved_by(&answer))
        }) {
            return Err(format!("a puzzle of {list} was not solved").into());
        }
        let work = format!("Uniqueness check, `{list}`");
        let ours = || {
            rate(
                count,
                timed(|| {
                    puzzles
                        .iter()
                        .filter(|it| it.count_solutions(2) == Ok(1))
                        .count()
                }),
            )
        };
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

fn check_with(solver: &Path, puzzles: &[Sudoku]) -> Outcome<f64> {
    let lines: Vec<String> = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let (output, _) = program::run(&mut Command::new(solver), &lines.concat())?;
    let (counts, seconds) = output
        .trim_end()
        .rsplit_once('\n')
        .ok_or("the solver printed too little")?;
    rate(
        puzzles.len(),
        (
            counts.lines().filter(|&count| count == "1").count(),
            seconds.parse()?,
        ),
    )
}
