//! `latin evaluate`.

mod plot;
mod sheet;
mod table;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use latin_puzzles::study::{Finding, Measured, Ranking, Study, Target, TargetError};
use latin_puzzles::{AnyPuzzle, Budget};
use rayon::prelude::*;

use self::sheet::{Row, Sheet, SheetError};
use self::table::Layout;
use crate::failure::{Failure, tell};
use crate::flags::{Limit, read_ranking};
use crate::report::write_row;
use crate::save::{check_apart, check_folder, save};
use crate::{parallel, progress};

#[derive(Args, Debug)]
pub(crate) struct Evaluate {
    /// A CSV file with a header, and a puzzle in each row
    file: PathBuf,

    /// The column of times or labels to predict
    #[arg(long, value_name = "COLUMN")]
    against: String,

    /// The column of puzzles
    #[arg(long, value_name = "COLUMN", default_value = "puzzle")]
    puzzles: String,

    /// The labels from easy to hard [default: easy,medium,hard,expert,beyond, if the column has no other]
    #[arg(long, value_name = "LABELS", value_delimiter = ',')]
    labels: Vec<String>,

    /// standard, explainer or a TOML file; can be repeated
    #[arg(long, value_name = "SCALE", default_value = "standard", value_parser = read_ranking)]
    scale: Vec<Ranking>,

    /// How often to resample for the 95% intervals
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    resamples: u32,

    /// Also save each puzzle's metrics as CSV
    #[arg(long, value_name = "FILE")]
    metrics: Option<PathBuf>,

    /// Also save an SVG scatter plot of each metric in this folder
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,

    /// How to write the results
    #[arg(long, value_enum, default_value_t)]
    format: Layout,

    #[command(flatten)]
    limit: Limit,
}

/// The rows that could be measured, in the order of the study's puzzles.
#[derive(Default)]
struct Sample {
    study: Study,
    lines: Vec<u64>,
    outcomes: Vec<String>,
    has_bad_rows: bool,
}

impl Evaluate {
    pub(super) fn run(self) -> Result<(), Failure> {
        if let Some(path) = &self.metrics {
            check_folder(path)?;
            check_apart(path, &self.file)?;
        }
        let sample = self.measure(self.open()?)?;
        let target = self.target(&sample.outcomes)?;
        if target.numbers().is_none() {
            tell(
                "note: the labels have no known order, so there are no correlations; give --labels",
            );
        }
        if let Some(path) = &self.metrics {
            save(path, &metrics_as_csv(&sample)?)?;
        }
        if let Some(folder) = &self.plots
            && target.numbers().is_some()
        {
            self.save_plots(folder, &sample.study, &target)?;
        }

        let mut out = io::stdout().lock();
        self.format
            .write(self.findings(&sample.study, &target), &mut out)?;
        out.flush()?;
        if sample.has_bad_rows {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }

    fn open(&self) -> Result<Sheet, Failure> {
        let file = fs::File::open(&self.file).map_err(SheetError::from);
        let sheet = file.and_then(|file| Sheet::new(file, &self.puzzles, &self.against));
        sheet.map_err(|fault| match fault {
            SheetError::Unreadable(_) => Failure::Work(format!("{}: {fault}", self.file.display())),
            SheetError::NoColumn { .. } => Failure::usage(fault),
        })
    }

    /// Measures the rows on all threads, and reports each bad one.
    fn measure(&self, mut sheet: Sheet) -> Result<Sample, Failure> {
        let (rankings, budget) = (self.scale.clone(), self.limit.for_solving());
        let take = move |size| sheet.by_ref().take(size).collect();
        let measure = move |rows: Vec<Result<Row, String>>| -> Vec<_> {
            rows.into_iter()
                .map(|row| measure_row(row?, &rankings, &budget))
                .collect()
        };
        let mut sample = Sample::default();
        let bar = progress::bar(None);
        for outcome in parallel::in_order(take, measure).flatten() {
            bar.inc(1);
            match outcome {
                Ok((row, measured)) => {
                    sample.study.add(&measured);
                    sample.lines.push(row.line);
                    sample.outcomes.push(row.outcome);
                }
                Err(fault) => {
                    bar.suspend(|| tell(format_args!("error: {}, {fault}", self.file.display())));
                    sample.has_bad_rows = true;
                }
            }
        }
        if sample.outcomes.is_empty() {
            return Err(Failure::Work(format!(
                "{} has no puzzle to measure",
                self.file.display()
            )));
        }
        Ok(sample)
    }

    fn target(&self, outcomes: &[String]) -> Result<Target, Failure> {
        Target::new(outcomes, &self.labels).map_err(|fault| match fault {
            TargetError::OddOne(_) => Failure::Work(format!("{fault}; mend it, or give --labels")),
            TargetError::Unlisted(label) => Failure::Usage(format!("--labels lacks {label:?}")),
            _ => Failure::work(fault),
        })
    }

    /// As [`Study::findings`], with the resampling spread over all threads.
    fn findings(&self, study: &Study, target: &Target) -> Vec<Finding> {
        let resamples = self.resamples as usize;
        let columns = study.columns().par_iter();
        let mut findings: Vec<Finding> = columns
            .flat_map_iter(|column| column.correlations(target, resamples))
            .collect();
        findings.extend(study.counts(target));
        findings
    }

    fn save_plots(&self, folder: &Path, study: &Study, target: &Target) -> Result<(), Failure> {
        fs::create_dir_all(folder)
            .map_err(|fault| Failure::Work(format!("{}: {fault}", folder.display())))?;
        for column in study.columns() {
            let svg = plot::scatter(column, target, &self.against).map_err(Failure::work)?;
            save(&folder.join(plot::file_name(column)), svg.as_bytes())?;
        }
        Ok(())
    }
}

fn measure_row(row: Row, rankings: &[Ranking], budget: &Budget) -> Result<(Row, Measured), String> {
    let measured = match AnyPuzzle::read_all(row.puzzle.as_bytes(), None).next() {
        Some(Ok(record)) => {
            Measured::of(record.puzzle(), rankings, budget).map_err(|fault| fault.to_string())
        }
        Some(Err(fault)) => Err(fault.cause().into()),
        None => Err("there is no puzzle".into()),
    };
    match measured {
        Ok(measured) => Ok((row, measured)),
        Err(cause) => Err(format!("line {}: {cause}", row.line)),
    }
}

/// A header, and then a row for each metric and puzzle.
fn metrics_as_csv(sample: &Sample) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    write_row(
        ["line", "outcome", "scale", "version", "metric", "value"],
        &mut text,
    )?;
    for column in sample.study.columns() {
        for &(puzzle, value) in &column.values {
            let fields: [&str; 6] = [
                &sample.lines[puzzle].to_string(),
                &sample.outcomes[puzzle],
                &column.scale,
                env!("CARGO_PKG_VERSION"),
                column.metric,
                &value.to_string(),
            ];
            write_row(fields, &mut text)?;
        }
    }
    Ok(text)
}
