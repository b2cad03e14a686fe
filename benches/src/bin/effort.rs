//! Fits the constants of the effort to two sets of people's times, and cross-validates the fit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Parser;
use latin_benches::{LEVELS, Outcome, mean, percentile, print_head, timed};
use latin_core::measure::{Correlation, Costs, EffortModel, Scanning};
use latin_core::{Generate, Level, Puzzle, SolveError};
use latin_sudoku::Sudoku;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use serde::Deserialize;

const FOLDS: usize = 5;
const SHUFFLES: u64 = 10;

/// A constant of the model, and the values that are tried for it.
type Choice = (fn(&mut EffortModel) -> &mut f64, &'static [f64]);

/// The constants on which the costs depend, so that each setting plays every puzzle again.
const CHOICES_FOR_COSTS: [Choice; 3] = [
    (|model| &mut model.in_line, &[0.25, 0.5, 0.75]),
    (|model| &mut model.naked, &[0.05, 0.1, 0.15, 0.2, 0.3]),
    (|model| &mut model.offset, &[0.0, 0.1, 0.3]),
];

const CHOICES_FOR_TOTAL: [Choice; 2] = [
    (
        |model| &mut model.impasse_weight,
        &[10.0, 25.0, 50.0, 100.0, 200.0],
    ),
    (|model| &mut model.impasse_power, &[0.3, 0.5, 0.7, 1.0]),
];

/// Fits the model of effort
#[derive(Parser)]
struct Call {
    /// The folder of daily-times.csv and human-times.csv
    corpus: PathBuf,
}

/// The two data sets, or something for each of them.
#[derive(Clone)]
struct Both<T> {
    /// A web site's daily puzzles, many of which need more than singles.
    daily: T,
    /// An app's puzzles, few of which do.
    app: T,
}

struct Timed {
    puzzle: Sudoku,
    time: f64,
}

#[derive(Clone, Copy, Debug)]
struct Scores {
    daily_spearman: f64,
    daily_pearson: f64,
    app_spearman: f64,
}

impl Scores {
    /// How good a fit is.
    fn sum(self) -> f64 {
        self.daily_spearman + self.daily_pearson + self.app_spearman
    }

    fn mean(all: &[Self]) -> Self {
        Self {
            daily_spearman: mean(all.iter().map(|scores| scores.daily_spearman)),
            daily_pearson: mean(all.iter().map(|scores| scores.daily_pearson)),
            app_spearman: mean(all.iter().map(|scores| scores.app_spearman)),
        }
    }

    fn print_row(self, name: &str) {
        println!(
            "| {name} | {:.3} | {:.3} | {:.3} |",
            self.daily_spearman, self.daily_pearson, self.app_spearman
        );
    }
}

/// For each puzzle, a model's effort and people's time.
type Predictions = Both<Vec<(f64, f64)>>;

/// The indices of some puzzles.
type Rows = Both<Vec<usize>>;

struct Setting {
    model: EffortModel,
    predictions: Predictions,
}

fn main() -> Outcome<()> {
    let corpus = Call::parse().corpus;
    let data = Both {
        daily: read_daily(&corpus.join("daily-times.csv"))?,
        app: read_app(&corpus.join("human-times.csv"))?,
    };
    let all_rows = Both {
        daily: (0..data.daily.len()).collect(),
        app: (0..data.app.len()).collect(),
    };

    let settings = every_setting(&data)?;
    let best = best_on(&settings, &all_rows);
    println!("Best of {} settings: {:?}", settings.len(), best.model);

    let scanning = Both {
        daily: by_scanning(&data.daily)?,
        app: by_scanning(&data.app)?,
    };
    print_head(&[
        "Model",
        "Daily, Spearman",
        "Daily, Pearson",
        "App, Spearman",
    ]);
    cross_validate(&settings, all_rows.clone()).print_row("Effort, cross-validated");
    score(&best.predictions, &all_rows).print_row("Effort, fitted to all");
    score(&scanning, &all_rows).print_row("`Scanning`");

    print_spread_among_equivalents(data.daily.iter().chain(&data.app))?;
    print_cost(&data.daily);

    print_head(&["Mean effort of 200", "Easy", "Medium", "Hard", "Expert"]);
    print_means("Sudoku 9x9", |level| {
        Ok(latin_sudoku::Generator::builder(9, level).build()?)
    })?;
    print_means("Futoshiki 6x6", |level| {
        Ok(latin_futoshiki::Generator::builder(6, level).build()?)
    })
}

fn every_setting(data: &Both<Vec<Timed>>) -> Result<Vec<Setting>, SolveError> {
    let mut settings = Vec::new();
    for player in combinations(EffortModel::FITTED, &CHOICES_FOR_COSTS) {
        let daily_costs = costs(&player, &data.daily)?;
        let app_costs = costs(&player, &data.app)?;
        for model in combinations(player, &CHOICES_FOR_TOTAL) {
            let predict = |&(costs, time): &(Costs, f64)| (model.effort(costs), time);
            let predictions = Both {
                daily: daily_costs.iter().map(predict).collect(),
                app: app_costs.iter().map(predict).collect(),
            };
            settings.push(Setting { model, predictions });
        }
    }
    Ok(settings)
}

/// `start` with each combination of the values of `choices`.
fn combinations(start: EffortModel, choices: &[Choice]) -> Vec<EffortModel> {
    let mut models = vec![start];
    for &(constant, values) in choices {
        let mut extended = Vec::new();
        for mut model in models {
            for &value in values {
                *constant(&mut model) = value;
                extended.push(model);
            }
        }
        models = extended;
    }
    models
}

fn costs(model: &EffortModel, sample: &[Timed]) -> Result<Vec<(Costs, f64)>, SolveError> {
    let with_time = |timed: &Timed| Ok((model.costs(&timed.puzzle.solver())?, timed.time));
    sample.par_iter().map(with_time).collect()
}

fn by_scanning(sample: &[Timed]) -> Result<Vec<(f64, f64)>, SolveError> {
    let scanning = Scanning::default();
    let with_time = |timed: &Timed| Ok((scanning.effort(&timed.puzzle.solver())?, timed.time));
    sample.par_iter().map(with_time).collect()
}

fn score(predictions: &Predictions, rows: &Rows) -> Scores {
    let daily: Vec<_> = rows
        .daily
        .iter()
        .map(|&row| predictions.daily[row])
        .collect();
    let app: Vec<_> = rows.app.iter().map(|&row| predictions.app[row]).collect();
    Scores {
        daily_spearman: Correlation::Spearman.of(&daily).unwrap_or(0.0),
        daily_pearson: Correlation::Pearson.of(&daily).unwrap_or(0.0),
        app_spearman: Correlation::Spearman.of(&app).unwrap_or(0.0),
    }
}

fn best_on<'a>(settings: &'a [Setting], rows: &Rows) -> &'a Setting {
    let with_score = |setting: &'a Setting| (setting, score(&setting.predictions, rows).sum());
    let scored = settings.par_iter().map(with_score);
    let best = scored.max_by(|(_, one), (_, other)| one.total_cmp(other));
    best.map_or(&settings[0], |(setting, _)| setting)
}

