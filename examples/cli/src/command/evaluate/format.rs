//! The results of a study: one number a row for programs, and tables for people.

use std::io::{self, Write};

use clap::ValueEnum;
use latin_puzzles::study::{Statistic, Table};

use crate::output::{write_csv_row, write_json_line};
use crate::terminal::sanitise;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(super) enum StudyFormat {
    /// Tables for people
    #[default]
    Text,
    /// One number a row
    Csv,
    /// One object a line
    Json,
}

const CSV_COLUMNS: [&str; 9] = [
    "table", "scale", "version", "name", "measure", "value", "low", "high", "puzzles",
];

impl StudyFormat {
    pub(super) fn write(
        self,
        mut statistics: Vec<Statistic>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        // These come from the user's files, and may reach a terminal.
        for statistic in &mut statistics {
            statistic.scale = sanitise(&statistic.scale);
            statistic.name = sanitise(&statistic.name);
            statistic.measure = sanitise(&statistic.measure);
        }
        match self {
            Self::Json => {
                for statistic in &statistics {
                    write_json_line(statistic, out)?;
                }
            }
            Self::Csv => {
                write_csv_row(CSV_COLUMNS, out)?;
                for statistic in &statistics {
                    write_csv_row(csv_fields(statistic), out)?;
                }
            }
            Self::Text => {
                for table in statistics.chunk_by(|a, b| a.table == b.table && a.scale == b.scale) {
                    write_table(table, out)?;
                }
            }
        }
        Ok(())
    }
}

fn csv_fields(statistic: &Statistic) -> [String; CSV_COLUMNS.len()] {
    let number = |number: Option<f64>| number.map(|number| number.to_string()).unwrap_or_default();
    [
        statistic.table.name().into(),
        statistic.scale.clone(),
        statistic.version.into(),
        statistic.name.clone(),
        statistic.measure.clone(),
        number(statistic.value),
        number(statistic.low),
        number(statistic.high),
        statistic.puzzles.to_string(),
    ]
}

fn text_cell(statistic: &Statistic) -> String {
    let Some(value) = statistic.value else {
        return "-".into();
    };
    match (statistic.low, statistic.high) {
        (Some(low), Some(high)) => format!("{value:.2} ({low:5.2}, {high:5.2})"),
        _ if statistic.table == Table::Correlation => format!("{value:.2}"),
        _ => value.to_string(),
    }
}

/// `table` lists its statistics row by row, and every row has the same columns.
fn write_table(table: &[Statistic], out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<&[Statistic]> = table.chunk_by(|a, b| a.name == b.name).collect();
    let (Some(first), Some(first_row)) = (table.first(), rows.first()) else {
        return Ok(());
    };
    let (mut name_width, mut width) = (0, 0);
    for statistic in table {
        name_width = name_width.max(statistic.name.chars().count());
        width = width.max(2 + text_cell(statistic).len().max(statistic.measure.len()));
    }

    let Statistic {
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
    for statistic in *first_row {
        write!(out, "{:>width$}", statistic.measure)?;
    }
    for row in rows {
        write!(out, "\n{:name_width$}", row[0].name)?;
        for statistic in row {
            write!(out, "{:>width$}", text_cell(statistic))?;
        }
    }
    writeln!(out, "\n")
}
