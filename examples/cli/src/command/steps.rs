//! `latin steps`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Explained;
use latin_puzzles::{AnyPuzzle, Candidates, Ending, Figure, Record, SolveError, Walkthrough};
use serde::Serialize;

use crate::flags::{ExplainFlags, LanguageFlag, from_recorded_position};
use crate::output::{Format, Report, Subject, steps};
use crate::task::{Task, TaskError};

const WRONG_POSITION: &str =
    "the entries or pencil marks are wrong; `latin hint --trust-marks` tells where";

#[derive(Args, Debug)]
pub(crate) struct StepsCommand {
    /// Keep the removals that the solve turns out not to need
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    solver: ExplainFlags,

    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct StepsReport {
    explained: Explained,
    #[serde(skip)]
    start: Candidates,
    #[serde(skip)]
    language: LanguageFlag,
    /// What is wrong with the puzzle or the position. The steps that can be taken are still shown.
    #[serde(skip)]
    error: Option<String>,
}

impl Task for StepsCommand {
    type Report = StepsReport;

    fn csv_columns(&self) -> Vec<&'static str> {
        steps::CSV_COLUMNS.into()
    }

    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<StepsReport, TaskError> {
        let from_givens = steps::suit_format(self.solver.for_record(record), format);
        let solver = from_recorded_position(from_givens.clone(), record)?;
        let error = match solver.solve() {
            Ok(_) => None,
            Err(error @ SolveError::Clash(_)) => return Err(error.into()),
            Err(SolveError::NoSolution) if from_givens.solve().is_ok() => {
                Some(WRONG_POSITION.into())
            }
            Err(error) => Some(error.to_string()),
        };

        let walkthrough = if self.all {
            Walkthrough::from(solver.steps()?)
        } else {
            solver.walkthrough()?
        };
        let mut explained = Explained::from(walkthrough);
        self.language.translate(&mut explained.steps);
        Ok(StepsReport {
            explained,
            start: solver.candidates(),
            language: self.language.clone(),
            error,
        })
    }
}

impl Report for StepsReport {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        steps::write_line(&self.explained.steps, subject, out)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        steps::csv_rows(&self.explained.steps)
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(self.start.entries(), out)?;
        steps::write_text(&self.explained.steps, &self.language, out)?;
        let outcome = self.explained.outcome().in_alphabet(subject.alphabet);
        writeln!(out, "{}", self.language.sentence(outcome))?;

        let mut end = self.start.clone();
        for step in &self.explained.steps {
            end.apply(step);
        }
        subject.draw_with(end.entries(), out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        steps::figures_in_turn(&self.explained.steps, &self.start, subject)
    }

    fn error(&self) -> Option<String> {
        match (&self.error, self.explained.ending) {
            (Some(error), _) => Some(error.clone()),
            (None, Ending::Halted(halt)) => Some(halt.to_string()),
            (None, _) => None,
        }
    }
}
