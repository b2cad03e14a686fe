//! `latin convert`.

use std::io::{self, Write};

use latin_puzzles::{AnyPuzzle, Figure, Position, Record};
use serde::Serialize;

use crate::batch::{Fault, Task};
use crate::report::{Report, Subject};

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
        let figure = match &self.position {
            Some(position) => subject
                .figure(Some(position.entries()))
                .with_marks(position),
            None => subject.figure(None),
        };
        vec![figure]
    }
}