/// The mean scores on puzzles that had no say in the choice of the setting.
fn cross_validate(settings: &[Setting], mut rows: Rows) -> Scores {
    let mut held_out = Vec::new();
    for seed in 0..SHUFFLES {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        rows.daily.shuffle(&mut rng);
        rows.app.shuffle(&mut rng);
        for fold in 0..FOLDS {
            let mut training = rows.clone();
            let test = Both {
                daily: take_fold(&mut training.daily, fold),
                app: take_fold(&mut training.app, fold),
            };
            held_out.push(score(&best_on(settings, &training).predictions, &test));
        }
    }
    Scores::mean(&held_out)
}

fn take_fold(rows: &mut Vec<usize>, fold: usize) -> Vec<usize> {
    let start = fold * rows.len() / FOLDS;
    let end = (fold + 1) * rows.len() / FOLDS;
    rows.drain(start..end).collect()
}

/// The site's solvers grew faster over the years, so each time is divided by its year's mean.
fn read_daily(path: &Path) -> Outcome<Vec<Timed>> {
    #[derive(Deserialize)]
    struct Row {
        puzzle: String,
        date: String,
        mean_minutes: f64,
    }

    let mut years: BTreeMap<String, Vec<Row>> = BTreeMap::new();
    for row in csv::Reader::from_path(path)?.into_deserialize() {
        let row: Row = row?;
        let year = row.date.chars().take(4).collect();
        years.entry(year).or_default().push(row);
    }

    let mut sample = Vec::new();
    for rows in years.values() {
        let mean_of_year = mean(rows.iter().map(|row| row.mean_minutes));
        for row in rows {
            sample.push(Timed {
                puzzle: row.puzzle.parse()?,
                time: row.mean_minutes / mean_of_year,
            });
        }
    }
    Ok(sample)
}

fn read_app(path: &Path) -> Outcome<Vec<Timed>> {
    #[derive(Deserialize)]
    struct Row {
        puzzle: String,
        mean_seconds: f64,
    }

    let mut sample = Vec::new();
    for row in csv::Reader::from_path(path)?.into_deserialize() {
        let row: Row = row?;
        sample.push(Timed {
            puzzle: row.puzzle.parse()?,
            time: row.mean_seconds,
        });
    }
    Ok(sample)
}

fn print_spread_among_equivalents<'a>(sample: impl Iterator<Item = &'a Timed>) -> Outcome<()> {
    let mut gaps = Vec::new();
    for (seed, Timed { puzzle, .. }) in (0..).zip(sample) {
        let one = puzzle.effort()?;
        let other = puzzle.shuffled(seed).effort()?;
        gaps.push(100.0 * (one - other).abs() / one.min(other));
    }
    println!(
        "\nThe efforts of {} pairs of equivalent puzzles differ by {:.1}% at the 99th percentile, and by {:.1}% at most.",
        gaps.len(),
        percentile(&mut gaps, 99),
        gaps.iter().copied().fold(0.0, f64::max),
    );
    Ok(())
}

fn print_cost(sample: &[Timed]) {
    let solvers = || sample.iter().map(|timed| timed.puzzle.solver());
    let scanning = Scanning::default();
    let (_, by_effort) = timed(|| solvers().flat_map(|it| it.effort()).sum::<f64>());
    let (_, by_scanning) = timed(|| solvers().flat_map(|it| scanning.effort(&it)).sum::<f64>());
    println!(
        "On the daily puzzles, effort takes {:.2} times as long as `Scanning`.",
        by_effort / by_scanning
    );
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
        print!(" {:.2} |", mean(efforts));
    }
    println!();
    Ok(())
}
