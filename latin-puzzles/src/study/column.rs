//! One metric across a study's puzzles.

use latin_core::Correlation;

use super::{Finding, Table, Target};

const CORRELATIONS: [Correlation; 3] = [
    Correlation::Spearman,
    Correlation::Kendall,
    Correlation::Pearson,
];

/// One metric on one scale.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// The name of the scale.
    pub scale: String,
    /// The name of the metric, such as `effort`.
    pub metric: &'static str,
    /// The number of each puzzle that was measured on this scale, from 0, and its value.
    pub values: Vec<(usize, f64)>,
}

impl Column {
    /// Each value with its puzzle's outcome. There are none if the target has no numbers.
    pub fn pairs(&self, target: &Target) -> Vec<(f64, f64)> {
        let outcomes = target.numbers().unwrap_or_default();
        let mut pairs = Vec::new();
        for &(puzzle, value) in &self.values {
            if let Some(&outcome) = outcomes.get(puzzle) {
                pairs.push((value, outcome));
            }
        }
        pairs
    }

    /// Spearman's, Kendall's and Pearson's correlation, with intervals from that many `resamples`.
    pub fn correlations(&self, target: &Target, resamples: usize) -> Vec<Finding> {
        if target.numbers().is_none() {
            return Vec::new();
        }
        let pairs = self.pairs(target);
        let mut findings = Vec::new();
        for correlation in CORRELATIONS {
            let mut finding = Finding::blank(
                Table::Correlation,
                &self.scale,
                self.metric,
                correlation.name(),
                pairs.len(),
            );
            finding.value = correlation.of(&pairs);
            if let Some(interval) = correlation.interval(&pairs, resamples, 0) {
                finding.low = Some(*interval.start());
                finding.high = Some(*interval.end());
            }
            findings.push(finding);
        }
        findings
    }
}
