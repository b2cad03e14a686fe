//! `latin evaluate`.

mod plot;
mod sheet;
mod study;
mod table;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use self::sheet::{Row, Sheet, SheetError};
use self::study::{Measured, Study, Target};
use self::table::Layout;
use crate::failure::{Failure, tell};
use crate::flags::{Limit, Ranking};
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
    #[arg(long, value_name = "SCALE", default_value = "standard")]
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

impl Evaluate {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.metrics
            .iter()
            .try_for_each(|path| check_folder(path).and(check_apart(path, &self.file)))?;
        let (study, has_failed) = self.measure(self.open()?)?;
        let target = Target::new(study.outcomes(), &self.labels)?;
        if target.numbers.is_none() {
            tell(
                "note: the labels have no known order, so there are no correlations; give --labels",
            );
        }
        if let Some(path) = &self.metrics {
            let mut text = Vec::new();
            study.each_metric(|row| write_row(row, &mut text))?;
            save(path, &text)?;
        }
        if let (Some(folder), Some(numbers)) = (&self.plots, &target.numbers) {
            fs::create_dir_all(folder)
                .map_err(|fault| Failure::Work(format!("{}: {fault}", folder.display())))?;
            for column in study.columns() {
                let svg = plot::scatter(column, numbers, &self.against).map_err(Failure::work)?;
                save(&folder.join(plot::file_name(column)), svg.as_bytes())?;
            }
        }
        let mut out = io::stdout().lock();
        self.format
            .write(&study.findings(&target, self.resamples as usize), &mut out)?;
        out.flush()?;
        if has_failed {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }

    fn open(&self) -> Result<Sheet, Failure> {
        let file = fs::File::open(&self.file).map_err(SheetError::from);
        file.and_then(|file| Sheet::new(file, &self.puzzles, &self.against))
            .map_err(|fault| match fault {
                SheetError::Unreadable(_) => {
                    Failure::Work(format!("{}: {fault}", self.file.display()))
                }
                SheetError::NoColumn { .. } => Failure::usage(fault),
            })
    }

    /// Measures every row on all threads, and tells whether any was bad.
    fn measure(&self, mut sheet: Sheet) -> Result<(Study, bool), Failure> {
        let (scales, limit): (Arc<[Ranking]>, _) = (self.scale.clone().into(), self.limit);
        let measure = move |rows: Vec<Result<Row, String>>| -> Vec<_> {
            rows.into_iter()
                .map(|row| Measured::of(row?, &scales, limit))
                .collect()
        };
        let (mut study, mut has_failed, bar) = (Study::default(), false, progress::bar(None));
        for measured in
            parallel::in_order(move |size| sheet.by_ref().take(size).collect(), measure).flatten()
        {
            bar.inc(1);
            match measured {
                Ok(measured) => study.add(measured),
                Err(fault) => {
                    bar.suspend(|| tell(format_args!("error: {}, {fault}", self.file.display())));
                    has_failed = true;
                }
            }
        }
        if study.outcomes().is_empty() {
            return Err(Failure::Work(format!(
                "{} has no puzzle to measure",
                self.file.display()
            )));
        }
        Ok((study, has_failed))
    }
}
