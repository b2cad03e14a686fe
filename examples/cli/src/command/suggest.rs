//! `latin check --suggest`.

use std::io::{self, Write};

use latin_puzzles::report::{Checked, Suggested};
use latin_puzzles::{AnyPuzzle, Record, SolveError};
use serde::Serialize;

use super::check::CheckCommand;
use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

/// A check, followed by a search for clues to take away or to add.
pub(super) struct Suggest(pub(super) CheckCommand);

#[derive(Serialize)]
pub(super) struct SuggestReport {
    #[serde(flatten)]
    checked: Checked,
    #[serde(flatten)]
    suggested: Suggested,
    /// What cut the search for clues short. The verdict still stands.
    #[serde(skip)]
    halt: Option<SolveError>,
}

impl Task for Suggest {
    type Report = SuggestReport;

    fn csv_columns(&self) -> Vec<&'static str> {
        [self.0.csv_columns(), vec!["redundant", "completing"]].concat()
    }

    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<SuggestReport, TaskError> {
        let checked = self.0.run(record, format)?;
        let (suggested, halt) = match Suggested::of(record.puzzle(), &self.0.budget.for_solving()) {
            Ok(suggested) => (suggested, None),
            Err(halt) => (Suggested::default(), Some(halt)),
        };
        Ok(SuggestReport {
            checked,
            suggested,
            halt,
        })
    }
}

impl SuggestReport {
    /// The redundant clues and the completing ones. At most one of the lists has any.
    fn lists(&self) -> [&[String]; 2] {
        let Suggested {
            redundant,
            completing,
            ..
        } = &self.suggested;
        [redundant, completing].map(|list| list.as_deref().unwrap_or_default())
    }
}

impl Report for SuggestReport {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{} {}", subject.puzzle, self.checked.status)?;
        for clue in self.lists().into_iter().flatten() {
            write!(out, " {clue}")?;
        }
        writeln!(out)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        let mut rows = self.checked.csv_rows();
        for row in &mut rows {
            row.extend(self.lists().map(|clues| clues.join(" ")));
        }
        rows
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.checked.write_text(subject, out)?;
        match self.suggested.redundant.as_deref() {
            Some([]) => writeln!(out, "Uniqueness needs every clue.")?,
            Some(clues) => writeln!(
                out,
                "It stays unique without any one of: {}",
                clues.join(" ")
            )?,
            None => {}
        }
        match self.suggested.completing.as_deref() {
            Some([]) => writeln!(out, "No single clue would make it unique."),
            Some(clues) => writeln!(
                out,
                "It becomes unique with any one of: {}",
                clues.join(" ")
            ),
            None => Ok(()),
        }
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.write_text(subject, out)
    }

    fn error(&self) -> Option<String> {
        match &self.halt {
            Some(halt) => Some(format!("no clues are suggested: {halt}; raise --budget")),
            None => self.checked.error(),
        }
    }
}
