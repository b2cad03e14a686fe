//! `latin find`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::latin_core::ScaleError;
use latin_puzzles::report::Found;
use latin_puzzles::{AnyPuzzle, Candidates, Figure, Kind, Printable, Record};
use serde::Serialize;

use crate::flags::{BudgetFlag, LanguageFlag, from_recorded_position};
use crate::output::{Format, Report, Subject, steps};
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
pub(crate) struct FindCommand {
    /// The technique to look for; `latin techniques` lists them
    #[arg(long, value_name = "ID", value_parser = known_id)]
    technique: String,

    #[command(flatten)]
    budget: BudgetFlag,

    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct FindReport {
    found: Found,
    #[serde(skip)]
    start: Candidates,
    #[serde(skip)]
    language: LanguageFlag,
}

/// Checks that some kind has the technique. Whether a puzzle's own kind has it is known only later.
fn known_id(id: &str) -> Result<String, ScaleError> {
    Ok(Kind::any_technique(id)?.id().into())
}

impl Task for FindCommand {
    type Report = FindReport;

    fn csv_columns(&self) -> Vec<&'static str> {
        steps::CSV_COLUMNS.into()
    }

    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<FindReport, TaskError> {
        let puzzle = record.puzzle();
        let from_givens = steps::suit_format(self.budget.solver_for(record), format);
        let solver = from_recorded_position(from_givens, record)?;
        let Ok(technique) = puzzle.scale().technique(&self.technique) else {
            return Err(format!("this {} has no {}", puzzle.name(), self.technique).into());
        };
        let mut found = Found::of(&solver, &technique)?;
        self.language.translate(&mut found.steps);
        Ok(FindReport {
            found,
            start: solver.candidates(),
            language: self.language.clone(),
        })
    }
}

impl Report for FindReport {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        steps::write_line(&self.found.steps, subject, out)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        steps::csv_rows(&self.found.steps)
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(self.start.entries(), out)?;
        if let Some(remark) = self.found.remark() {
            writeln!(out, "{}", self.language.sentence(remark))?;
        }
        steps::write_text(&self.found.steps, &self.language, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        self.found
            .steps
            .iter()
            .map(|step| steps::figure(step, &self.start, subject))
            .collect()
    }
}
