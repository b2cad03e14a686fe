//! The results of a study: one number a row for programs, and tables for people.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::Serialize;

use crate::failure::harmless;
use crate::report::{write_json, write_row};

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(super) enum Layout {
    /// Tables for people
    #[default]
    Text,
    /// One number a row
    Csv,
    /// One object a line
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Table {
    Correlation,
    Confusion,
    Technique,
}

impl Table {
    const fn name(self) -> &'static str {
        match self {
            Self::Correlation => "correlation",
            Self::Confusion => "confusion",
            Self::Technique => "technique",
        }
    }
}

#[derive(Serialize)]
pub(super) struct Finding {
    table: &'static str,
    scale: String,
    version: &'static str,
    /// A metric, label or technique.
    name: String,
    /// A correlation, a level, `used` or `indispensable`.
    measure: String,
    value: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    puzzles: usize,
}

impl Finding {
    pub(super) fn new(
        table: Table,
        scale: &str,
        place: (&str, &str),
        value: Option<f64>,
        puzzles: usize,
    ) -> Self {
        let (table, version) = (table.name(), env!("CARGO_PKG_VERSION"));
        let [scale, name, measure] = [scale, place.0, place.1].map(harmless);
        Self {
            table,
            scale,
            version,
            name,
            measure,
            value,
            low: None,
            high: None,
            puzzles,
        }
    }

    pub(super) fn within(self, interval: Option<RangeInclusive<f64>>) -> Self {
        let (low, high) = interval.map(RangeInclusive::into_inner).unzip();
        Self { low, high, ..self }
    }

    fn cell(&self) -> String {
        match (self.value, self.low.zip(self.high)) {
            (None, _) => "-".into(),
            (Some(value), Some((low, high))) => format!("{value:.2} ({low:5.2}, {high:5.2})"),
            (Some(value), None) if self.table == Table::Correlation.name() => format!("{value:.2}"),
            (Some(count), None) => count.to_string(),
        }
    }
}

impl Layout {
    pub(super) fn write(self, findings: &[Finding], out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Json => findings
                .iter()
                .try_for_each(|finding| write_json(finding, out)),
            Self::Csv => {
                write_row(
                    [
                        "table", "scale", "version", "name", "measure", "value", "low", "high",
                        "puzzles",
                    ],
                    out,
                )?;
                findings.iter().try_for_each(|it| {
                    let numbers = [it.value, it.low, it.high, Some(it.puzzles as f64)];
                    let numbers = numbers
                        .map(|number| number.map(|number| number.to_string()).unwrap_or_default());
                    let words = [it.table, &it.scale, it.version, &it.name, &it.measure];
                    write_row(
                        words.into_iter().chain(numbers.iter().map(String::as_str)),
                        out,
                    )
                })
            }
            Self::Text => findings
                .chunk_by(|a, b| (a.table, &a.scale) == (b.table, &b.scale))
                .try_for_each(|table| write_table(table, out)),
        }
    }
}

fn write_table(table: &[Finding], out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<&[Finding]> = table.chunk_by(|a, b| a.name == b.name).collect();
    let Some(&top @ [first, ..]) = rows.first() else {
        return Ok(());
    };
    let name_width = table
        .iter()
        .map(|it| it.name.chars().count())
        .max()
        .unwrap_or(0);
    let width = 2 + table
        .iter()
        .map(|it| it.cell().len().max(it.measure.len()))
        .max()
        .unwrap_or(0);
    writeln!(
        out,
        "{}: scale {}, latin {}, {} puzzles",
        first.table, first.scale, first.version, first.puzzles
    )?;
    write!(out, "{:name_width$}", "")?;
    top.iter()
        .try_for_each(|finding| write!(out, "{:>width$}", finding.measure))?;
    for row in rows {
        write!(out, "\n{:name_width$}", row[0].name)?;
        row.iter()
            .try_for_each(|finding| write!(out, "{:>width$}", finding.cell()))?;
    }
    writeln!(out, "\n")
}
