//! One number of a study's results.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::VERSION;

/// The table that a statistic belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Table {
    /// How well a metric agrees with the outcomes.
    Correlation,
    /// How many puzzles of a label are of a level.
    Confusion,
    /// How many puzzles use a technique, or can't do without it.
    Technique,
    /// How much more strongly one metric agrees with the outcomes than another does.
    Difference,
    /// The weights of a [fit](super::Study::add_fit).
    Fit,
}

impl Table {
    /// The name, such as `correlation`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Correlation => "correlation",
            Self::Confusion => "confusion",
            Self::Technique => "technique",
            Self::Difference => "difference",
            Self::Fit => "fit",
        }
    }
}

/// One number, with its place in a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistic {
    /// The table.
    pub table: Table,
    /// The name of the scale.
    pub scale: String,
    /// The version of this crate.
    pub version: &'static str,
    /// The row: a metric, two metrics, a label or a technique.
    pub name: String,
    /// The column: a correlation, a level, `used`, `indispensable` or `weight`.
    pub measure: String,
    /// The number. A metric that is the same for every puzzle has no correlation.
    pub value: Option<f64>,
    /// The lower end of the 95% interval of a correlation or a difference.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
    /// How many puzzles the table covers.
    pub puzzles: usize,
}

impl Statistic {
    pub(super) fn with_interval(mut self, interval: Option<RangeInclusive<f64>>) -> Self {
        (self.low, self.high) = interval.map(RangeInclusive::into_inner).unzip();
        self
    }
}

/// What all the statistics of one table share.
#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub(super) table: Table,
    pub(super) scale: &'a str,
    pub(super) puzzles: usize,
}

impl Heading<'_> {
    /// A statistic of this table, with no interval.
    pub(super) fn statistic(self, row: &str, column: &str, value: Option<f64>) -> Statistic {
        Statistic {
            table: self.table,
            scale: self.scale.into(),
            version: VERSION,
            name: row.into(),
            measure: column.into(),
            value,
            low: None,
            high: None,
            puzzles: self.puzzles,
        }
    }

    pub(super) fn count(self, row: &str, column: &str, count: usize) -> Statistic {
        self.statistic(row, column, Some(count as f64))
    }
}
