//! `latin evaluate`.

mod axis;
mod export;
mod format;
mod grouping;
mod plot;
mod sample;
mod sheet;

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use latin_puzzles::ScaleChoice;
use latin_puzzles::study::{Fit, Outcomes, Statistic, Study};
use rayon::prelude::*;

use self::format::StudyFormat;
use self::grouping::{GroupFlags, Grouping};
use self::sample::Sample;
use self::sheet::{Row, Sheet, SheetError};
use crate::failure::Failure;
use crate::flags::{BudgetFlag, read_scale_choice};
use crate::save::{check_folder, check_not_input, is_same_file, save};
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

    /// Also rank these columns of the file, such as another grader's scores
    #[arg(long, value_name = "COLUMN", num_args = 1.., value_delimiter = ',')]
    metric: Vec<String>,

    #[command(flatten)]
    group: GroupFlags,

    /// Tell by how much one metric beats another, with a paired interval, as in effort,rating; can be repeated
    #[arg(long, value_name = "A,B", value_parser = read_pair)]
    compare: Vec<(String, String)>,

    /// Fit a weighted sum of these metrics, and rank its cross-validated predictions as the metric `fit`
    #[arg(long, value_name = "METRICS", value_delimiter = ',')]
    fit: Vec<String>,

    /// Fit ln(outcome) to each ln(1 + metric)
    #[arg(long, requires = "fit")]
    logarithmic: bool,

    /// How often to resample for the 95% intervals
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    resamples: u32,

    /// Also save the file's rows as CSV, with a column for each metric and each technique
    #[arg(long, value_name = "FILE")]
    wide: Option<PathBuf>,

    /// Also save each puzzle's metrics as CSV, one number a row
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

/// The places of the columns that the flags name, besides the puzzles and the outcomes.
struct Columns {
    metrics: Vec<usize>,
    grouping: Option<Grouping>,
}

