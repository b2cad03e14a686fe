//! Fits the constants of the scanning model to people's times, and cross-validates the fit.

use std::path::PathBuf;

use clap::Parser;
use latin_benches::{Outcome, mean, print_head};
use latin_core::{Correlation, Generate, Level, Puzzle, Scanning};
use latin_sudoku::Sudoku;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

const FOLDS: usize = 5;
const SHUFFLES: u64 = 10;

type Setter = fn(Scanning, f64) -> Scanning;

/// Each constant, with the values that are tried.
const CHOICES: [(Setter, &[f64]); 5] = [
    (Scanning::in_line, &[0.25, 0.5, 0.75]),
    (Scanning::naked, &[0.03, 0.1]),
    (Scanning::exponent, &[0.75, 1.25, 1.75]),
    (Scanning::offset, &[0.1, 0.2, 0.4]),
    (Scanning::impasse, &[0.25, 0.5, 1.0]),
];

/// Fits the scanning model
#[derive(Parser)]
struct Call {
    /// A CSV file with the columns puzzle and mean_seconds
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    times: PathBuf,
}

fn main() -> Outcome<()> {
    let (puzzles, times) = read(&Call::parse())?;
    let models = CHOICES
        .iter()
        .fold(vec![Scanning::default()], |models, (set, values)| {
            models
                .iter()
                .flat_map(|&model| values.iter().map(move |&value| set(model, value)))
                .collect()
        });
    let efforts_by = |model: &Scanning| {
        puzzles
            .iter()
            .map(|puzzle| model.effort(&puzzle.solver()))
            .collect()
    };
    let efforts: Vec<Vec<f64>> = models
        .par_iter()
        .map(efforts_by)
        .collect::<Result<_, _>>()?;

    let spearman = |model: usize, rows: &[usize]| {
        let pairs: Vec<_> = rows
            .iter()
            .map(|&row| (efforts[model][row], times[row]))
            .collect();
        Correlation::Spearman.of(&pairs).unwrap_or(0.0)
    };
    let best_on = |rows: &[usize]| {
        let scored = (0..models.len()).map(|model| (spearman(model, rows), model));
        scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
    };
    let (mut rows, mut held_out): (Vec<usize>, Vec<f64>) =
        ((0..puzzles.len()).collect(), Vec::new());
    for seed in 0..SHUFFLES {
        rows.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..FOLDS {
            let (test, training) = rows.split_at(rows.len() / FOLDS);
            held_out.push(spearman(best_on(training).1, test));
            rows.rotate_left(puzzles.len() / FOLDS);
        }
    }
    let (fitted, best) = best_on(&rows);
    println!(
        "Best of {} settings on {} puzzles: {:?}, Spearman {fitted:.3}.",
        models.len(),
        rows.len(),
        models[best]
    );
    println!(
        "{FOLDS}-fold cross-validation, {SHUFFLES} shuffles: mean held-out Spearman {:.3}.",
        mean(held_out)
    );

    print_head(&["Mean effort of 200", "Easy", "Medium", "Hard", "Expert"]);
    print_means("Sudoku 9x9", |level| {
        Ok(latin_sudoku::Generator::builder(9, level).build()?)
    })?;
    print_means("Futoshiki 6x6", |level| {
        Ok(latin_futoshiki::Generator::builder(6, level).build()?)
    })
}

fn read(call: &Call) -> Outcome<(Vec<Sudoku>, Vec<f64>)> {
    let mut reader = csv::Reader::from_path(&call.times)?;
    let header = reader.headers()?.clone();
    let column = |name| {
        header
            .iter()
            .position(|it| it == name)
            .ok_or(format!("there is no column {name}"))
    };
    let (puzzle, seconds) = (column("puzzle")?, column("mean_seconds")?);
    let parse =
        |row: csv::StringRecord| Ok((row[puzzle].parse::<Sudoku>()?, row[seconds].parse::<f64>()?));
    reader.records().map(|row| parse(row?)).collect()
}

fn print_means<G: Generate<Puzzle: Puzzle>>(
    name: &str,
    generator: impl Fn(Level) -> Outcome<G>,
) -> Outcome<()> {
    print!("| {name} |");
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let generator = generator(level)?;
        let efforts = generator
            .seeded(1)
            .take(200)
            .map(|made| Ok(made?.puzzle().effort()?));
        print!(" {:.1} |", mean(efforts.collect::<Outcome<Vec<f64>>>()?));
    }
    println!();
    Ok(())
}
