//! `latin steps`.

use std::io::{self, Write};

use clap::Args;
use latin_core::{Ending, Figure, Record, SolveError, Walkthrough};
use serde::Serialize;

use super::explain::{COLUMNS, Explanation};
use super::solving::{Explaining, as_recorded};
use crate::batch::{Fault, Task};
use crate::report::{Report, Subject};
use crate::shared::AnyPuzzle;

#[derive(Args, Debug)]
pub(crate) struct Steps {
    /// Keep the removals that the solve turns out not to need
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    explaining: Explaining,
}

#[derive(Serialize)]
pub(crate) struct Explained {
    steps: Explanation,
    solved: bool,
    #[serde(skip)]
    ending: Ending,
    #[serde(skip)]
    fault: Option<String>,
}

impl Task for Steps {
    type Report = Explained;

    fn columns(&self) -> Vec<&'static str> {
        COLUMNS.into()
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Explained, Fault> {
        let solver = as_recorded(self.explaining.solver(record.puzzle()), record)?;
        let fault = match solver.solve() {
            Ok(_) => None,
            Err(fault @ SolveError::Clash(_)) => return Err(fault.into()),
            Err(SolveError::NoSolution)
                if self.explaining.solver(record.puzzle()).solve().is_ok() =>
            {
                Some(
                    "the entries or pencil marks are wrong; `latin hint --trust-marks` tells where"
                        .into(),
                )
            }
            Err(fault) => Some(fault.to_string()),
        };
        let walkthrough = if self.all {
            Walkthrough::from(solver.steps()?)
        } else {
            solver.walkthrough()?
        };
        let ending = walkthrough.ending();
        Ok(Explained {
            steps: Explanation {
                start: solver.candidates(),
                steps: walkthrough.steps().into(),
                is_sequence: true,
            },
            solved: ending == Ending::Solved,
            ending,
            fault: fault
                .or_else(|| matches!(ending, Ending::Halted(_)).then(|| ending.to_string())),
        })
    }
}

impl Report for Explained {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.steps.line(subject, out)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        self.steps.rows()
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.steps.draw_start(subject, out)?;
        self.steps.text(out)?;
        let mut end = self.steps.start.clone();
        self.steps.steps.iter().for_each(|step| end.apply(step));
        writeln!(
            out,
            "Result: {}.",
            self.ending.in_alphabet(subject.alphabet)
        )?;
        Subject {
            puzzle: &subject.puzzle.with_entries(end.entries()),
            ..subject
        }
        .draw(out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        self.steps.figures(subject)
    }

    fn fault(&self) -> Option<String> {
        self.fault.clone()
    }
}
