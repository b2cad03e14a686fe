//! What a command does with one puzzle.

use std::error::Error;

use latin_puzzles::{AnyPuzzle, Record};

use crate::output::{Format, Report};

/// Why a task has nothing to report of a puzzle. A [`Failure::Usage`](crate::failure::Failure::Usage) in here
/// blames the call and not the puzzle.
pub(crate) type TaskError = Box<dyn Error>;

/// A command that treats each puzzle of its input by itself. A [`Batch`](crate::batch::Batch) runs it.
pub(crate) trait Task: Send + Sync + 'static {
    type Report: Report;

    /// The CSV columns that follow kind, size and puzzle.
    fn csv_columns(&self) -> Vec<&'static str>;

    /// Works on one puzzle. It is told the `format`, so that it can skip what would not be shown.
    fn run(&self, record: &Record<AnyPuzzle>, format: Format) -> Result<Self::Report, TaskError>;
}