impl EvaluateCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.check_destinations()?;
        let (sheet, columns) = self.open().map_err(|error| match error {
            SheetError::Unreadable(_) => Failure::Work(format!("{}: {error}", self.file.display())),
            SheetError::NoColumn { .. } => Failure::usage(error),
        })?;
        let mut sample = self.measure(sheet)?;
        self.add_own_metrics(&mut sample, &columns.metrics)?;

        let mut outcomes = self.read_outcomes(&sample)?;
        if let Some(grouping) = columns.grouping {
            outcomes = self.normalise(outcomes, grouping, &sample)?;
        }
        if !outcomes.is_ordered() {
            tell(
                "note: the labels have no known order, so there are no correlations; give --labels",
            );
        }

        let weights = self.add_fit(&mut sample.study, &outcomes)?;
        let differences = self.differences(&sample.study, &outcomes)?;
        self.save_files(&sample, &outcomes)?;

        let mut statistics = self.correlations(&sample.study, &outcomes);
        statistics.extend(differences);
        statistics.extend(weights);
        statistics.extend(sample.study.counts(&outcomes));
        let mut out = io::stdout().lock();
        self.format.write(statistics, &mut out)?;
        out.flush()?;
        if sample.has_bad_rows {
            return Err(Failure::Reported);
        }
        Ok(())
    }

    fn check_destinations(&self) -> Result<(), Failure> {
        for path in self.metrics.iter().chain(&self.wide) {
            check_folder(path)?;
            check_not_input(path, &self.file)?;
        }
        if let (Some(wide), Some(long)) = (&self.wide, &self.metrics)
            && is_same_file(wide, long)
        {
            return Err(Failure::usage("--wide and --metrics name the same file"));
        }
        Ok(())
    }

    fn open(&self) -> Result<(Sheet, Columns), SheetError> {
        let sheet = Sheet::new(fs::File::open(&self.file)?, &self.puzzles, &self.against)?;
        let mut metrics = Vec::new();
        for name in &self.metric {
            metrics.push(sheet.column(name, "--metric")?);
        }
        let grouping = self.group.in_sheet(&sheet)?;
        Ok((sheet, Columns { metrics, grouping }))
    }

    fn measure(&self, sheet: Sheet) -> Result<Sample, Failure> {
        let sample = Sample::measure(
            sheet,
            &self.file,
            self.scale.clone(),
            self.budget.for_solving(),
        );
        if sample.rows.is_empty() {
            let file = self.file.display();
            return Err(Failure::Work(format!("{file} has no puzzle to measure")));
        }
        Ok(sample)
    }

    /// `remark`, after the file and the line of `row`.
    fn locate(&self, row: &Row, remark: impl Display) -> String {
        format!("{}, line {}: {remark}", self.file.display(), row.line)
    }

    fn add_own_metrics(&self, sample: &mut Sample, columns: &[usize]) -> Result<(), Failure> {
        for (name, &column) in self.metric.iter().zip(columns) {
            let texts = sample.column(column);
            if let Err(error) = sample.study.add_column(name, &texts) {
                let remark = format!("in the column {name}, {error}");
                return Err(Failure::Work(
                    self.locate(&sample.rows[error.index()], remark),
                ));
            }
        }
        Ok(())
    }

    fn read_outcomes(&self, sample: &Sample) -> Result<Outcomes, Failure> {
        let texts: Vec<&str> = sample.rows.iter().map(|row| row.outcome.as_str()).collect();
        let outcomes = if self.labels.is_empty() {
            Outcomes::detect(&texts)
        } else {
            Outcomes::labelled(&texts, &self.labels)
        };
        outcomes.map_err(|error| {
            let row = &sample.rows[error.index()];
            if error.is_unlisted_label() {
                Failure::Usage(self.locate(row, format!("--labels lacks {:?}", row.outcome)))
            } else {
                Failure::Work(self.locate(row, error))
            }
        })
    }

    fn normalise(
        &self,
        outcomes: Outcomes,
        grouping: Grouping,
        sample: &Sample,
    ) -> Result<Outcomes, Failure> {
        let mut groups = Vec::new();
        for row in &sample.rows {
            let group = grouping.group_of(row);
            groups.push(group.map_err(|cause| Failure::Work(self.locate(row, cause)))?);
        }
        let normalised = outcomes.normalised_by(&groups);
        normalised.map_err(|error| Failure::Work(self.locate(&sample.rows[error.index()], error)))
    }

    fn add_fit(&self, study: &mut Study, outcomes: &Outcomes) -> Result<Vec<Statistic>, Failure> {
        if self.fit.is_empty() {
            return Ok(Vec::new());
        }
        let form = if self.logarithmic {
            Fit::Logarithmic
        } else {
            Fit::Linear
        };
        let weights = study.add_fit(&self.fit, outcomes, form);
        weights.map_err(|error| Failure::Usage(format!("--fit: {error}")))
    }

    fn differences(&self, study: &Study, outcomes: &Outcomes) -> Result<Vec<Statistic>, Failure> {
        let metric = |name| {
            study
                .metric(name)
                .map_err(|error| Failure::Usage(format!("--compare: {error}")))
        };
        let mut statistics = Vec::new();
        for (one, other) in &self.compare {
            statistics.extend(metric(one)?.differences(
                metric(other)?,
                outcomes,
                self.resamples as usize,
            ));
        }
        Ok(statistics)
    }

    /// The ranking, with its resampling spread over all threads.
    fn correlations(&self, study: &Study, outcomes: &Outcomes) -> Vec<Statistic> {
        let metrics = study.ranking(outcomes).into_par_iter();
        let resamples = self.resamples as usize;
        metrics
            .flat_map_iter(|metric| metric.correlations(outcomes, resamples))
            .collect()
    }

    fn save_files(&self, sample: &Sample, outcomes: &Outcomes) -> Result<(), Failure> {
        if let Some(path) = &self.metrics {
            save(path, &export::long(sample)?)?;
        }
        if let Some(path) = &self.wide {
            save(path, &export::wide(sample)?)?;
        }
        if let Some(folder) = &self.plots
            && outcomes.is_ordered()
        {
            self.save_plots(folder, &sample.study, outcomes)?;
        }
        Ok(())
    }

    fn save_plots(&self, folder: &Path, study: &Study, outcomes: &Outcomes) -> Result<(), Failure> {
        fs::create_dir_all(folder)
            .map_err(|error| Failure::Work(format!("{}: {error}", folder.display())))?;
        let outcome_name = self.group.describe(&self.against);
        for metric in study.metrics() {
            let svg = plot::scatter(metric, outcomes, &outcome_name).map_err(Failure::work)?;
            save(&folder.join(plot::file_name(metric)), svg.as_bytes())?;
        }
        Ok(())
    }
}

fn read_pair(text: &str) -> Result<(String, String), &'static str> {
    let (one, other) = text
        .split_once(',')
        .ok_or("name two metrics, as in effort,rating")?;
    Ok((one.trim().into(), other.trim().into()))
}
