//! `latin steps`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Explained;
use latin_puzzles::{AnyPuzzle, Candidates, Ending, Figure, Record, SolveError, Walkthrough};
use serde::Serialize;

use super::explain;
use super::solving::{Explaining, as_recorded};
use crate::batch::{Fault, Task};
use crate::report::{Report, Subject};

#[derive(Args, Debug)]
pub(crate) struct Steps {
    /// Keep the removals that the solve turns out not to need
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    explaining: Explaining,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct StepsReport {
    explained: Explained,
    #[serde(skip)]
    start: Candidates,
    /// What is wrong with the puzzle or the position. The steps that can be taken are still shown.
    #[serde(skip)]
    fault: Option<String>,
}

impl Task for Steps {
    type Report = StepsReport;

    fn columns(&self) -> Vec<&'static str> {
        explain::COLUMNS.into()
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<StepsReport, Fault> {
        let from_givens = self.explaining.solver(record);
        let solver = as_recorded(from_givens.clone(), record)?;
        let fault = match solver.solve() {
            Ok(_) => None,
            Err(fault @ SolveError::Clash(_)) => return Err(fault.into()),
            Err(SolveError::NoSolution) if from_givens.solve().is_ok() => Some(
                "the entries or pencil marks are wrong; `latin hint --trust-marks` tells where"
                    .into(),
            ),
            Err(fault) => Some(fault.to_string()),
        };
        let walkthrough = if self.all {
            Walkthrough::from(solver.steps()?)
        } else {
            solver.walkthrough()?
        };
        Ok(StepsReport {
            explained: walkthrough.into(),
            start: solver.candidates(),
            fault,
        })
    }
}

impl Report for StepsReport {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        explain::write_line(&self.explained.steps, subject, out)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        explain::rows(&self.explained.steps)
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(self.start.entries(), out)?;
        explain::write_text(&self.explained.steps, out)?;
        writeln!(
            out,
            "Result: {}.",
            self.explained.ending.in_alphabet(subject.alphabet)
        )?;
        let mut end = self.start.clone();
        for step in &self.explained.steps {
            end.apply(step);
        }
        subject.draw_with(end.entries(), out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        explain::figures_in_turn(&self.explained.steps, &self.start, subject)
    }

    fn fault(&self) -> Option<String> {
        match (&self.fault, self.explained.ending) {
            (Some(fault), _) => Some(fault.clone()),
            (None, Ending::Halted(halt)) => Some(halt.to_string()),
            (None, _) => None,
        }
    }
}
