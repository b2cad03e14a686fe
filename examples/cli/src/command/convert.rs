//! `latin convert`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::{AnyPuzzle, Figure, Position, Record};
use serde::Serialize;

use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
pub(crate) struct ConvertCommand {
    /// Give a link at which each Sudoku can be played on f-puzzles.com
    #[arg(long)]
    link: bool,
}

#[derive(Serialize)]
pub(crate) struct Converted {
    /// The entries and pencil marks that came with a puzzle. Only JSON and SVG can keep them.
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

impl Task for ConvertCommand {
    type Report = Converted;

    fn csv_columns(&self) -> Vec<&'static str> {
        Vec::from_iter(self.link.then_some("link"))
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Converted, TaskError> {
        let mut link = None;
        if self.link {
            let of_sudoku = record.puzzle().to_f_puzzles_link();
            link = Some(of_sudoku.ok_or("only a Sudoku can be played on f-puzzles")?);
        }
        Ok(Converted {
            position: record.position().cloned(),
            link,
        })
    }
}

impl Report for Converted {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        match &self.link {
            Some(link) => writeln!(out, "{link}"),
            None => writeln!(out, "{}", subject.puzzle),
        }
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![Vec::from_iter(self.link.clone())]
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        match &self.link {
            Some(link) => writeln!(out, "{link}"),
            None => subject.draw(out),
        }
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        let Some(position) = &self.position else {
            return vec![subject.figure(None)];
        };
        let figure = subject.figure(Some(position.entries()));
        vec![figure.with_marks(position)]
    }
}
