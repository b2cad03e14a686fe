//! The `sudoku` crate.

use std::env;
use std::hint::black_box;
use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;
use std::process::Command;

use latin_benches::{Outcome, read_disguised};
use latin_sudoku::{Ending, Level, Sudoku};
use sudoku::strategy::{Strategy as S, StrategySolver};

use crate::race::{race, rate_over};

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

/// One puzzle as each side holds it.
struct Case {
    ours: Sudoku,
    theirs: sudoku::Sudoku,
    /// What both sides must find.
    is_within_levels: bool,
}

fn convert(puzzle: &Sudoku) -> Outcome<sudoku::Sudoku> {
    sudoku::Sudoku::from_str_line(&puzzle.to_string()).map_err(|fault| fault.to_string().into())
}

/// The crate has no command. So this program stands in for one, when this variable is `check` or `grade`.
pub(crate) const VERB: &str = "LATIN_PEERS_SUDOKU_CRATE";

pub(crate) fn program(verb: &str) -> Outcome<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.env(VERB, verb);
    Ok(command)
}

/// Writes each line of standard input again, with its result.
pub(crate) fn run_as_program(verb: &str) -> Outcome<()> {
    let work: fn(sudoku::Sudoku) -> bool = match verb {
        "grade" => is_solved_by_peer,
        _ => sudoku::Sudoku::is_uniquely_solvable,
    };
    let (mut input, mut out) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let cells = line.trim_end();
        let puzzle = sudoku::Sudoku::from_str_line(cells).map_err(|fault| fault.to_string())?;
        out.write_all(cells.as_bytes())?;
        out.write_all(if work(puzzle) { b" yes\n" } else { b" no\n" })?;
        line.clear();
    }
    Ok(out.flush()?)
}

pub(crate) fn compare_grading(corpus: &Path) -> Outcome<()> {
    let mut cases = Vec::new();
    for ours in read_disguised(corpus, "moderate.txt", 20_000)? {
        cases.push(Case {
            theirs: convert(&ours)?,
            is_within_levels: is_graded(&ours),
            ours,
        });
    }
    let rate = |solve: fn(&Case) -> bool| rate_over(&cases, |it| solve(it) == it.is_within_levels);

    let peer = || rate(|case| is_solved_by_peer(case.theirs));
    let grading = || rate(|case| is_graded(&case.ours));
    let explaining = || rate(|case| is_explained(&case.ours));
    race(
        "Grading `moderate` with counts, in the library",
        grading,
        "`sudoku` crate",
        peer,
    )?;
    race(
        "The same, building steps",
        explaining,
        "`sudoku` crate",
        peer,
    )
}

fn is_graded(puzzle: &Sudoku) -> bool {
    let grade = puzzle.solver().levels_only().grade();
    grade.is_ok_and(|grade| grade.level() != Level::Beyond)
}

fn is_explained(puzzle: &Sudoku) -> bool {
    let Ok(mut steps) = puzzle.solver().levels_only().steps() else {
        return false;
    };
    for step in &mut steps {
        black_box(&step);
    }
    steps.ending() == Some(Ending::Solved)
}

fn is_solved_by_peer(puzzle: sudoku::Sudoku) -> bool {
    StrategySolver::from_sudoku(puzzle)
        .solve(STRATEGIES)
        .is_ok()
}
