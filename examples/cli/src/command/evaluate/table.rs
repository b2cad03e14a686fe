//! The results of a study: one number a row for programs, and tables for people.

use std::io::{self, Write};

use clap::ValueEnum;
use latin_puzzles::study::{Finding, Table};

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

const COLUMNS: [&str; 9] = [
    "table", "scale", "version", "name", "measure", "value", "low", "high", "puzzles",
];

impl Layout {
    pub(super) fn write(self, mut findings: Vec<Finding>, out: &mut impl Write) -> io::Result<()> {
        // These come from the user's files.
        for finding in &mut findings {
            finding.scale = harmless(&finding.scale);
            finding.name = harmless(&finding.name);
            finding.measure = harmless(&finding.measure);
        }
        match self {
            Self::Json => {
                for finding in &findings {
                    write_json(finding, out)?;
                }
            }
            Self::Csv => {
                write_row(COLUMNS, out)?;
                for finding in &findings {
                    write_row(fields(finding), out)?;
                }
            }
            Self::Text => {
                for table in findings.chunk_by(|a, b| a.table == b.table && a.scale == b.scale) {
                    write_table(table, out)?;
                }
            }
        }
        Ok(())
    }
}

fn fields(finding: &Finding) -> [String; COLUMNS.len()] {
    let number = |number: Option<f64>| number.map(|number| number.to_string()).unwrap_or_default();
    [
        finding.table.name().into(),
        finding.scale.clone(),
        finding.version.into(),
        finding.name.clone(),
        finding.measure.clone(),
        number(finding.value),
        number(finding.low),
        number(finding.high),
        finding.puzzles.to_string(),
    ]
}

fn cell(finding: &Finding) -> String {
    let Some(value) = finding.value else {
        return "-".into();
    };
    match (finding.low, finding.high) {
        (Some(low), Some(high)) => format!("{value:.2} ({low:5.2}, {high:5.2})"),
        _ if finding.table == Table::Correlation => format!("{value:.2}"),
        _ => value.to_string(),
    }
}

/// `table` lists its findings row by row, and every row has the same columns.
fn write_table(table: &[Finding], out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<&[Finding]> = table.chunk_by(|a, b| a.name == b.name).collect();
    let (Some(first), Some(first_row)) = (table.first(), rows.first()) else {
        return Ok(());
    };
    let (mut name_width, mut width) = (0, 0);
    for finding in table {
        name_width = name_width.max(finding.name.chars().count());
        width = width.max(2 + cell(finding).len().max(finding.measure.len()));
    }

    let Finding {
        scale,
        version,
        puzzles,
        ..
    } = first;
    writeln!(
        out,
        "{}: scale {scale}, latin {version}, {puzzles} puzzles",
        first.table.name()
    )?;
    write!(out, "{:name_width$}", "")?;
    for finding in *first_row {
        write!(out, "{:>width$}", finding.measure)?;
    }
    for row in rows {
        write!(out, "\n{:name_width$}", row[0].name)?;
        for finding in row {
            write!(out, "{:>width$}", cell(finding))?;
        }
    }
    writeln!(out, "\n")
}
