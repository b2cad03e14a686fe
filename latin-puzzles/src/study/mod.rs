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

mod measurements;
mod metric;
mod number;
mod outcomes;
mod statistic;
mod tally;

use std::collections::BTreeMap;

use latin_sudoku::ExplainerRating;

use tally::Tally;

pub use measurements::{MeasureError, Measurements};
pub use metric::Metric;
pub use outcomes::{Outcomes, OutcomesError};
pub use statistic::{Statistic, Table};

/// The metrics of many puzzles, which are numbered from 0 as they are added.
#[derive(Clone, Debug, Default)]
pub struct Study {
    puzzle_count: usize,
    metrics: Vec<Metric>,
    /// By the name of the scale.
    tallies: BTreeMap<String, Tally>,
}

impl Study {
    /// A study with no puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the next puzzle.
    pub fn add(&mut self, measurements: &Measurements) {
        let puzzle = self.puzzle_count;
        self.puzzle_count += 1;

        for features in &measurements.features {
            for (name, value) in features.metrics() {
                self.metric_mut(features.scale(), name).push(puzzle, value);
            }
            let tally = self.tallies.entry(features.scale().into()).or_default();
            tally.add(puzzle, features);
        }
        if let Some(rating) = measurements.rating {
            for (name, value) in rating.metrics() {
                self.metric_mut(ExplainerRating::SCALE, name)
                    .push(puzzle, value);
            }
        }
    }

    /// Each metric on each scale.
    pub fn metrics(&self) -> &[Metric] {
        &self.metrics
    }

    /// All the results: each metric's [correlations](Metric::correlations), and then the [counts](Self::counts).
    ///
    /// The resampling is slow. To spread it over threads, call those two yourself.
    pub fn statistics(&self, outcomes: &Outcomes, resamples: usize) -> Vec<Statistic> {
        let mut statistics = Vec::new();
        for metric in &self.metrics {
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

    /// The metric of that name on that scale, which is added if it is new.
    fn metric_mut(&mut self, scale: &str, name: &'static str) -> &mut Metric {
        let is_wanted = |metric: &Metric| metric.name() == name && metric.scale() == scale;
        if let Some(index) = self.metrics.iter().position(is_wanted) {
            return &mut self.metrics[index];
        }
        self.metrics.push_mut(Metric::new(scale, name))
    }
}
