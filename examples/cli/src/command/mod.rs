//! The commands, one a module.

mod check;
mod convert;
mod explain;
mod find;
mod generate;
mod grade;
mod hint;
mod making;
mod pack;
mod paging;
mod solve;
mod solving;
mod steps;
mod techniques;

use clap::Subcommand;

use crate::batch::Batch;
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Make new puzzles of an exact level
    Generate(generate::Generate),
    /// Give the answer
    Solve(With<solve::Solve>),
    /// Tell whether the clues are valid and the answer unique
    Check(With<check::Check>),
    /// Give the level, and the techniques that it takes
    Grade(With<grade::Grade>),
    /// Explain the whole solve, easiest step first
    Steps(With<steps::Steps>),
    /// Name mistakes, or else the steps up to the next filled cell
    Hint(With<hint::Hint>),
    /// List every instance of one technique in a position
    Find(With<find::Find>),
    /// Write the same puzzles in another format
    Convert(Batch),
    /// Print puzzles and their answers as a PDF
    Pack(Box<pack::Pack>),
    /// List each technique with its level
    Techniques(techniques::Techniques),
}

/// A task with the puzzles to run it on.
#[derive(Debug, clap::Args)]
pub(crate) struct With<T: clap::Args> {
    #[command(flatten)]
    task: T,
    #[command(flatten)]
    batch: Batch,
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Generate(generate) => generate.run(),
            Self::Solve(With { task, batch }) => batch.run(task),
            Self::Check(With { task, batch }) => {
                let task = task.for_format(batch.format);
                batch.run(task)
            }
            Self::Grade(With { task, batch }) => {
                let task = task.for_format(batch.format);
                batch.run(task)
            }
            Self::Steps(With { task, batch }) => batch.run(task),
            Self::Hint(With { task, batch }) => batch.run(task),
            Self::Find(With { task, batch }) => batch.run(task),
            Self::Convert(batch) => batch.run(convert::Convert),
            Self::Pack(pack) => pack.run(),
            Self::Techniques(techniques) => techniques.run(),
        }
    }
}
