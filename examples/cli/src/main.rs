//! The `latin` command.
//!
//! Each module of [`command`] turns its flags into calls of `latin_puzzles`. Most commands are a [`task::Task`], which
//! a [`batch::Batch`] runs on every puzzle of the input, on all threads, and writes as an [`output::Report`].

mod batch;
mod command;
mod failure;
mod flags;
mod input;
mod json_lines;
mod output;
mod parallel;
mod pipe;
mod printing;
mod progress;
mod save;
mod seed;
mod task;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::command::Command;
use crate::failure::Failure;
use crate::terminal::sanitise;

/// Generate, solve, explain, grade and print Sudoku, Futoshiki and children's grids
#[derive(Debug, Parser)]
#[command(name = "latin", version)]
#[command(
    after_help = "Exit status: 0 on success, 1 if a puzzle was bad or could not be made, 2 for a wrong call."
)]
struct Call {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use. It never changes the output [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Call {
    /// Reads the arguments, or exits with clap's message.
    fn from_arguments() -> Self {
        let error = match Self::try_parse() {
            Ok(call) => return call,
            Err(error) => error,
        };
        // The message quotes the arguments, which must not reach a terminal as escape codes. Parsing a sanitised
        // copy of them gives the same message in a safe form.
        let arguments: Vec<String> = std::env::args_os()
            .map(|argument| argument.to_string_lossy().into())
            .collect();
        if arguments.iter().any(|it| it.contains(char::is_control))
            && let Err(safe_error) = Self::try_parse_from(arguments.iter().map(|it| sanitise(it)))
        {
            safe_error.exit();
        }
        error.exit()
    }

    fn run(self) -> Result<(), Failure> {
        let mut pool = rayon::ThreadPoolBuilder::new();
        if let Some(threads) = self.threads {
            pool = pool.num_threads(threads.into());
        }
        pool.build_global().map_err(Failure::work)?;
        self.command.run(Self::command)
    }
}

fn main() -> ExitCode {
    match Call::from_arguments().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Call::command().debug_assert();
    }
}
