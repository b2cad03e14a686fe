//! The measures of many puzzles, and the tables that they make.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use latin_core::{Features, Level};
use latin_sudoku::ExplainerRating;

use super::{Column, Finding, Measured, Table, Target};

/// The measures of many puzzles, which are numbered from 0 as they are added.
#[derive(Clone, Debug, Default)]
pub struct Study {
    puzzles: usize,
    columns: Vec<Column>,
    by_scale: BTreeMap<String, Grades>,
}

/// What the puzzles that were graded on one scale came to.
#[derive(Clone, Debug, Default)]
struct Grades {
    /// Each puzzle's number and level.
    levels: Vec<(usize, Level)>,
    techniques: BTreeMap<String, Usage>,
}

/// In how many puzzles a technique turns up, and how many of those can't do without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Usage {
    used: usize,
    indispensable: usize,
}

impl Study {
    /// Adds the next puzzle.
    pub fn add(&mut self, measured: &Measured) {
        for features in &measured.features {
            for (metric, value) in features.metrics() {
                self.add_value(features.scale(), metric, value);
            }
            let grades = self.by_scale.entry(features.scale().into()).or_default();
            grades.add(self.puzzles, features);
        }
        if let Some(rating) = measured.rating {
            for (metric, value) in rating.metrics() {
                self.add_value(ExplainerRating::SCALE, metric, value);
            }
        }
        self.puzzles += 1;
    }

    /// Each metric on each scale.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// All the results: each column's [correlations](Column::correlations), and then the [counts](Self::counts).
    pub fn findings(&self, target: &Target, resamples: usize) -> Vec<Finding> {
        let mut findings = Vec::new();
        for column in &self.columns {
            findings.extend(column.correlations(target, resamples));
        }
        findings.extend(self.counts(target));
        findings
    }

    /// For each scale, the target's labels against the levels, and the use of each technique.
    pub fn counts(&self, target: &Target) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (scale, grades) in &self.by_scale {
            findings.extend(grades.confusion(scale, target));
            findings.extend(grades.usage(scale));
        }
        findings
    }

    fn add_value(&mut self, scale: &str, metric: &'static str, value: f64) {
        let entry = (self.puzzles, value);
        let is_its_column = |column: &&mut Column| column.metric == metric && column.scale == scale;
        match self.columns.iter_mut().find(is_its_column) {
            Some(column) => column.values.push(entry),
            None => self.columns.push(Column {
                scale: scale.into(),
                metric,
                values: vec![entry],
            }),
        }
    }
}

impl Grades {
    fn add(&mut self, puzzle: usize, features: &Features) {
        self.levels.push((puzzle, features.grade().level()));
        for (id, _) in features.grade().counts() {
            let usage = self.techniques.entry(id.into()).or_default();
            usage.used += 1;
            usage.indispensable += usize::from(features.indispensable().contains(&id));
        }
    }

    fn confusion(&self, scale: &str, target: &Target) -> Vec<Finding> {
        let mut by_level: BTreeMap<Level, Vec<usize>> = BTreeMap::new();
        for &(puzzle, level) in &self.levels {
            if let Some(&rank) = target.ranks.get(puzzle) {
                let by_label = by_level
                    .entry(level)
                    .or_insert_with(|| vec![0; target.labels.len()]);
                by_label[rank] += 1;
            }
        }
        let mut findings = Vec::new();
        for (rank, label) in target.labels.iter().enumerate() {
            for (level, by_label) in &by_level {
                let blank = Finding::blank(
                    Table::Confusion,
                    scale,
                    label,
                    level.name(),
                    self.levels.len(),
                );
                findings.push(Finding {
                    value: Some(by_label[rank] as f64),
                    ..blank
                });
            }
        }
        findings
    }

    /// The most used technique comes first.
    fn usage(&self, scale: &str) -> Vec<Finding> {
        let mut techniques: Vec<(&String, &Usage)> = self.techniques.iter().collect();
        techniques.sort_by_key(|&(_, usage)| Reverse(usage));
        let mut findings = Vec::new();
        for (id, usage) in techniques {
            for (measure, count) in [("used", usage.used), ("indispensable", usage.indispensable)] {
                let blank = Finding::blank(Table::Technique, scale, id, measure, self.levels.len());
                findings.push(Finding {
                    value: Some(count as f64),
                    ..blank
                });
            }
        }
        findings
    }
}
