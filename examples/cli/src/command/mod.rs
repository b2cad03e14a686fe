//! The commands, one a module.

mod check;
mod convert;
mod entries;
mod evaluate;
mod explain;
mod find;
mod generate;
mod grade;
mod hint;
mod pack;
mod solve;
mod solving;
mod steps;
mod stream;
mod techniques;

use std::io::{self, Write};

use clap::Subcommand;
use clap_complete::Shell;

use crate::batch::Batch;
use crate::failure::Failure;

macro_rules! examples {
    ($($call:literal),*) => { concat!("Examples:", $("\n  latin ", $call),*) };
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Make new puzzles of an exact level
    #[command(after_help = examples!("generate sudoku --level hard --count 10 --seed 1 --format line", "generate sudoku --technique x-wing", "generate futoshiki --size 7 --level expert --pen"))]
    Generate(generate::Generate),
    /// Give the answer
    #[command(after_help = examples!("solve puzzles.txt --format line", "solve ..212..41..334.."))]
    Solve(With<solve::Solve>),
    /// Tell whether the clues are valid and the answer unique
    #[command(after_help = examples!("check puzzle.sdk"))]
    Check(With<check::Check>),
    /// Give the level, and the techniques that it takes
    #[command(after_help = examples!("grade puzzles.txt --effort --format csv", "grade puzzles.txt --scale explainer --format line"))]
    Grade(With<grade::Grade>),
    /// Explain the whole solve, easiest step first, from any entries and pencil marks in the input
    #[command(after_help = examples!("steps puzzle.txt", "steps puzzle.txt --format svg"))]
    Steps(With<steps::Steps>),
    /// Name mistakes, or else the steps up to the next filled cell
    #[command(after_help = examples!("hint ..212..41..334.. --entries 4.212..41..334.."))]
    Hint(With<hint::Hint>),
    /// List every instance of one technique in a position
    #[command(after_help = examples!("find --technique xy-chain position.txt"))]
    Find(With<find::Find>),
    /// Write the same puzzles in another format
    #[command(after_help = examples!("convert saved.opensudoku --format line"))]
    Convert(Batch),
    /// Print puzzles and their answers as a PDF
    #[command(after_help = examples!("pack sudoku --level easy,medium,hard --count 12 --rules -o pack.pdf", "pack --preset care-home -o large.pdf", "pack --from puzzles.txt --walkthroughs -o lesson.pdf"))]
    Pack(Box<pack::Pack>),
    /// Tell how well each difficulty metric predicts a column of times or labels
    #[command(after_help = examples!("evaluate times.csv --against seconds --scale standard --scale explainer --plots plots"))]
    Evaluate(evaluate::Evaluate),
    /// List each technique with its level
    #[command(after_help = examples!("techniques --kind futoshiki"))]
    Techniques(techniques::Techniques),
    /// Write the completion script for a shell
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/latin"))]
    Completions { shell: Shell },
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
    pub(crate) fn run(self, root: fn() -> clap::Command) -> Result<(), Failure> {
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
            Self::Evaluate(evaluate) => evaluate.run(),
            Self::Techniques(techniques) => techniques.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut root(), "latin", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}
