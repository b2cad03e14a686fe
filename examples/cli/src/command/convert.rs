//! `latin convert`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::{
    AnyPuzzle, Clue, Figure, GridError, Position, Record, Transform, TransformError,
};
use serde::Serialize;

use crate::failure::Failure;
use crate::flags::BudgetFlag;
use crate::output::{Format, Report, Subject};
use crate::seed;
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct ConvertCommand {
    /// Give a link at which each Sudoku can be played on f-puzzles.com
    #[arg(long)]
    link: bool,

    /// Take away clues until uniqueness needs each one. The puzzle may get harder
    #[arg(long)]
    minimise: bool,

    /// Give the least of the equivalent puzzles, which is the same for all of them
    #[arg(long)]
    canonical: bool,

    /// Give a random equivalent puzzle, of the same level
    #[arg(long)]
    shuffle: bool,

    /// With --shuffle: the same seed gives the same puzzle in every release [default: a fresh one, which is reported]
    #[arg(long, value_name = "N", requires = "shuffle")]
    seed: Option<u64>,

    #[command(flatten)]
    budget: BudgetFlag,
}

impl ConvertCommand {
    /// The same command, with a seed if it needs one.
    pub(super) fn seeded(mut self) -> Result<Self, Failure> {
        if self.shuffle {
            self.seed = Some(seed::given_or_fresh(self.seed)?);
        }
        Ok(self)
    }
}

#[derive(Serialize)]
pub(crate) struct Converted {
    #[serde(skip)]
    puzzle: AnyPuzzle,
    /// The entries and pencil marks that came with a puzzle. Only JSON and SVG can keep them.
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

impl Task for ConvertCommand {
    type Report = Converted;

    fn csv_columns(&self) -> Vec<&'static str> {
        Vec::from_iter(self.link.then_some("link"))
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Converted, TaskError> {
        let mut converted = Converted {
            puzzle: record.puzzle().clone(),
            position: record.position().cloned(),
            link: None,
        };
        if self.minimise {
            let removable = self.budget.solver_for(record).clues_to_minimise()?;
            converted.take_away(&removable)?;
        }
        if self.canonical {
            converted.apply(&converted.puzzle.canonical_transform()?)?;
        }
        if let Some(seed) = self.seed {
            converted.apply(&converted.puzzle.seeded_transform(seed))?;
        }
        if self.link {
            let of_sudoku = converted.puzzle.to_f_puzzles_link();
            converted.link = Some(of_sudoku.ok_or("only a Sudoku can be played on f-puzzles")?);
        }
        Ok(converted)
    }
}

impl Converted {
    /// A position repeats the givens, so it has to lose them too, or they would pass for the player's entries.
    fn take_away(&mut self, clues: &[Clue]) -> Result<(), GridError> {
        self.puzzle = self.puzzle.without(clues);
        if let Some(position) = &mut self.position {
            for clue in clues {
                if let Clue::Given(given) = clue {
                    position.set(given.cell(), None)?;
                }
            }
        }
        Ok(())
    }

    fn apply(&mut self, transform: &Transform) -> Result<(), TransformError> {
        self.puzzle = self.puzzle.transformed(transform)?;
        if let Some(position) = &mut self.position {
            *position = transform.position(position)?;
        }
        Ok(())
    }
}

impl Report for Converted {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        match &self.link {
            Some(link) => writeln!(out, "{link}"),
            None => writeln!(out, "{}", subject.puzzle),
        }
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![Vec::from_iter(self.link.clone())]
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        match &self.link {
            Some(link) => writeln!(out, "{link}"),
            None => subject.draw(out),
        }
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        let Some(position) = &self.position else {
            return vec![subject.figure(None)];
        };
        let figure = subject.figure(Some(position.entries()));
        vec![figure.with_marks(position)]
    }

    fn changed_puzzle(&self) -> Option<&AnyPuzzle> {
        Some(&self.puzzle)
    }
}
