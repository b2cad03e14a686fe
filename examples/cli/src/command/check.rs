//! `latin check`.

use std::io::{self, Write};

use clap::Args;
use latin_core::{CellSet, Level, Record, SolveError, Verdict};
use serde::Serialize;

use crate::batch::{Fault, Task};
use crate::flags::Limit;
use crate::report::{Format, Report, Subject, spaced};
use crate::shared::AnyPuzzle;

#[derive(Args, Debug)]
pub(crate) struct Check {
    #[command(flatten)]
    limit: Limit,

    #[arg(skip)]
    shows_level: bool,
}

#[derive(Serialize)]
pub(crate) struct Checked {
    status: &'static str,
    cells: CellSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(skip)]
    fault: Option<SolveError>,
}

impl Check {
    /// A line has no room for the level, so it need not be worked out.
    pub(super) fn for_format(self, format: Format) -> Self {
        Self {
            shows_level: format != Format::Line,
            ..self
        }
    }
}

impl Task for Check {
    type Report = Checked;

    fn columns(&self) -> Vec<&'static str> {
        vec!["status", "cells", "level"]
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Checked, Fault> {
        let solver = self.limit.solver(record.puzzle()).levels_only();
        let verdict = solver.check()?;
        let (status, cells) = match verdict {
            Verdict::Unique(_) => ("unique", CellSet::EMPTY),
            Verdict::Multiple(cells) => ("multiple", cells),
            Verdict::NoSolution => ("none", CellSet::EMPTY),
            Verdict::Clash(cells) => ("clash", cells),
        };
        let fault = verdict.into_answer().err();
        let grade = (self.shows_level && fault.is_none())
            .then(|| solver.grade().ok())
            .flatten();
        Ok(Checked {
            status,
            cells,
            level: grade.map(|grade| Level::to_string(&grade.level())),
            fault,
        })
    }
}

impl Report for Checked {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{} {}", subject.puzzle, self.status)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        vec![vec![
            self.status.into(),
            spaced(self.cells),
            self.level.clone().unwrap_or_default(),
        ]]
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        match (&self.fault, &self.level) {
            (Some(fault), _) => writeln!(out, "Not a proper puzzle: {fault}."),
            (None, Some(level)) => {
                writeln!(out, "The solution is unique. {}", subject.level(level))
            }
            (None, None) => writeln!(out, "The solution is unique."),
        }
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        writeln!(out, "{}", self.status)
    }

    fn fault(&self) -> Option<String> {
        self.fault.as_ref().map(SolveError::to_string)
    }
}
