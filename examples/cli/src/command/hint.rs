//! `latin hint`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Hinted;
use latin_puzzles::{AnyPuzzle, Candidates, Figure, Position, Record, SolveError};
use serde::Serialize;

use super::solving::Explaining;
use super::{entries, explain};
use crate::batch::{Fault, Task};
use crate::report::{Report, Subject, spaced};

#[derive(Args, Debug)]
pub(crate) struct Hint {
    /// The player's grid as bare cells, givens included, in the puzzle's symbols
    #[arg(long, value_name = "CELLS")]
    entries: Option<String>,

    /// Take the input's pencil marks as a cell's only candidates
    #[arg(long, conflicts_with = "entries")]
    trust_marks: bool,

    #[command(flatten)]
    explaining: Explaining,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct HintReport {
    hint: Hinted,
    #[serde(skip)]
    start: Candidates,
}

impl Task for Hint {
    type Report = HintReport;

    fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["mistakes"];
        columns.extend(explain::COLUMNS);
        columns
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<HintReport, Fault> {
        let entered = match &self.entries {
            Some(text) => Some(Position::from(entries::read(text, record)?)),
            None => None,
        };
        let mut solver = self.explaining.solver(record);
        if let Some(position) = entered.as_ref().or(record.position()) {
            solver = solver.starting_from(position)?;
        }
        if self.trust_marks {
            solver = solver.trust_marks();
        }
        match Hinted::of(&solver) {
            Ok(hint) => Ok(HintReport {
                hint,
                start: solver.candidates(),
            }),
            Err(fault @ SolveError::Multiple(_)) if solver.trust_marks().mistakes().is_ok() => {
                Err(format!("{fault}; give --trust-marks to take the pencil marks as clues").into())
            }
            Err(fault) => Err(fault.into()),
        }
    }
}

impl Report for HintReport {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        if self.hint.mistakes.is_empty() {
            explain::write_line(&self.hint.steps, subject, out)
        } else {
            writeln!(
                out,
                "{} mistakes {}",
                subject.puzzle,
                spaced(self.hint.mistakes)
            )
        }
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = explain::rows(&self.hint.steps);
        if rows.is_empty() {
            rows.push(vec![String::new(); explain::COLUMNS.len()]);
        }
        for row in &mut rows {
            row.insert(0, spaced(self.hint.mistakes));
        }
        rows
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let hint = &self.hint;
        write!(out, "{}", hint.nudge)?;
        if let Some(reveal) = hint.reveal
            && hint.steps.is_empty()
            && hint.mistakes.is_empty()
        {
            let symbol = subject.alphabet.symbol(reveal.value());
            write!(out, " By search, {} is {symbol}.", reveal.cell())?;
        }
        writeln!(out)?;
        explain::write_text(&hint.steps, out)
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(self.start.entries(), out)?;
        self.text(subject, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        explain::figures_in_turn(&self.hint.steps, &self.start, subject)
    }

    fn fault(&self) -> Option<String> {
        let cause = "out of budget before a technique filled a cell; raise --budget";
        (!self.hint.complete).then(|| cause.into())
    }
}
