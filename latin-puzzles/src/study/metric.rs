//! One metric across a study's puzzles.

use std::collections::BTreeMap;

use latin_core::measure::Correlation;

use super::fit;
use super::outcomes::Outcomes;
use super::statistic::{Heading, Statistic, Table};

const CORRELATIONS: [Correlation; 3] = [
    Correlation::Spearman,
    Correlation::Kendall,
    Correlation::Pearson,
];

/// The seed is fixed, so that a study gives the same results each time.
pub(super) const SEED: u64 = 0;

/// One measure of difficulty on one scale, with its value for each puzzle that was measured on that scale.
#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    scale: String,
    name: String,
    /// In the order of the puzzles.
    observations: Vec<Observation>,
    /// If the values are ranks, the name of each one that occurs.
    rank_names: BTreeMap<usize, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Observation {
    /// The puzzle's number in the study.
    puzzle: usize,
    value: f64,
}

impl Metric {
    pub(super) fn new(scale: &str, name: &str) -> Self {
        Self {
            scale: scale.into(),
            name: name.into(),
            observations: Vec::new(),
            rank_names: BTreeMap::new(),
        }
    }

    /// The one of `metrics` with that scale and name, which is added if it is new.
    pub(super) fn among<'a>(metrics: &'a mut Vec<Self>, scale: &str, name: &str) -> &'a mut Self {
        let known = metrics
            .iter()
            .position(|it| it.name == name && it.scale == scale);
        let index = if let Some(index) = known {
            index
        } else {
            metrics.push(Self::new(scale, name));
            metrics.len() - 1
        };
        &mut metrics[index]
    }

    pub(super) fn push(&mut self, puzzle: usize, value: f64) {
        self.observations.push(Observation { puzzle, value });
    }

    pub(super) fn name_rank(&mut self, rank: usize, name: &str) {
        self.rank_names.entry(rank).or_insert_with(|| name.into());
    }

    /// The name of the scale.
    pub fn scale(&self) -> &str {
        &self.scale
    }

    /// The name of the metric, such as `effort`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The scale and the name, as in `sudoku:effort`, which tells it from a namesake on another scale.
    pub fn full_name(&self) -> String {
        format!("{}:{}", self.scale, self.name)
    }

    /// Each puzzle's number in the study, from 0, and its value.
    pub fn values(&self) -> impl Iterator<Item = (usize, f64)> {
        self.observations
            .iter()
            .map(|seen| (seen.puzzle, seen.value))
    }

    /// The value of the puzzle with that number, if it has one.
    pub fn value_of(&self, puzzle: usize) -> Option<f64> {
        let found = self
            .observations
            .binary_search_by_key(&puzzle, |seen| seen.puzzle);
        Some(self.observations[found.ok()?].value)
    }

    /// If the values are the ranks of levels, each rank that occurs with its level's name.
    #[doc(hidden)]
    pub fn rank_names(&self) -> impl Iterator<Item = (usize, &str)> {
        self.rank_names
            .iter()
            .map(|(&rank, name)| (rank, name.as_str()))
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
            let statistic =
                heading.statistic(&self.name, correlation.name(), correlation.of(&points));
            statistics
                .push(statistic.with_interval(correlation.interval(&points, resamples, SEED)));
        }
        statistics
    }

    /// By how much each of its correlations is stronger than that of `other`, with paired intervals. Only the puzzles
    /// that have both metrics count.
    pub fn differences(
        &self,
        other: &Self,
        outcomes: &Outcomes,
        resamples: usize,
    ) -> Vec<Statistic> {
        let (mut own_points, mut other_points) = (Vec::new(), Vec::new());
        for (puzzle, value) in self.values() {
            if let (Some(others), Some(outcome)) =
                (other.value_of(puzzle), outcomes.number_of(puzzle))
            {
                own_points.push((value, outcome));
                other_points.push((others, outcome));
            }
        }
        let heading = Heading {
            table: Table::Difference,
            scale: &self.scale,
            puzzles: own_points.len(),
        };
        let row = if other.scale == self.scale {
            format!("{} - {}", self.name, other.name)
        } else {
            format!("{} - {}", self.name, other.full_name())
        };

        let mut statistics = Vec::new();
        for correlation in CORRELATIONS {
            // Each metric keeps the direction that it has in the whole sample. Otherwise a useless one would gain by
            // every resample.
            let own = self.rising(&own_points, correlation);
            let others = other.rising(&other_points, correlation);
            let (Some(of_own), Some(of_other)) = (correlation.of(&own), correlation.of(&others))
            else {
                statistics.push(heading.statistic(&row, correlation.name(), None));
                continue;
            };
            let statistic = heading.statistic(&row, correlation.name(), Some(of_own - of_other));
            let interval = correlation.difference_interval(&own, &others, resamples, SEED);
            statistics.push(statistic.with_interval(interval));
        }
        statistics
    }

    /// How well it predicts the outcomes: its Spearman correlation, in the direction in which it is read.
    pub(super) fn strength(&self, outcomes: &Outcomes) -> Option<f64> {
        Correlation::Spearman.of(&self.rising(&self.points(outcomes), Correlation::Spearman))
    }

    /// `points`, with the values negated if they fall as the outcomes rise, since such a metric is read backwards.
    ///
    /// A fit's predictions are never negated. If they fall, the fit has failed.
    fn rising(&self, points: &[(f64, f64)], correlation: Correlation) -> Vec<(f64, f64)> {
        let falls = correlation.of(points).is_some_and(|it| it < 0.0);
        let sign = if falls && self.scale != fit::SCALE {
            -1.0
        } else {
            1.0
        };
        points
            .iter()
            .map(|&(value, outcome)| (sign * value, outcome))
            .collect()
    }
}
