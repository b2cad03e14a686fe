//! `latin hint`.

use std::io::{self, Write};

use clap::Args;
use latin_core::{Candidate, CellSet, Figure, Position, Record, SolveError};
use serde::Serialize;

use super::entries;
use super::explain::{COLUMNS, Explanation};
use super::solving::Explaining;
use crate::batch::{Fault, Task};
use crate::report::{Report, Subject, spaced};
use crate::shared::AnyPuzzle;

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
pub(crate) struct Hinted {
    mistakes: CellSet,
    /// What to tell the player first.
    nudge: String,
    steps: Explanation,
    reveal: Option<Candidate>,
    complete: bool,
}

impl Task for Hint {
    type Report = Hinted;

    fn columns(&self) -> Vec<&'static str> {
        [&["mistakes"][..], &COLUMNS].concat()
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Hinted, Fault> {
        let entered = match &self.entries {
            Some(text) => Some(Position::from(entries::read(text, record.puzzle())?)),
            None => None,
        };
        let mut solver = self.explaining.solver(record.puzzle());
        if let Some(position) = entered.as_ref().or(record.position()) {
            solver = solver.starting_from(position)?;
        }
        if self.trust_marks {
            solver = solver.trust_marks();
        }
        let hint = match solver.hint() {
            Err(fault @ SolveError::Multiple(_)) if solver.clone().trust_marks().hint().is_ok() => {
                return Err(format!(
                    "{fault}; give --trust-marks to take the pencil marks as clues"
                )
                .into());
            }
            hint => hint?,
        };
        Ok(Hinted {
            mistakes: hint.mistakes(),
            nudge: hint.to_string(),
            steps: Explanation {
                start: solver.candidates(),
                steps: hint.steps().into(),
                is_sequence: true,
            },
            reveal: hint.reveal(),
            complete: hint.is_complete(),
        })
    }
}

impl Report for Hinted {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        if self.mistakes.is_empty() {
            self.steps.line(subject, out)
        } else {
            writeln!(out, "{} mistakes {}", subject.puzzle, spaced(self.mistakes))
        }
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = self.steps.rows();
        if rows.is_empty() {
            rows.push(vec![String::new(); COLUMNS.len()]);
        }
        rows.iter_mut()
            .for_each(|row| row.insert(0, spaced(self.mistakes)));
        rows
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", self.nudge)?;
        if !self.steps.steps.is_empty() {
            return writeln!(out).and_then(|()| self.steps.text(out));
        }
        if let Some(reveal) = self.reveal.filter(|_| self.mistakes.is_empty()) {
            write!(
                out,
                " By search, {} is {}.",
                reveal.cell(),
                subject.alphabet.symbol(reveal.value())
            )?;
        }
        writeln!(out)
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.steps.draw_start(subject, out)?;
        self.text(subject, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        self.steps.figures(subject)
    }

    fn fault(&self) -> Option<String> {
        (!self.complete)
            .then(|| "out of budget before a technique filled a cell; raise --budget".into())
    }
}
