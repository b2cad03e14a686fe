//! Fits the constants of the scanning model to people's times, and cross-validates the fit.

use std::path::{Path, PathBuf};

use clap::Parser;
use latin_benches::{LEVELS, Outcome, mean, print_head};
use latin_core::measure::{Correlation, Scanning};
use latin_core::{Generate, Level, Puzzle, SolveError};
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

struct Timed {
    puzzle: Sudoku,
    seconds: f64,
}

/// One choice of the constants.
struct Model {
    scanning: Scanning,
    /// For each puzzle, its effort by this model and people's time.
    pairs: Vec<(f64, f64)>,
}

impl Model {
    fn new(scanning: Scanning, sample: &[Timed]) -> Result<Self, SolveError> {
        let mut pairs = Vec::new();
        for timed in sample {
            pairs.push((scanning.effort(&timed.puzzle.solver())?, timed.seconds));
        }
        Ok(Self { scanning, pairs })
    }

    /// How well it ranks the puzzles with these indices.
    fn spearman(&self, rows: &[usize]) -> f64 {
        let pairs: Vec<_> = rows.iter().map(|&row| self.pairs[row]).collect();
        Correlation::Spearman.of(&pairs).unwrap_or(0.0)
    }
}

fn main() -> Outcome<()> {
    let sample = read(&Call::parse().times)?;
    let models: Vec<Model> = every_choice()
        .into_par_iter()
        .map(|scanning| Model::new(scanning, &sample))
        .collect::<Result<_, _>>()?;

    let all_rows: Vec<usize> = (0..sample.len()).collect();
    let best = best_on(&models, &all_rows);
    println!(
        "Best of {} settings on {} puzzles: {:?}, Spearman {:.3}.",
        models.len(),
        sample.len(),
        best.scanning,
        best.spearman(&all_rows),
    );
    println!(
        "{FOLDS}-fold cross-validation, {SHUFFLES} shuffles: mean held-out Spearman {:.3}.",
        cross_validate(&models, all_rows)
    );

    print_head(&["Mean effort of 200", "Easy", "Medium", "Hard", "Expert"]);
    print_means("Sudoku 9x9", |level| {
        Ok(latin_sudoku::Generator::builder(9, level).build()?)
    })?;
    print_means("Futoshiki 6x6", |level| {
        Ok(latin_futoshiki::Generator::builder(6, level).build()?)
    })
}

fn every_choice() -> Vec<Scanning> {
    let mut choices = vec![Scanning::default()];
    for (set, values) in CHOICES {
        let mut extended = Vec::new();
        for choice in choices {
            extended.extend(values.iter().map(|&value| set(choice, value)));
        }
        choices = extended;
    }
    choices
}

fn best_on<'a>(models: &'a [Model], rows: &[usize]) -> &'a Model {
    let scored = models.iter().map(|model| (model, model.spearman(rows)));
    let best = scored.max_by(|(_, one), (_, other)| one.total_cmp(other));
    best.map_or(&models[0], |(model, _)| model)
}

/// The mean correlation on puzzles that had no say in the choice of the model.
fn cross_validate(models: &[Model], mut rows: Vec<usize>) -> f64 {
    let fold = rows.len() / FOLDS;
    let mut held_out = Vec::new();
    for seed in 0..SHUFFLES {
        rows.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..FOLDS {
            let (test, training) = rows.split_at(fold);
            held_out.push(best_on(models, training).spearman(test));
            rows.rotate_left(fold);
        }
    }
    mean(held_out)
}

fn read(path: &Path) -> Outcome<Vec<Timed>> {
    let mut reader = csv::Reader::from_path(path)?;
    let header = reader.headers()?;
    let column = |name| {
        let index = header.iter().position(|heading| heading == name);
        index.ok_or(format!("there is no column {name}"))
    };
    let puzzle_column = column("puzzle")?;
    let seconds_column = column("mean_seconds")?;

    let mut sample = Vec::new();
    for row in reader.records() {
        let row = row?;
        sample.push(Timed {
            puzzle: row[puzzle_column].parse()?,
            seconds: row[seconds_column].parse()?,
        });
    }
    Ok(sample)
}

fn print_means<G: Generate<Puzzle: Puzzle>>(
    name: &str,
    generator: impl Fn(Level) -> Outcome<G>,
) -> Outcome<()> {
    print!("| {name} |");
    for level in LEVELS {
        let mut efforts = Vec::new();
        for made in generator(level)?.seeded(1).take(200) {
            efforts.push(made?.puzzle().effort()?);
        }
        print!(" {:.1} |", mean(efforts));
    }
    println!();
    Ok(())
}
