//! Each puzzle's metrics as CSV, in a long form and a wide one.

use std::io;

use latin_puzzles::study::{Metric, Study};

use super::sample::Sample;
use crate::output::write_csv_row;

const VERSION: &str = env!("CARGO_PKG_VERSION");

const LONG_COLUMNS: [&str; 6] = ["line", "outcome", "scale", "version", "metric", "value"];

/// A header, and then a row for each metric and puzzle.
pub(super) fn long(sample: &Sample) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    write_csv_row(LONG_COLUMNS, &mut text)?;
    for metric in sample.study.metrics() {
        for (puzzle, value) in metric.values() {
            let row = &sample.rows[puzzle];
            let fields: [&str; LONG_COLUMNS.len()] = [
                &row.line.to_string(),
                &with_decimal_point(&row.outcome),
                metric.scale(),
                VERSION,
                metric.name(),
                &value.to_string(),
            ];
            write_csv_row(fields, &mut text)?;
        }
    }
    Ok(text)
}

/// The input's columns, then one for each metric and each technique, and then the version.
pub(super) fn wide(sample: &Sample) -> io::Result<Vec<u8>> {
    let study = &sample.study;
    let measured = study
        .metrics()
        .iter()
        .filter(|metric| metric.scale() != Study::OWN_COLUMNS);
    let added: Vec<&Metric> = measured.chain(study.steps_by_technique()).collect();
    // A row may have more fields than the header has names.
    let widths = sample.rows.iter().map(|row| row.fields.len());
    let width = widths.fold(sample.header.len(), usize::max);

    let mut text = Vec::new();
    let mut names = padded(&sample.header, width);
    for metric in &added {
        names.push(column_name(metric, &added, sample).into());
    }
    names.push("latin_version".into());
    write_csv_row(names, &mut text)?;

    for (puzzle, row) in sample.rows.iter().enumerate() {
        let mut fields = padded(&row.fields, width);
        for metric in &added {
            let value = metric.value_of(puzzle).map(|value| value.to_string());
            fields.push(value.unwrap_or_default().into());
        }
        fields.push(VERSION.into());
        write_csv_row(fields, &mut text)?;
    }
    Ok(text)
}

/// The fields of `record`, with empty ones up to `width`. They stay bytes, so that text in any encoding survives.
fn padded(record: &csv::ByteRecord, width: usize) -> Vec<Vec<u8>> {
    let mut fields: Vec<Vec<u8>> = record.iter().map(Vec::from).collect();
    fields.resize(width, Vec::new());
    fields
}

/// The metric's name, with its scale in front if another column has that name too.
fn column_name(metric: &Metric, added: &[&Metric], sample: &Sample) -> String {
    let name = metric.name();
    let is_in_input = sample.header.iter().any(|other| other == name.as_bytes());
    let is_added_twice = added.iter().filter(|other| other.name() == name).count() > 1;
    if is_in_input || is_added_twice {
        metric.full_name()
    } else {
        name.into()
    }
}

/// `outcome` as other programs read it, if it is a number with a decimal comma.
fn with_decimal_point(outcome: &str) -> String {
    let with_point = outcome.replace(',', ".");
    if with_point.parse::<f64>().is_ok() {
        with_point
    } else {
        outcome.into()
    }
}
