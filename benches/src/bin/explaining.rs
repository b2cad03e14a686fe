//! What hints and walkthroughs of hard puzzles cost, and how the Explainer's rating agrees with a rated list.

use std::path::PathBuf;

use clap::Parser;
use latin_benches::{Outcome, mean, percentile, print_head, read_list, read_rated, timed};
use latin_sudoku::{Ending, Position, Sudoku};
use rayon::prelude::*;

/// Measures hints, walkthroughs and the Explainer's rating
#[derive(Parser)]
struct Call {
    /// The folder of explainer.txt and hardest.txt
    corpus: PathBuf,
}

fn main() -> Outcome<()> {
    let corpus = Call::parse().corpus;
    let rated = read_rated(&corpus)?;
    agreement(&rated)?;
    hints(
        rated
            .iter()
            .filter(|&&(_, rating)| rating <= 7.3)
            .map(|(puzzle, _)| puzzle)
            .step_by(4),
    )?;

    let hardest = read_list(&corpus, "hardest.txt")?;
    let is_solved = |puzzle: &Sudoku| {
        puzzle
            .walkthrough()
            .is_ok_and(|all| all.ending() == Ending::Solved)
    };
    let (solved, mut times): (Vec<bool>, Vec<f64>) = hardest
        .par_iter()
        .map(|(it, _)| timed(|| is_solved(it)))
        .unzip();
    println!(
        "Walkthroughs of `hardest`: {} of {} within the default budget; median {:.0} ms, 99th percentile {:.0} ms.",
        solved.iter().filter(|&&is_solved| is_solved).count(),
        solved.len(),
        1000.0 * percentile(&mut times, 50),
        1000.0 * percentile(&mut times, 99),
    );
    Ok(())
}

fn agreement(rated: &[(Sudoku, f64)]) -> Outcome<()> {
    print_head(&["Rating", "Puzzles", "Exact", "Within 0.2"]);
    for band in [
        1.0..=4.4,
        4.5..=6.1,
        6.2..=7.4,
        7.5..=8.4,
        8.5..=8.9,
        9.0..=9.3,
    ] {
        let in_band = rated.par_iter().filter(|(_, rating)| band.contains(rating));
        let errors = in_band.map(|(puzzle, rating)| {
            puzzle
                .explainer_rating()
                .map(|ours| (ours.rating() - rating).abs())
        });
        let errors: Vec<f64> = errors.collect::<Result<_, _>>()?;
        let share = |slack| 100.0 * mean(errors.iter().map(|&error| f64::from(error < slack)));
        let (low, high) = band.into_inner();
        println!(
            "| {low:.1} to {high:.1} | {} | {:.1}% | {:.1}% |",
            errors.len(),
            share(0.05),
            share(0.25)
        );
    }
    Ok(())
}

/// Plays each puzzle by hints alone.
fn hints<'a>(puzzles: impl Iterator<Item = &'a Sudoku>) -> Outcome<()> {
    let (mut all, mut dearest) = (Vec::new(), Vec::new());
    for puzzle in puzzles {
        let check = timed(|| {
            (0..100)
                .filter(|_| puzzle.count_solutions(2) == Ok(1))
                .count()
        })
        .1 / 100.0;
        let (mut position, start) = (Position::new(9)?, all.len());
        loop {
            let (hint, seconds) = timed(|| puzzle.hint(&position));
            let Some(reveal) = hint?.reveal() else { break };
            position.set(reveal.cell(), Some(reveal.value()))?;
            all.push(seconds / check);
        }
        dearest.push(all[start..].iter().copied().fold(0.0, f64::max));
    }
    println!(
        "\nA hint, in uniqueness checks of the same puzzle: median {:.0}; each puzzle's dearest hint, median {:.0}.",
        percentile(&mut all, 50),
        percentile(&mut dearest, 50),
    );
    Ok(())
}
