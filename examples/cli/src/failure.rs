//! How a command fails, and how the user hears of it.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use latin_puzzles::{GenerateError, Halt};

use crate::terminal::tell;

const WORK_FAILED: u8 = 1;
const WRONG_CALL: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The call asks for something that can't be.
    #[error("{0}")]
    Usage(String),
    /// The call was right, but the work could not be done.
    #[error("{0}")]
    Work(String),
    /// Some puzzles were bad, and each has been reported.
    #[error("some puzzles were bad")]
    Reported,
    /// A flag did not suit some puzzles, and each has been reported.
    #[error("a flag did not suit some puzzles")]
    ReportedUsage,
    #[error("writing the output failed: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub(crate) fn work(cause: impl Display) -> Self {
        Self::Work(cause.to_string())
    }

    /// For a command that made only some of its puzzles.
    pub(crate) fn shortfall(made: usize, wanted: usize, cause: &GenerateError) -> Self {
        let remedy = match cause {
            GenerateError::Halted(Halt::OutOfBudget) => {
                "; such puzzles are rare or impossible, so ask for others or raise --budget"
            }
            _ => "",
        };
        Self::Work(format!("made {made} of {wanted}: {cause}{remedy}"))
    }

    /// Tells the user, unless that has been done, and gives the exit status.
    pub(crate) fn report(&self) -> ExitCode {
        match self {
            // The reader has all that it wants, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Reported => WORK_FAILED.into(),
            Self::ReportedUsage => WRONG_CALL.into(),
            Self::Work(_) | Self::Output(_) => {
                tell(format_args!("error: {self}"));
                WORK_FAILED.into()
            }
            Self::Usage(_) => {
                tell(format_args!("error: {self}"));
                WRONG_CALL.into()
            }
        }
    }
}
