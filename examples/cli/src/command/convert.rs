//! `latin convert`.

use std::io::{self, Write};

use latin_puzzles::{AnyPuzzle, Figure, Position, Record};
use serde::Serialize;

use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

pub(super) struct ConvertCommand;

/// The entries and pencil marks that came with a puzzle. Only JSON and SVG can keep them.
#[derive(Serialize)]
pub(super) struct Converted {
    #[serde(flatten)]
    position: Option<Position>,
}

impl Task for ConvertCommand {
    type Report = Converted;

    fn csv_columns(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Converted, TaskError> {
        Ok(Converted {
            position: record.position().cloned(),
        })
    }
}

impl Report for Converted {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", subject.puzzle)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![Vec::new()]
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        let Some(position) = &self.position else {
            return vec![subject.figure(None)];
        };
        let figure = subject.figure(Some(position.entries()));
        vec![figure.with_marks(position)]
    }
}
