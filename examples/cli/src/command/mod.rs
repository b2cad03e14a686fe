//! The commands, one a module.

mod book;
mod catalogue;
mod check;
mod convert;
mod draw;
mod entries;
mod evaluate;
mod find;
mod generate;
mod grade;
mod hint;
mod lesson;
mod level;
mod pack;
mod solutions;
mod solve;
mod steps;
mod suggest;
mod techniques;
mod verify;

use std::io::{self, Write};

use clap::Subcommand;
use clap_complete::Shell;

use crate::batch::Batch;
use crate::failure::Failure;

/// The end of a command's help: each call on a line of its own.
macro_rules! examples {
    ($($call:literal),*) => { concat!("Examples:", $("\n  latin ", $call),*) };
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Make new puzzles of an exact level
    #[command(after_help = examples!(
        "generate sudoku --level hard --count 10 --seed 1 --format line",
        "generate sudoku --technique x-wing",
        "generate sudoku --level hard --clues 23",
        "generate sudoku --rating 7.0-7.5 --count 10",
        "generate sudoku --variant killer --level medium",
        "generate futoshiki --size 7 --level expert --pen"
    ))]
    Generate(generate::GenerateCommand),
    /// Give the answer
    #[command(after_help = examples!(
        "solve puzzles.txt --format line",
        "solve ..212..41..334..",
        "solve draft.txt --all --limit 10"
    ))]
    Solve(WithBatch<solve::SolveCommand>),
    /// Tell whether the clues are valid and the answer unique
    #[command(after_help = examples!("check puzzle.sdk", "check draft.txt --suggest"))]
    Check(WithBatch<check::CheckCommand>),
    /// Give the level, and the techniques that it takes
    #[command(after_help = examples!(
        "grade puzzles.txt --effort --format csv",
        "grade puzzles.txt --scale explainer --format line"
    ))]
    Grade(WithBatch<grade::GradeCommand>),
    /// Explain the whole solve, easiest step first, from any entries and pencil marks in the input
    #[command(after_help = examples!(
        "steps puzzle.txt",
        "steps puzzle.txt --language de",
        "steps puzzle.txt --format svg",
        "steps puzzles.txt --states --format json"
    ))]
    Steps(WithBatch<steps::StepsCommand>),
    /// Name mistakes, or else the steps up to the next filled cell
    #[command(after_help = examples!("hint ..212..41..334.. --entries 4.212..41..334.."))]
    Hint(WithBatch<hint::HintCommand>),
    /// List every instance of one technique in a position
    #[command(after_help = examples!("find --technique xy-chain position.txt"))]
    Find(WithBatch<find::FindCommand>),
    /// Tell whether each proposed move is wrong, deduced or a lucky guess
    #[command(after_help = concat!(
        "A record, of which each line holds one:\n",
        r#"  {"puzzle": "..212..41..334..", "place": [{"cell": "r1c1", "value": 4}]}"#,
        "\nIt may also have `remove`, `entries`, `marks` and `because`, as a step of `latin steps --states` has.\n\n",
        examples!("verify moves.jsonl --format json")
    ))]
    Verify(verify::VerifyCommand),
    /// Write puzzles in another format, or in a minimal, canonical or shuffled form
    #[command(after_help = examples!(
        "convert saved.opensudoku --format line",
        "convert killer.txt --link",
        "convert bank.txt --canonical --format line",
        "convert puzzle.txt --shuffle --seed 20270101"
    ))]
    Convert(WithBatch<convert::ConvertCommand>),
    /// Print puzzles and their answers as a PDF
    #[command(after_help = examples!(
        "pack sudoku --level easy,medium,hard --count 12 --rules -o pack.pdf",
        "pack --preset care-home -o large.pdf",
        "pack kids --level 2 --sheets 30 --name-date -o class.pdf",
        "pack --from puzzles.txt --walkthroughs -o solves.pdf"
    ))]
    Pack(Box<pack::PackCommand>),
    /// Print a whole book, with front matter and chapters, as a TOML file describes it
    #[command(after_help = concat!(
        "A book file:\n",
        "  title = \"Evening Grids\"\n",
        "  author = \"Sample Press\"\n",
        "  seed = 1\n\n",
        "  [[chapter]]\n",
        "  title = \"Warming up\"\n",
        "  kind = \"sudoku\"\n",
        "  level = \"easy\"\n",
        "  count = 40\n\n",
        examples!(
            "book book.toml --save volume-1.txt -o volume-1.pdf",
            "book book.toml --seed 2 --exclude volume-1.txt -o volume-2.pdf"
        )
    ))]
    Book(Box<book::BookCommand>),
    /// Print a lesson on one technique: its rule, a worked position, exercises and their answers
    #[command(after_help = examples!(
        "lesson --technique x-wing -o x-wing.pdf",
        "lesson futoshiki --technique sign-run --count 6 --name-date -o runs.pdf"
    ))]
    Lesson(Box<lesson::LessonCommand>),
    /// Save each puzzle as a cropped picture, for a newsletter or a layout program
    #[command(after_help = examples!(
        "draw puzzles.txt --as png --answers --out-dir pictures",
        "draw puzzles.txt --as svg --width 80mm --black --out-dir pictures"
    ))]
    Draw(draw::DrawCommand),
    /// Tell how well each difficulty metric predicts a column of times or labels
    #[command(after_help = examples!(
        "evaluate times.csv --against seconds --scale standard --scale explainer --plots plots",
        "evaluate times.csv --against seconds --metric my_score --compare effort,my_score",
        "evaluate times.csv --against seconds --group-by-year date --fit effort,givens --wide all.csv"
    ))]
    Evaluate(evaluate::EvaluateCommand),
    /// List each technique with its level
    #[command(after_help = examples!("techniques --kind futoshiki"))]
    Techniques(techniques::TechniquesCommand),
    /// Write the catalogue of messages to translate, or check a translation
    #[command(after_help = examples!(
        "catalogue > nl.ftl",
        "catalogue --check nl.ftl",
        "steps puzzle.txt --language nl.ftl"
    ))]
    Catalogue(catalogue::CatalogueCommand),
    /// Write the completion script for a shell
    #[command(after_help = examples!(
        "completions bash > ~/.local/share/bash-completion/completions/latin"
    ))]
    Completions { shell: Shell },
}

