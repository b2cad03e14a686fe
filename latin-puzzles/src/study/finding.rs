//! One number of a study's results.

use serde::Serialize;

use crate::VERSION;

/// The table that a finding belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum Table {
    /// How well a metric agrees with the target.
    Correlation,
    /// How many puzzles of a label are of a level.
    Confusion,
    /// How many puzzles use a technique, or can't do without it.
    Technique,
}

impl Table {
    /// The name, such as `correlation`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Correlation => "correlation",
            Self::Confusion => "confusion",
            Self::Technique => "technique",
        }
    }
}

impl From<Table> for &str {
    fn from(table: Table) -> Self {
        table.name()
    }
}

/// One number, with its place in a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The table.
    pub table: Table,
    /// The name of the scale.
    pub scale: String,
    /// The version of this crate.
    pub version: &'static str,
    /// The row: a metric, a label or a technique.
    pub name: String,
    /// The column: a correlation, a level, `used` or `indispensable`.
    pub measure: String,
    /// The number. A metric that is the same for every puzzle has no correlation.
    pub value: Option<f64>,
    /// The lower end of a correlation's 95% interval.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
    /// How many puzzles the table covers.
    pub puzzles: usize,
}

impl Finding {
    /// A place in a table, with no number yet.
    pub(super) fn blank(
        table: Table,
        scale: &str,
        name: &str,
        measure: &str,
        puzzles: usize,
    ) -> Self {
        Self {
            table,
            scale: scale.into(),
            version: VERSION,
            name: name.into(),
            measure: measure.into(),
            value: None,
            low: None,
            high: None,
            puzzles,
        }
    }
}
