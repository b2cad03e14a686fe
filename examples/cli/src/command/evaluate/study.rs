//! The measures of many puzzles, and how they compare with what people did.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;

use latin_core::{Correlation, Features, Level, Record};
use latin_sudoku::ExplainerRating;
use rayon::prelude::*;

use super::sheet::Row;
use super::table::{Finding, Table};
use crate::failure::Failure;
use crate::flags::{Limit, Ranking};
use crate::shared::AnyPuzzle;

const CORRELATIONS: [Correlation; 3] = [
    Correlation::Spearman,
    Correlation::Kendall,
    Correlation::Pearson,
];
const MOST_LABELS: usize = 50;

/// One row, on each scale.
pub(super) struct Measured {
    row: Row,
    features: Vec<Features>,
    rating: Option<ExplainerRating>,
}

impl Measured {
    pub(super) fn of(row: Row, scales: &[Ranking], limit: Limit) -> Result<Self, String> {
        let line = row.line;
        let mut measured = Self {
            row,
            features: Vec::new(),
            rating: None,
        };
        measured
            .measure(scales, limit)
            .map_err(|fault| format!("line {line}: {fault}"))?;
        Ok(measured)
    }

    fn measure(&mut self, scales: &[Ranking], limit: Limit) -> Result<(), Box<dyn Error>> {
        let record = AnyPuzzle::read_all(self.row.puzzle.as_bytes(), None)
            .next()
            .ok_or("there is no puzzle")?;
        let puzzle = record
            .map(Record::into_puzzle)
            .map_err(|fault| fault.cause().to_owned())?;
        for ranking in scales {
            if matches!(ranking, Ranking::Explainer) {
                self.rating = Some(limit.explainer_rating(&puzzle)?);
                continue;
            }
            let scale = ranking.scale_for(puzzle.kind()).unwrap_or(puzzle.scale());
            if self
                .features
                .iter()
                .any(|earlier| earlier.scale() == scale.name())
            {
                return Err(format!("two scales are called {:?}", scale.name()).into());
            }
            self.features
                .push(limit.solver(&puzzle).scale(scale).features()?);
        }
        Ok(())
    }
}

/// One metric on one scale: its value for each row that has one.
pub(super) struct Column {
    pub(super) scale: String,
    pub(super) metric: &'static str,
    values: Vec<(usize, f64)>,
}

impl Column {
    pub(super) fn pairs(&self, outcomes: &[f64]) -> Vec<(f64, f64)> {
        self.values
            .iter()
            .map(|&(row, value)| (value, outcomes[row]))
            .collect()
    }
}

/// The column to predict.
pub(super) struct Target {
    /// The outcomes, or the ranks of labels that have an order.
    pub(super) numbers: Option<Vec<f64>>,
    /// None if the outcomes are numbers.
    labels: Vec<String>,
}

impl Target {
    pub(super) fn new(outcomes: &[String], order: &[String]) -> Result<Self, Failure> {
        let number = |text: &String| text.parse().ok().filter(|number: &f64| number.is_finite());
        let numbers: Option<Vec<f64>> = outcomes.iter().map(number).collect();
        if numbers.is_some() && order.is_empty() {
            return Ok(Self {
                numbers,
                labels: Vec::new(),
            });
        }
        let mut words = outcomes.iter().filter(|text| number(text).is_none());
        if order.is_empty()
            && 2 * words.clone().count() < outcomes.len()
            && let Some(odd) = words.next()
        {
            return Err(Failure::Work(format!(
                "{odd:?} is no number, unlike most of its column; mend it, or give --labels"
            )));
        }
        let mut labels = if order.is_empty() { outcomes } else { order }.to_vec();
        let mut is_ordered = !order.is_empty();
        if !is_ordered {
            labels.sort_by_cached_key(|label| (label.parse::<Level>().ok(), label.to_lowercase()));
            labels.dedup_by_key(|label| label.to_lowercase());
            is_ordered = labels.iter().all(|label| label.parse::<Level>().is_ok());
        }
        if labels.len() > MOST_LABELS {
            let odd = outcomes
                .iter()
                .find(|text| number(text).is_none())
                .map_or("", String::as_str);
            return Err(Failure::Work(format!(
                "{odd:?} is no number, yet there are over {MOST_LABELS} labels"
            )));
        }
        let mut target = Self {
            numbers: None,
            labels,
        };
        let rank = |text: &String| {
            target
                .rank(text)
                .map(|rank| rank as f64)
                .ok_or_else(|| Failure::Usage(format!("--labels lacks {text:?}")))
        };
        target.numbers = is_ordered
            .then(|| outcomes.iter().map(rank).collect())
            .transpose()?;
        Ok(target)
    }