/// A task with the puzzles to run it on.
#[derive(Debug, clap::Args)]
pub(crate) struct WithBatch<T: clap::Args> {
    #[command(flatten)]
    task: T,
    #[command(flatten)]
    batch: Batch,
}

impl Command {
    /// Runs the command. `definition` gives clap's description of the whole program, for the completions.
    pub(crate) fn run(self, definition: fn() -> clap::Command) -> Result<(), Failure> {
        match self {
            Self::Generate(generate) => generate.run(),
            Self::Solve(WithBatch { task, batch }) => match task.listing() {
                Some(listing) => batch.run(listing),
                None => batch.run(task),
            },
            Self::Check(WithBatch { task, batch }) if task.suggest => {
                batch.run(suggest::Suggest(task))
            }
            Self::Check(WithBatch { task, batch }) => batch.run(task),
            Self::Grade(WithBatch { task, batch }) if level::FindLevel::suits(batch.format) => {
                batch.run(level::FindLevel(task))
            }
            Self::Grade(WithBatch { task, batch }) => batch.run(task),
            Self::Steps(WithBatch { task, batch }) => {
                task.check(batch.format)?;
                batch.run(task)
            }
            Self::Hint(WithBatch { task, batch }) => batch.run(task),
            Self::Find(WithBatch { task, batch }) => batch.run(task),
            Self::Verify(verify) => verify.run(),
            Self::Convert(WithBatch { task, batch }) => batch.run(task.seeded()?),
            Self::Pack(pack) => pack.run(),
            Self::Book(book) => book.run(),
            Self::Lesson(lesson) => lesson.run(),
            Self::Draw(draw) => draw.run(),
            Self::Evaluate(evaluate) => evaluate.run(),
            Self::Techniques(techniques) => techniques.run(),
            Self::Catalogue(catalogue) => catalogue.run(),
            Self::Completions { shell } => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut definition(), "latin", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}
