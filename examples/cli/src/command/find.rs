//! `latin find`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::latin_core::ScaleError;
use latin_puzzles::report::Found;
use latin_puzzles::{AnyPuzzle, Candidates, Figure, Kind, Record};
use serde::Serialize;

use super::explain;
use super::solving::as_recorded;
use crate::batch::{Fault, Task};
use crate::flags::Limit;
use crate::report::{Report, Subject};

#[derive(Args, Debug)]
pub(crate) struct Find {
    /// The technique to look for; `latin techniques` lists them
    #[arg(long, value_name = "ID", value_parser = known_id)]
    technique: String,

    #[command(flatten)]
    limit: Limit,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct FindReport {
    found: Found,
    #[serde(skip)]
    start: Candidates,
}

fn known_id(id: &str) -> Result<String, ScaleError> {
    Ok(Kind::any_technique(id)?.id().into())
}

impl Task for Find {
    type Report = FindReport;

    fn columns(&self) -> Vec<&'static str> {
        explain::COLUMNS.into()
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<FindReport, Fault> {
        let puzzle = record.puzzle();
        let solver = as_recorded(self.limit.solver(record), record)?;
        let Ok(technique) = puzzle.scale().technique(&self.technique) else {
            return Err(format!("{} has no {}", puzzle.kind(), self.technique).into());
        };
        Ok(FindReport {
            found: Found::of(&solver, &technique)?,
            start: solver.candidates(),
        })
    }
}

impl Report for FindReport {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        explain::write_line(&self.found.steps, subject, out)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        explain::rows(&self.found.steps)
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(self.start.entries(), out)?;
        if self.found.steps.is_empty() {
            return writeln!(out, "None here.");
        }
        explain::write_text(&self.found.steps, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        self.found
            .steps
            .iter()
            .map(|step| explain::figure(step, &self.start, subject))
            .collect()
    }
}