    fn rank(&self, outcome: &str) -> Option<usize> {
        self.labels
            .iter()
            .position(|label| label.to_lowercase() == outcome.to_lowercase())
    }
}

/// What the rows that were graded on one scale came to.
#[derive(Default)]
struct Tally {
    levels: Vec<(usize, Level)>,
    /// The puzzles that use each technique, and those that can't do without it.
    techniques: BTreeMap<String, [usize; 2]>,
}

#[derive(Default)]
pub(super) struct Study {
    lines: Vec<u64>,
    outcomes: Vec<String>,
    columns: Vec<Column>,
    tallies: BTreeMap<String, Tally>,
}

impl Study {
    pub(super) fn outcomes(&self) -> &[String] {
        &self.outcomes
    }

    pub(super) fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub(super) fn add(
        &mut self,
        Measured {
            row,
            features,
            rating,
        }: Measured,
    ) {
        for features in &features {
            features
                .metrics()
                .for_each(|metric| self.add_value(features.scale(), metric));
            let tally = self.tallies.entry(features.scale().into()).or_default();
            tally
                .levels
                .push((self.lines.len(), features.grade().level()));
            for (id, _) in features.grade().counts() {
                let [used, needed] = tally.techniques.entry(id.into()).or_default();
                *used += 1;
                *needed += usize::from(features.indispensable().contains(&id));
            }
        }
        rating
            .iter()
            .flat_map(|it| it.metrics())
            .for_each(|metric| self.add_value(ExplainerRating::SCALE, metric));
        self.lines.push(row.line);
        self.outcomes.push(row.outcome);
    }

    fn add_value(&mut self, scale: &str, (metric, value): (&'static str, f64)) {
        let entry = (self.lines.len(), value);
        match self
            .columns
            .iter_mut()
            .find(|column| column.metric == metric && column.scale == scale)
        {
            Some(column) => column.values.push(entry),
            None => self.columns.push(Column {
                scale: scale.into(),
                metric,
                values: vec![entry],
            }),
        }
    }

    /// Passes on a header, and then a row for each puzzle and metric.
    pub(super) fn each_metric(
        &self,
        mut write: impl FnMut([&str; 6]) -> io::Result<()>,
    ) -> io::Result<()> {
        write(["line", "outcome", "scale", "version", "metric", "value"])?;
        for Column {
            scale,
            metric,
            values,
        } in &self.columns
        {
            for &(row, value) in values {
                let (line, value) = (self.lines[row].to_string(), value.to_string());
                write([
                    &line,
                    &self.outcomes[row],
                    scale,
                    env!("CARGO_PKG_VERSION"),
                    metric,
                    &value,
                ])?;
            }
        }
        Ok(())
    }

    pub(super) fn findings(&self, target: &Target, resamples: usize) -> Vec<Finding> {
        let correlations = |column: &Column| {
            let Some(pairs) = target.numbers.as_ref().map(|numbers| column.pairs(numbers)) else {
                return Vec::new();
            };
            let finding = |it: Correlation| {
                Finding::new(
                    Table::Correlation,
                    &column.scale,
                    (column.metric, it.name()),
                    it.of(&pairs),
                    pairs.len(),
                )
                .within(it.interval(&pairs, resamples, 0))
            };
            CORRELATIONS.map(finding).into()
        };
        let mut findings: Vec<Finding> = self
            .columns
            .par_iter()
            .flat_map_iter(correlations)
            .collect();
        for (scale, tally) in &self.tallies {
            let puzzles = tally.levels.len();
            let mut counts: BTreeMap<Level, Vec<u32>> = BTreeMap::new();
            for &(row, level) in &tally.levels {
                if let Some(rank) = target.rank(&self.outcomes[row]) {
                    counts
                        .entry(level)
                        .or_insert_with(|| vec![0; target.labels.len()])[rank] += 1;
                }
            }
            for (rank, label) in target.labels.iter().enumerate() {
                findings.extend(counts.iter().map(|(level, counts)| {
                    Finding::new(
                        Table::Confusion,
                        scale,
                        (label, level.name()),
                        Some(counts[rank].into()),
                        puzzles,
                    )
                }));
            }
            let mut techniques: Vec<_> = tally.techniques.iter().collect();
            techniques.sort_by_key(|&(_, counts)| std::cmp::Reverse(counts));
            for (id, counts) in techniques {
                findings.extend(["used", "indispensable"].into_iter().zip(counts).map(
                    |(measure, &count)| {
                        Finding::new(
                            Table::Technique,
                            scale,
                            (id, measure),
                            Some(count as f64),
                            puzzles,
                        )
                    },
                ));
            }
        }
        findings
    }
}
