//! What a command says of one puzzle, in each format.

use std::io;

use latin_puzzles::{AnyPuzzle, Figure};
use serde::Serialize;

use super::subject::Subject;

/// A command's result, with one method for each format. Its serialised fields are what it adds to a JSON record.
pub(crate) trait Report: Serialize {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()>;

    /// The fields that follow kind, size and puzzle, for each row.
    fn csv_rows(&self) -> Vec<Vec<String>>;

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.write_grid(subject, out)
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        vec![subject.figure(None)]
    }

    /// The puzzle that is written in place of the one that was read, if the command changed it.
    fn changed_puzzle(&self) -> Option<&AnyPuzzle> {
        None
    }

    /// What the user should know of the result, although it is no failure.
    fn note(&self) -> Option<String> {
        None
    }

    /// What makes the command fail, although there is something to report.
    fn error(&self) -> Option<String> {
        None
    }
}
