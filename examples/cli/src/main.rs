//! The `latin` command.

mod batch;
mod command;
mod failure;
mod flags;
mod input;
mod parallel;
mod progress;
mod report;
mod save;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::command::Command;
use crate::failure::{Failure, harmless};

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
    fn run(self) -> Result<(), Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        pool.build_global().map_err(Failure::work)?;
        self.command.run(Self::command)
    }
}

fn main() -> ExitCode {
    let call = Call::try_parse().unwrap_or_else(|fault| {
        // The message quotes the arguments, which must not reach a terminal as escape codes.
        let arguments = std::env::args_os().map(|argument| harmless(&argument.to_string_lossy()));
        Call::try_parse_from(arguments)
            .err()
            .unwrap_or(fault)
            .exit()
    });
    call.run()
        .map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Call::command().debug_assert();
    }
}
