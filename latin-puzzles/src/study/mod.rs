//! How well each measure of difficulty predicts people's times or a publisher's labels.
//!
//! Add each puzzle's [`Measurements`] to a [`Study`], and compare it with the puzzles' [`Outcomes`]. The result is a
//! flat list in which each [`Statistic`] is one number, ready for a CSV file or a data frame.
//!
//! ```
//! use latin_puzzles::study::{Measurements, Outcomes, Study};
//! use latin_puzzles::{Budget, Kind, Request, ScaleChoice};
//!
//! let scales = [ScaleChoice::Standard];
//! let mut study = Study::new();
//! let mut labels = Vec::new();
//! for level in ["easy", "hard"] {
//!     let mut request = Request::new(Kind::Sudoku);
//!     request.level = Some(level.into());
//!     for made in request.generator()?.seeded(1).batch(5)? {
//!         study.add(&Measurements::of(made.puzzle(), &scales, &Budget::default())?);
//!         labels.push(level);
//!     }
//! }
//!
//! let statistics = study.statistics(&Outcomes::detect(&labels)?, 100);
//! let level = statistics.iter().find(|row| row.name == "level" && row.measure == "kendall");
//! assert_eq!(level.and_then(|statistic| statistic.value), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod fit;
mod least_squares;
mod measurements;
mod metric;
mod number;
mod outcomes;
mod statistic;
mod tally;

use std::collections::BTreeMap;

use latin_sudoku::ExplainerRating;

use error::Fault;
use measurements::OnScale;
use tally::Tally;

pub use error::StudyError;
pub use fit::Fit;
pub use measurements::{MeasureError, Measurements};
pub use metric::Metric;
pub use outcomes::{Outcomes, OutcomesError};
pub use statistic::{Statistic, Table};

/// The metrics of many puzzles, which are numbered from 0 as they are added.
#[derive(Clone, Debug, Default)]
pub struct Study {
    puzzle_count: usize,
    metrics: Vec<Metric>,
    steps: Vec<Metric>,
    /// By the name of the scale.
    tallies: BTreeMap<String, Tally>,
}

impl Study {
    /// What stands for the scale of a metric that [`add_column`](Self::add_column) has added.
    #[doc(hidden)]
    pub const OWN_COLUMNS: &str = "file";

    /// A study with no puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the next puzzle.
    pub fn add(&mut self, measurements: &Measurements) {
        let puzzle = self.puzzle_count;
        self.puzzle_count += 1;

        for on_scale in &measurements.on_scales {
            self.add_on_scale(puzzle, on_scale);
        }
        if let Some(rating) = measurements.rating {
            for (name, value) in rating.metrics() {
                Metric::among(&mut self.metrics, ExplainerRating::SCALE, name).push(puzzle, value);
            }
        }
    }

    fn add_on_scale(&mut self, puzzle: usize, on_scale: &OnScale) {
        let features = &on_scale.features;
        let (scale, grade) = (features.scale(), features.grade());
        for (name, value) in features.metrics() {
            let metric = Metric::among(&mut self.metrics, scale, name);
            metric.push(puzzle, value);
            if name == "level" {
                #[expect(clippy::cast_sign_loss, reason = "a rank counts from 0")]
                metric.name_rank(value as usize, grade.level().name());
            }
        }
        for &id in &on_scale.techniques {
            Metric::among(&mut self.steps, scale, id).push(puzzle, grade.count(id) as f64);
        }
        self.tallies
            .entry(scale.into())
            .or_default()
            .add(puzzle, features);
    }

    /// Adds a metric of your own, such as another grader's.
    ///
    /// `texts` has its value for each puzzle in turn, written as [`Outcomes::detect`] reads them. An empty one is left out.
    ///
    /// # Errors
    /// The values have no order, or one does not fit the others.
    pub fn add_column(
        &mut self,
        name: &str,
        texts: &[impl AsRef<str>],
    ) -> Result<(), OutcomesError> {
        let mut metric = Metric::new(Self::OWN_COLUMNS, name);
        for (puzzle, value) in Outcomes::read_column(texts)? {
            metric.push(puzzle, value);
        }
        self.put(metric);
        Ok(())
    }

