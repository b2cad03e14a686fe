//! The `sudoku` crate.

use std::hint::black_box;
use std::path::Path;

use latin_benches::{Outcome, read_disguised, timed};
use latin_sudoku::{Ending, Level, Sudoku};
use sudoku::strategy::{Strategy as S, StrategySolver};

use crate::race::{race, rate};

/// The techniques of the four levels, in their order.
const STRATEGIES: &[S] = &[
    S::NakedSingles,
    S::HiddenSingles,
    S::LockedCandidates,
    S::NakedPairs,
    S::HiddenPairs,
    S::NakedTriples,
    S::HiddenTriples,
    S::XWing,
    S::XyWing,
    S::NakedQuads,
    S::HiddenQuads,
    S::Swordfish,
    S::Jellyfish,
    S::XyzWing,
];

fn converted(puzzles: &[Sudoku]) -> Outcome<Vec<sudoku::Sudoku>> {
    puzzles
        .iter()
        .map(|it| {
            sudoku::Sudoku::from_str_line(&it.to_string()).map_err(|it| it.to_string().into())
        })
        .collect()
}

pub(crate) fn check(puzzles: &[Sudoku]) -> Outcome<f64> {
    let puzzles = converted(puzzles)?;
    rate(
        puzzles.len(),
        timed(|| {
            puzzles
                .iter()
                .filter(|puzzle| puzzle.is_uniquely_solvable())
                .count()
        }),
    )
}

pub(crate) fn compare_grading(corpus: &Path) -> Outcome<()> {
    let puzzles = read_disguised(corpus, "moderate.txt", 20_000)?;
    let theirs = converted(&puzzles)?;
    let is_graded = |it: &Sudoku| {
        it.solver()
            .levels_only()
            .grade()
            .is_ok_and(|grade| grade.level() != Level::Beyond)
    };
    let is_explained = |it: &Sudoku| {
        it.solver().levels_only().steps().is_ok_and(|mut steps| {
            steps.by_ref().for_each(|step| drop(black_box(step)));
            steps.ending() == Some(Ending::Solved)
        })
    };
    let within: Vec<bool> = puzzles.iter().map(is_graded).collect();
    let agreeing = |is_solved: &dyn Fn(usize) -> bool| {
        rate(
            within.len(),
            timed(|| {
                (0..within.len())
                    .filter(|&at| is_solved(at) == within[at])
                    .count()
            }),
        )
    };
    let peer = || {
        agreeing(&|at| {
            StrategySolver::from_sudoku(theirs[at])
                .solve(STRATEGIES)
                .is_ok()
        })
    };
    race(
        "Grading `moderate`",
        || agreeing(&|at| is_graded(&puzzles[at])),
        "`sudoku` crate",
        peer,
    )?;
    race(
        "The same, building steps",
        || agreeing(&|at| is_explained(&puzzles[at])),
        "`sudoku` crate",
        peer,
    )
}
