//! `latin steps`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::{Explained, State};
use latin_puzzles::{
    Alphabet, AnyPuzzle, Candidates, Cell, Ending, Figure, Record, SolveError, Walkthrough,
};
use serde::Serialize;

use crate::failure::Failure;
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

    /// In JSON or CSV, also give the position before each step, and how many instances of its technique there were
    #[arg(long)]
    states: bool,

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

impl StepsCommand {
    /// Fails if the flags ask for something that `format` has no room for.
    pub(super) fn check(&self, format: Format) -> Result<(), Failure> {
        if self.states && !matches!(format, Format::Json | Format::Csv) {
            return Err(Failure::usage(
                "--states needs --format json or --format csv",
            ));
        }
        Ok(())
    }
}

impl Task for StepsCommand {
    type Report = StepsReport;

    fn csv_columns(&self) -> Vec<&'static str> {
        let mut columns = Vec::from(steps::CSV_COLUMNS);
        if self.states {
            columns.extend(["entries", "marks", "available"]);
        }
        columns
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
        if self.states {
            explained = explained.with_states(&solver)?;
        }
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
        let mut rows = steps::csv_rows(&self.explained.steps);
        for (row, state) in rows.iter_mut().zip(&self.explained.states) {
            row.extend(csv_fields(state));
        }
        rows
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

/// The entries, the marks as in `r1c2=23 r1c4=579`, and the number of instances.
fn csv_fields(state: &State) -> [String; 3] {
    let mut marks = Vec::new();
    for cell in Cell::all(state.position.size()) {
        let values = state.position.marks(cell);
        if values.is_empty() {
            continue;
        }
        let symbols: String = values
            .iter()
            .map(|value| Alphabet::Standard.symbol(value))
            .collect();
        marks.push(format!("{cell:#}={symbols}"));
    }
    let available = state.available.map(|count| count.to_string());
    [
        state.position.entries().to_string(),
        marks.join(" "),
        available.unwrap_or_default(),
    ]
}