    /// Fits weights for the [metrics with these names](Self::metric) by least squares, and gives the weights.
    ///
    /// The study gains the metric `fit`. It predicts each puzzle by weights that were fitted without it, in 5-fold
    /// cross-validation, so it can be ranked fairly beside the others.
    ///
    /// # Errors
    /// A metric is unknown or adds nothing, there are too few puzzles, or the numbers don't suit the form of the fit.
    pub fn add_fit(
        &mut self,
        names: &[impl AsRef<str>],
        outcomes: &Outcomes,
        fit: Fit,
    ) -> Result<Vec<Statistic>, StudyError> {
        let mut metrics = Vec::new();
        for name in names {
            metrics.push(self.metric(name.as_ref())?);
        }
        let (weights, held_out) = fit.of(&metrics, outcomes)?;
        self.put(held_out);
        Ok(weights)
    }

    /// Adds `metric`, in place of any of the same scale and name.
    fn put(&mut self, metric: Metric) {
        let place = Metric::among(&mut self.metrics, metric.scale(), metric.name());
        *place = metric;
    }

    /// Each metric on each scale.
    pub fn metrics(&self) -> &[Metric] {
        &self.metrics
    }

    /// For each technique of each scale, the number of its steps in each puzzle.
    pub fn steps_by_technique(&self) -> &[Metric] {
        &self.steps
    }

    /// The metric with that name, or with that [full name](Metric::full_name).
    ///
    /// # Errors
    /// There is none, or there are several.
    pub fn metric(&self, name: &str) -> Result<&Metric, StudyError> {
        let is_named = |metric: &&Metric| metric.name() == name || metric.full_name() == name;
        let named: Vec<&Metric> = self.metrics.iter().filter(is_named).collect();
        let name = name.into();
        match named[..] {
            [metric] => Ok(metric),
            [] => {
                let names: Vec<&str> = self.metrics.iter().map(Metric::name).collect();
                Err(Fault::NoSuchMetric(name, names.join(", ")).into())
            }
            _ => {
                let full_names: Vec<String> = named.into_iter().map(Metric::full_name).collect();
                Err(Fault::Ambiguous(name, full_names.join(", ")).into())
            }
        }
    }

    /// The metrics of all scales, from the strongest Spearman correlation to the weakest. Only for a fit does the
    /// sign count.
    pub fn ranking(&self, outcomes: &Outcomes) -> Vec<&Metric> {
        let mut ranked = Vec::new();
        for metric in &self.metrics {
            ranked.push((
                metric.strength(outcomes).unwrap_or(f64::NEG_INFINITY),
                metric,
            ));
        }
        ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        ranked.into_iter().map(|(_, metric)| metric).collect()
    }

    /// The [correlations](Metric::correlations) of each metric of the [ranking](Self::ranking), and then the
    /// [counts](Self::counts).
    ///
    /// The resampling is slow. To spread it over threads, call those yourself.
    pub fn statistics(&self, outcomes: &Outcomes, resamples: usize) -> Vec<Statistic> {
        let mut statistics = Vec::new();
        for metric in self.ranking(outcomes) {
            statistics.extend(metric.correlations(outcomes, resamples));
        }
        statistics.extend(self.counts(outcomes));
        statistics
    }

    /// For each scale, the outcomes' labels against the levels, and the use of each technique.
    pub fn counts(&self, outcomes: &Outcomes) -> Vec<Statistic> {
        let mut statistics = Vec::new();
        for (scale, tally) in &self.tallies {
            statistics.extend(tally.confusion_table(scale, outcomes));
            statistics.extend(tally.technique_table(scale));
        }
        statistics
    }
}
