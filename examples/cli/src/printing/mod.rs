//! What the commands that print have in common.

mod book_file;
mod destination;
mod hooks;
mod own_puzzles;

use latin_puzzles::pack::PrintError;
use latin_puzzles::render_pdf::PackError;

pub(crate) use book_file::BookFile;
pub(crate) use destination::Destination;
pub(crate) use hooks::{ParallelHooks, make_pack};
pub(crate) use own_puzzles::{OwnPuzzles, read_exclusions, record_of};

use crate::failure::Failure;
use crate::terminal::tell;

/// Every error in printing is the call's fault, but for a bad puzzle or a failure to write.
pub(crate) fn print_failure(error: impl Into<PrintError>) -> Failure {
    match error.into() {
        error @ PrintError::Pack(PackError::Puzzle { .. } | PackError::Write(_)) => {
            Failure::work(error)
        }
        error => Failure::usage(error),
    }
}

pub(crate) fn warn_of_unused_words(words: &[String]) {
    for word in words {
        tell(format_args!(
            "warning: these pages never print {word:?} by itself, so it was not replaced"
        ));
    }
}
