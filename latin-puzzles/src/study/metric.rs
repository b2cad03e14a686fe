//! One metric across a study's puzzles.

use latin_core::measure::Correlation;

use super::outcomes::Outcomes;
use super::statistic::{Heading, Statistic, Table};

const CORRELATIONS: [Correlation; 3] = [
    Correlation::Spearman,
    Correlation::Kendall,
    Correlation::Pearson,
];

/// The seed is fixed, so that a study gives the same intervals each time.
const RESAMPLING_SEED: u64 = 0;

/// One measure of difficulty on one scale, with its value for each puzzle that was measured on that scale.
#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    scale: String,
    name: &'static str,
    observations: Vec<Observation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Observation {
    /// The puzzle's number in the study.
    puzzle: usize,
    value: f64,
}

impl Metric {
    pub(super) fn new(scale: &str, name: &'static str) -> Self {
        Self {
            scale: scale.into(),
            name,
            observations: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, puzzle: usize, value: f64) {
        self.observations.push(Observation { puzzle, value });
    }

    /// The name of the scale.
    pub fn scale(&self) -> &str {
        &self.scale
    }

    /// The name of the metric, such as `effort`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// Each puzzle's number in the study, from 0, and its value.
    pub fn values(&self) -> impl Iterator<Item = (usize, f64)> {
        self.observations
            .iter()
            .map(|seen| (seen.puzzle, seen.value))
    }

    /// Each value and its puzzle's outcome, as the points of a scatter plot. Outcomes with no order give none.
    pub fn points(&self, outcomes: &Outcomes) -> Vec<(f64, f64)> {
        let mut points = Vec::new();
        for (puzzle, value) in self.values() {
            if let Some(outcome) = outcomes.number_of(puzzle) {
                points.push((value, outcome));
            }
        }
        points
    }

    /// Spearman's, Kendall's and Pearson's correlation, with intervals from that many `resamples`.
    ///
    /// Outcomes with no order give none.
    pub fn correlations(&self, outcomes: &Outcomes, resamples: usize) -> Vec<Statistic> {
        if !outcomes.is_ordered() {
            return Vec::new();
        }
        let points = self.points(outcomes);
        let heading = Heading {
            table: Table::Correlation,
            scale: &self.scale,
            puzzles: points.len(),
        };

        let mut statistics = Vec::new();
        for correlation in CORRELATIONS {
            let mut statistic =
                heading.statistic(self.name, correlation.name(), correlation.of(&points));
            if let Some(interval) = correlation.interval(&points, resamples, RESAMPLING_SEED) {
                statistic.low = Some(*interval.start());
                statistic.high = Some(*interval.end());
            }
            statistics.push(statistic);
        }
        statistics
    }
}
