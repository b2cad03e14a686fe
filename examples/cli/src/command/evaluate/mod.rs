//! `latin evaluate`.

mod format;
mod plot;
mod sample;
mod sheet;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use latin_puzzles::ScaleChoice;
use latin_puzzles::study::{Outcomes, Statistic, Study};
use rayon::prelude::*;

use self::format::StudyFormat;
use self::sample::Sample;
use self::sheet::{Sheet, SheetError};
use crate::failure::Failure;
use crate::flags::{BudgetFlag, read_scale_choice};
use crate::save::{check_folder, check_not_input, save};
use crate::terminal::tell;

#[derive(Args, Debug)]
pub(crate) struct EvaluateCommand {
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
    #[arg(long, value_name = "SCALE", default_value = "standard", value_parser = read_scale_choice)]
    scale: Vec<ScaleChoice>,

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
    format: StudyFormat,

    #[command(flatten)]
    budget: BudgetFlag,
}

impl EvaluateCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        if let Some(path) = &self.metrics {
            check_folder(path)?;
            check_not_input(path, &self.file)?;
        }
        let sample = self.measure()?;
        let outcomes = self.read_outcomes(&sample)?;
        if !outcomes.is_ordered() {
            tell(
                "note: the labels have no known order, so there are no correlations; give --labels",
            );
        }

        if let Some(path) = &self.metrics {
            save(path, &sample.metrics_as_csv()?)?;
        }
        if let Some(folder) = &self.plots
            && outcomes.is_ordered()
        {
            self.save_plots(folder, &sample.study, &outcomes)?;
        }

        let statistics = self.statistics(&sample.study, &outcomes);
        let mut out = io::stdout().lock();
        self.format.write(statistics, &mut out)?;
        out.flush()?;
        if sample.has_bad_rows {
            return Err(Failure::Reported);
        }
        Ok(())
    }

    fn measure(&self) -> Result<Sample, Failure> {
        let file = self.file.display();
        let sheet = self.open().map_err(|error| match error {
            SheetError::Unreadable(_) => Failure::Work(format!("{file}: {error}")),
            SheetError::NoColumn { .. } => Failure::usage(error),
        })?;

        let sample = Sample::measure(
            sheet,
            &self.file,
            self.scale.clone(),
            self.budget.for_solving(),
        );
        if sample.outcomes.is_empty() {
            return Err(Failure::Work(format!("{file} has no puzzle to measure")));
        }
        Ok(sample)
    }

    fn open(&self) -> Result<Sheet, SheetError> {
        Sheet::new(fs::File::open(&self.file)?, &self.puzzles, &self.against)
    }

    fn read_outcomes(&self, sample: &Sample) -> Result<Outcomes, Failure> {
        let outcomes = if self.labels.is_empty() {
            Outcomes::detect(&sample.outcomes)
        } else {
            Outcomes::labelled(&sample.outcomes, &self.labels)
        };
        outcomes.map_err(|error| {
            let (file, index) = (self.file.display(), error.index());
            let place = format!("{file}, line {}", sample.lines[index]);
            if error.is_unlisted_label() {
                Failure::Usage(format!(
                    "{place}: --labels lacks {:?}",
                    sample.outcomes[index]
                ))
            } else {
                Failure::Work(format!("{place}: {error}"))
            }
        })
    }

    /// As [`Study::statistics`], with the resampling spread over all threads.
    fn statistics(&self, study: &Study, outcomes: &Outcomes) -> Vec<Statistic> {
        let resamples = self.resamples as usize;
        let mut statistics: Vec<Statistic> = study
            .metrics()
            .par_iter()
            .flat_map_iter(|metric| metric.correlations(outcomes, resamples))
            .collect();
        statistics.extend(study.counts(outcomes));
        statistics
    }

    fn save_plots(&self, folder: &Path, study: &Study, outcomes: &Outcomes) -> Result<(), Failure> {
        fs::create_dir_all(folder)
            .map_err(|error| Failure::Work(format!("{}: {error}", folder.display())))?;
        for metric in study.metrics() {
            let svg = plot::scatter(metric, outcomes, &self.against).map_err(Failure::work)?;
            save(&folder.join(plot::file_name(metric)), svg.as_bytes())?;
        }
        Ok(())
    }
}
