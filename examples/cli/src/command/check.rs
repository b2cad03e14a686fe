//! `latin check`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Checked;
use latin_puzzles::{AnyPuzzle, Record, SolveError};

use crate::batch::{Fault, Task};
use crate::flags::Limit;
use crate::report::{Format, Report, Subject, spaced};

#[derive(Args, Debug)]
pub(crate) struct Check {
    #[command(flatten)]
    limit: Limit,

    #[arg(skip)]
    shows_level: bool,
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
        let solver = self.limit.solver(record);
        let checked = Checked::of(&solver)?;
        Ok(if self.shows_level {
            checked.with_level(&solver)
        } else {
            checked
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
