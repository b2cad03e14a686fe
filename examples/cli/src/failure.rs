//! How a run goes wrong, and how the user hears of it.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use latin_puzzles::{GenerateError, Halt};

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

    /// For a run that made only some of its puzzles.
    pub(crate) fn shortfall(made: usize, wanted: usize, cause: &GenerateError) -> Self {
        let remedy = match cause {
            GenerateError::Halted(Halt::OutOfBudget) => {
                "; such puzzles are rare or impossible, so ask for others or raise --budget"
            }
            _ => "",
        };
        Self::Work(format!("made {made} of {wanted}: {cause}{remedy}"))
    }

    pub(crate) fn report(&self) -> ExitCode {
        match self {
            Self::Output(fault) if fault.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Reported | Self::ReportedUsage => {}
            _ => tell(format_args!("error: {self}")),
        }
        ExitCode::from(if matches!(self, Self::Usage(_) | Self::ReportedUsage) {
            2
        } else {
            1
        })
    }
}

/// Writes one line to standard error. If that is closed, there is nobody left to tell.
pub(crate) fn tell(message: impl Display) {
    let _ = io::stderr().write_all((harmless(&message.to_string()) + "\n").as_bytes());
}

/// `text` without anything that a terminal would obey.
pub(crate) fn harmless(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
