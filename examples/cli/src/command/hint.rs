//! `latin hint`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Hinted;
use latin_puzzles::{AnyPuzzle, Candidates, Figure, Position, Record, SolveError};
use serde::Serialize;

use super::entries;
use crate::flags::{ExplainFlags, LanguageFlag};
use crate::output::{Format, Report, Subject, space_separated, steps};
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
pub(crate) struct HintCommand {
    /// The player's grid as bare cells, givens included, in the puzzle's symbols
    #[arg(long, value_name = "CELLS")]
    entries: Option<String>,

    /// Take the input's pencil marks as a cell's only candidates
    #[arg(long, conflicts_with = "entries")]
    trust_marks: bool,

    #[command(flatten)]
    solver: ExplainFlags,

    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct HintReport {
    hint: Hinted,
    #[serde(skip)]
    start: Candidates,
    #[serde(skip)]
    language: LanguageFlag,
}

impl Task for HintCommand {
    type Report = HintReport;

    fn csv_columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["mistakes"];
        columns.extend(steps::CSV_COLUMNS);
        columns
    }

    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<HintReport, TaskError> {
        let entered = match &self.entries {
            Some(text) => Some(Position::from(entries::read(text, record)?)),
            None => None,
        };
        let mut solver = steps::suit_format(self.solver.for_record(record), format);
        if let Some(position) = entered.as_ref().or(record.position()) {
            solver = solver.starting_from(position)?;
        }
        if self.trust_marks {
            solver = solver.trust_marks();
        }

        match solver.hint() {
            Ok(hint) => Ok(HintReport {
                hint: self.language.hint(hint).into(),
                start: solver.candidates(),
                language: self.language.clone(),
            }),
            // The givens leave several answers, but with the pencil marks there is just one.
            Err(error @ SolveError::Multiple(_)) if solver.trust_marks().mistakes().is_ok() => {
                Err(format!("{error}; give --trust-marks to take the pencil marks as clues").into())
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Report for HintReport {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        if self.hint.mistakes.is_empty() {
            return steps::write_line(&self.hint.steps, subject, out);
        }
        let mistakes = space_separated(self.hint.mistakes);
        writeln!(out, "{} mistakes {mistakes}", subject.puzzle)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        let mut rows = steps::csv_rows(&self.hint.steps);
        // With no steps there is still one row, to hold any mistakes.
        if rows.is_empty() {
            rows.push(vec![String::new(); steps::CSV_COLUMNS.len()]);
        }
        for row in &mut rows {
            row.insert(0, space_separated(self.hint.mistakes));
        }
        rows
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let hint = &self.hint;
        write!(out, "{}", hint.nudge)?;
        if let Some(remark) = hint.remark(subject.puzzle.in_alphabet(subject.alphabet)) {
            write!(out, " {}", self.language.sentence(remark))?;
        }
        writeln!(out)?;
        steps::write_text(&hint.steps, &self.language, out)
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(self.start.entries(), out)?;
        self.write_text(subject, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        if !self.hint.mistakes.is_empty() {
            let figure = subject.figure(Some(self.start.entries()));
            return vec![figure.with_faults(self.hint.mistakes)];
        }
        steps::figures_in_turn(&self.hint.steps, &self.start, subject)
    }

    fn error(&self) -> Option<String> {
        if self.hint.complete {
            return None;
        }
        let cause = "out of budget before a technique filled a cell; raise --budget";
        Some(cause.into())
    }
}
