//! `latin find`.

use std::io::{self, Write};

use clap::Args;
use latin_core::{Figure, Record, ScaleError};
use latin_futoshiki::Futoshiki;
use serde::Serialize;

use super::explain::{COLUMNS, Explanation};
use super::solving::as_recorded;
use crate::batch::{Fault, Task};
use crate::flags::Limit;
use crate::report::{Report, Subject};
use crate::shared::AnyPuzzle;

#[derive(Args, Debug)]
pub(crate) struct Find {
    /// The technique to look for; `latin techniques` lists them
    #[arg(long, value_name = "ID", value_parser = known_id)]
    technique: String,

    #[command(flatten)]
    limit: Limit,
}

#[derive(Serialize)]
pub(crate) struct Found {
    steps: Explanation,
}

/// A scale knows every technique of the core, so Futoshiki's, which adds its own, knows them all.
fn known_id(id: &str) -> Result<String, ScaleError> {
    Ok(Futoshiki::scale().technique(id)?.id().into())
}

impl Task for Find {
    type Report = Found;

    fn columns(&self) -> Vec<&'static str> {
        COLUMNS.into()
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Found, Fault> {
        let puzzle = record.puzzle();
        let solver = as_recorded(self.limit.solver(puzzle), record)?;
        let technique = puzzle.scale().technique(&self.technique);
        let steps = solver.find(
            &technique.map_err(|_| format!("{} has no {}", puzzle.kind(), self.technique))?,
        )?;
        Ok(Found {
            steps: Explanation {
                start: solver.candidates(),
                steps,
                is_sequence: false,
            },
        })
    }
}

impl Report for Found {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.steps.line(subject, out)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        self.steps.rows()
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.steps.draw_start(subject, out)?;
        if self.steps.steps.is_empty() {
            writeln!(out, "None here.")
        } else {
            self.steps.text(out)
        }
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        self.steps.figures(subject)
    }
}
