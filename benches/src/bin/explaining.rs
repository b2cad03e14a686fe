//! What hints and walkthroughs of hard puzzles cost, and how the Explainer's rating agrees with a rated list.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Parser;
use latin_benches::{
    Listed, Outcome, Rated, mean, percentile, print_head, read_list, read_rated, timed,
};
use latin_sudoku::{Ending, Position, SolveError, Sudoku};
use rayon::prelude::*;

const BANDS: [RangeInclusive<f64>; 6] = [
    1.0..=4.4,
    4.5..=6.1,
    6.2..=7.4,
    7.5..=8.4,
    8.5..=8.9,
    9.0..=9.3,
];

/// Hints are timed on the puzzles up to this rating.
const HARDEST_FOR_HINTS: f64 = 7.3;

/// Measures hints, walkthroughs and the Explainer's rating
#[derive(Parser)]
struct Call {
    /// The folder of explainer.txt and hardest.txt
    corpus: PathBuf,
}

fn main() -> Outcome<()> {
    let corpus = Call::parse().corpus;
    let rated = read_rated(&corpus)?;
    print_agreement(&rated)?;

    let playable = rated.iter().filter(|it| it.rating <= HARDEST_FOR_HINTS);
    print_cost_of_hints(playable.map(|it| &it.puzzle).step_by(4))?;
    print_cost_of_walkthroughs(&read_list(&corpus, "hardest.txt")?);
    Ok(())
}

fn print_agreement(rated: &[Rated]) -> Outcome<()> {
    print_head(&["Rating", "Puzzles", "Exact", "Within 0.2"]);
    for band in BANDS {
        let errors: Vec<f64> = rated
            .par_iter()
            .filter(|it| band.contains(&it.rating))
            .map(error_of_our_rating)
            .collect::<Result<_, _>>()?;
        // Ratings go in tenths, so the limits lie halfway between two.
        let percent_within = |limit| 100.0 * mean(errors.iter().map(|&it| f64::from(it < limit)));
        println!(
            "| {:.1} to {:.1} | {} | {:.1}% | {:.1}% |",
            band.start(),
            band.end(),
            errors.len(),
            percent_within(0.05),
            percent_within(0.25)
        );
    }
    Ok(())
}

fn error_of_our_rating(rated: &Rated) -> Result<f64, SolveError> {
    let ours = rated.puzzle.explainer_rating()?;
    Ok((ours.rating() - rated.rating).abs())
}

fn print_cost_of_hints<'a>(puzzles: impl Iterator<Item = &'a Sudoku>) -> Outcome<()> {
    let mut all = Vec::new();
    let mut slowest = Vec::new();
    for puzzle in puzzles {
        let costs = play_by_hints(puzzle)?;
        slowest.push(costs.iter().copied().fold(0.0, f64::max));
        all.extend(costs);
    }
    println!(
        "\nA hint, in uniqueness checks of the same puzzle: median {:.0}; each puzzle's slowest hint, median {:.0}.",
        percentile(&mut all, 50),
        percentile(&mut slowest, 50),
    );
    Ok(())
}

/// The time of each hint, as a multiple of the time to check that the puzzle has one answer.
fn play_by_hints(puzzle: &Sudoku) -> Outcome<Vec<f64>> {
    const CHECKS: u32 = 100;
    let is_unique = |_: &u32| puzzle.count_solutions(2) == Ok(1);
    let (_, seconds) = timed(|| (0..CHECKS).filter(is_unique).count());
    let seconds_per_check = seconds / f64::from(CHECKS);

    let mut position = Position::new(9)?;
    let mut costs = Vec::new();
    loop {
        let (hint, seconds) = timed(|| puzzle.hint(&position));
        let Some(reveal) = hint?.reveal() else {
            return Ok(costs);
        };
        position.set(reveal.cell(), Some(reveal.value()))?;
        costs.push(seconds / seconds_per_check);
    }
}

fn print_cost_of_walkthroughs(hardest: &[Listed]) {
    let is_solved = |puzzle: &Sudoku| {
        let walkthrough = puzzle.walkthrough();
        walkthrough.is_ok_and(|it| it.ending() == Ending::Solved)
    };
    let (solved, mut times): (Vec<bool>, Vec<f64>) = hardest
        .par_iter()
        .map(|listed| timed(|| is_solved(&listed.puzzle)))
        .unzip();
    println!(
        "Walkthroughs of `hardest`: {} of {} within the default budget; median {:.0} ms, 99th percentile {:.0} ms.",
        solved.iter().filter(|&&is_solved| is_solved).count(),
        solved.len(),
        1000.0 * percentile(&mut times, 50),
        1000.0 * percentile(&mut times, 99),
    );
}
