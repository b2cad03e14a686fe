//! `latin convert`.

use std::io::{self, Write};

use latin_core::{Figure, Position, Printable, Record};
use serde::Serialize;

use crate::batch::{Fault, Task};
use crate::report::{Report, Subject};
use crate::shared::AnyPuzzle;

pub(super) struct Convert;

#[derive(Serialize)]
pub(super) struct Converted {
    #[serde(flatten)]
    position: Option<Position>,
}

impl Task for Convert {
    type Report = Converted;

    fn columns(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Converted, Fault> {
        Ok(Converted {
            position: record.position().cloned(),
        })
    }
}

impl Report for Converted {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", subject.puzzle)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        vec![Vec::new()]
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        vec![match &self.position {
            Some(position) => subject
                .puzzle
                .figure(Some(position.entries()))
                .with_marks(position),
            None => subject.puzzle.figure(None),
        }]
    }
}
