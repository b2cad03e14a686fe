//! `latin check`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Checked;
use latin_puzzles::{AnyPuzzle, Record, SolveError};

use crate::flags::BudgetFlag;
use crate::output::{Format, Report, Subject, space_separated};
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
pub(crate) struct CheckCommand {
    /// Also list each clue that uniqueness does not need, or else each that would make the answer unique
    #[arg(long)]
    pub(super) suggest: bool,

    #[command(flatten)]
    pub(super) budget: BudgetFlag,
}

impl Task for CheckCommand {
    type Report = Checked;

    fn csv_columns(&self) -> Vec<&'static str> {
        vec!["status", "cells", "level"]
    }

    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<Checked, TaskError> {
        let solver = self.budget.solver_for(record);
        let checked = Checked::of(&solver)?;
        // A line has no room for the level, so it need not be worked out.
        if format == Format::Line {
            return Ok(checked);
        }
        Ok(checked.with_level(&solver))
    }
}

impl Report for Checked {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.start_line(out)?;
        out.extend_from_slice(self.status.as_bytes());
        out.push(b'\n');
        Ok(())
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![vec![
            self.status.into(),
            space_separated(self.cells),
            self.level.clone().unwrap_or_default(),
        ]]
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        match (&self.error, &self.level) {
            (Some(error), _) => writeln!(out, "Not a proper puzzle: {error}."),
            (None, Some(level)) => {
                writeln!(
                    out,
                    "The solution is unique. {}",
                    subject.describe_level(level)
                )
            }
            (None, None) => writeln!(out, "The solution is unique."),
        }
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)?;
        writeln!(out, "{}", self.status)
    }

    fn error(&self) -> Option<String> {
        self.error.as_ref().map(SolveError::to_string)
    }
}
