//! The results of a study: one number a row for programs, and tables for people.

use std::io::{self, Write};

use clap::ValueEnum;
use comfy_table::CellAlignment;
use comfy_table::presets::NOTHING;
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
                for table in statistics.chunk_by(are_in_one_table) {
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

/// Whether the table has rows from several scales.
fn spans_scales(table: Table) -> bool {
    matches!(table, Table::Correlation | Table::Difference | Table::Fit)
}

fn are_in_one_table(one: &Statistic, other: &Statistic) -> bool {
    one.table == other.table && (one.scale == other.scale || spans_scales(one.table))
}

fn text_cell(statistic: &Statistic) -> String {
    let Some(value) = statistic.value else {
        return "-".into();
    };
    let decimals = match statistic.table {
        Table::Correlation | Table::Difference => 3,
        Table::Fit => 4,
        _ => 0,
    };
    match (statistic.low, statistic.high) {
        (Some(low), Some(high)) => {
            format!("{value:.decimals$} ({low:6.decimals$}, {high:6.decimals$})")
        }
        _ => format!("{value:.decimals$}"),
    }
}

/// `statistics` are listed row by row, and every row has the same columns.
fn write_table(statistics: &[Statistic], out: &mut impl Write) -> io::Result<()> {
    let rows = statistics.chunk_by(|a, b| a.name == b.name && a.scale == b.scale);
    let Some(first_row) = rows.clone().next() else {
        return Ok(());
    };
    let Statistic {
        table,
        scale,
        version,
        puzzles,
        ..
    } = &first_row[0];

    let mut header = vec![String::new()];
    if spans_scales(*table) {
        writeln!(out, "{}: latin {version}", table.name())?;
        header.extend(["scale".into(), "puzzles".into()]);
    } else {
        writeln!(
            out,
            "{}: scale {scale}, latin {version}, {puzzles} puzzles",
            table.name()
        )?;
    }
    header.extend(first_row.iter().map(|statistic| statistic.measure.clone()));

    let mut text = comfy_table::Table::new();
    text.load_preset(NOTHING).set_header(header);
    for row in rows {
        let mut cells = vec![row[0].name.clone()];
        if spans_scales(*table) {
            cells.extend([row[0].scale.clone(), row[0].puzzles.to_string()]);
        }
        cells.extend(row.iter().map(text_cell));
        text.add_row(cells);
    }
    for column in text.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    writeln!(out, "{}\n", text.trim_fmt())
}
