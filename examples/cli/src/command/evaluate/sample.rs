//! The rows of a sheet that could be measured.

use std::path::Path;

use csv::ByteRecord;
use latin_puzzles::study::{Measurements, Study};
use latin_puzzles::{AnyPuzzle, Budget, ScaleChoice};

use super::sheet::{Row, RowError, Sheet};
use crate::terminal::tell;
use crate::{parallel, progress};

/// A study, and the row of each of its puzzles.
pub(super) struct Sample {
    pub(super) study: Study,
    pub(super) header: ByteRecord,
    pub(super) rows: Vec<Row>,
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
        let mut sample = Self {
            study: Study::new(),
            header: sheet.header().clone(),
            rows: Vec::new(),
            has_bad_rows: false,
        };
        let bar = progress::bar(None);
        for result in parallel::map(sheet, move |row| measure_row(row, &scales, &budget)) {
            bar.inc(1);
            match result {
                Ok(MeasuredRow { row, measurements }) => {
                    sample.study.add(&measurements);
                    sample.rows.push(row);
                }
                Err(message) => {
                    bar.suspend(|| tell(format_args!("error: {}, {message}", file.display())));
                    sample.has_bad_rows = true;
                }
            }
        }
        sample
    }

    /// Each row's text in `column`.
    pub(super) fn column(&self, column: usize) -> Vec<String> {
        self.rows.iter().map(|row| row.text(column)).collect()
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
    // The error's own line and column are those within the field, which would mislead.
    let record = AnyPuzzle::read_one(text, None).map_err(|error| error.cause().to_owned())?;
    Measurements::of(record.puzzle(), scales, budget).map_err(|error| error.to_string())
}
