//! The rows of a sheet that could be measured.

use std::io;
use std::path::Path;

use latin_puzzles::study::{Measurements, Study};
use latin_puzzles::{AnyPuzzle, Budget, ScaleChoice};

use super::sheet::{Row, RowError, Sheet};
use crate::output::write_csv_row;
use crate::terminal::tell;
use crate::{parallel, progress};

const METRIC_COLUMNS: [&str; 6] = ["line", "outcome", "scale", "version", "metric", "value"];

/// A study, and the line and the outcome of each of its puzzles.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) study: Study,
    pub(super) lines: Vec<u64>,
    pub(super) outcomes: Vec<String>,
    pub(super) has_bad_rows: bool,
}

struct MeasuredRow {
    row: Row,
    measurements: Measurements,
}

impl Sample {
    /// Measures the rows on all threads, and reports each bad one as being in `file`.
    pub(super) fn measure(
        sheet: Sheet,
        file: &Path,
        scales: Vec<ScaleChoice>,
        budget: Budget,
    ) -> Self {
        let mut sample = Self::default();
        let bar = progress::bar(None);
        for result in parallel::map(sheet, move |row| measure_row(row, &scales, &budget)) {
            bar.inc(1);
            match result {
                Ok(MeasuredRow { row, measurements }) => {
                    sample.study.add(&measurements);
                    sample.lines.push(row.line);
                    sample.outcomes.push(row.outcome);
                }
                Err(message) => {
                    bar.suspend(|| tell(format_args!("error: {}, {message}", file.display())));
                    sample.has_bad_rows = true;
                }
            }
        }
        sample
    }

    /// A header, and then a row for each metric and puzzle.
    pub(super) fn metrics_as_csv(&self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        write_csv_row(METRIC_COLUMNS, &mut text)?;
        for metric in self.study.metrics() {
            for (puzzle, value) in metric.values() {
                let fields: [&str; METRIC_COLUMNS.len()] = [
                    &self.lines[puzzle].to_string(),
                    &with_decimal_point(&self.outcomes[puzzle]),
                    metric.scale(),
                    env!("CARGO_PKG_VERSION"),
                    metric.name(),
                    &value.to_string(),
                ];
                write_csv_row(fields, &mut text)?;
            }
        }
        Ok(text)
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

fn measure_row(
    row: Result<Row, RowError>,
    scales: &[ScaleChoice],
    budget: &Budget,
) -> Result<MeasuredRow, String> {
    let row = row.map_err(|error| error.to_string())?;
    match measure_puzzle(&row.puzzle, scales, budget) {
        Ok(measurements) => Ok(MeasuredRow { row, measurements }),
        Err(cause) => Err(format!("line {}: {cause}", row.line)),
    }
}

fn measure_puzzle(
    text: &str,
    scales: &[ScaleChoice],
    budget: &Budget,
) -> Result<Measurements, String> {
    let record = match AnyPuzzle::read_all(text.as_bytes(), None).next() {
        Some(Ok(record)) => record,
        // The error's own line and column are those within the field, which would mislead.
        Some(Err(error)) => return Err(error.cause().into()),
        None => return Err("there is no puzzle".into()),
    };
    Measurements::of(record.puzzle(), scales, budget).map_err(|error| error.to_string())
}
