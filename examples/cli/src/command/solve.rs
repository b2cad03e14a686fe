//! `latin solve`.

use std::io;

use clap::{Args, value_parser};
use latin_puzzles::report::Solved;
use latin_puzzles::{AnyPuzzle, Figure, Record};

use super::solutions::ListSolutions;
use crate::flags::BudgetFlag;
use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

/// A puzzle's solutions are all held in memory until they are written.
const MOST_SOLUTIONS: i64 = 1_000_000;

#[derive(Args, Debug)]
pub(crate) struct SolveCommand {
    /// List the solutions of a puzzle that may have several
    #[arg(long)]
    all: bool,

    /// With --all: the most solutions to list for each puzzle
    #[arg(long, value_name = "N", requires = "all", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=MOST_SOLUTIONS))]
    limit: u32,

    #[command(flatten)]
    budget: BudgetFlag,
}

impl SolveCommand {
    /// The task to run instead, if all the solutions were asked for.
    pub(super) fn listing(&self) -> Option<ListSolutions> {
        self.all.then_some(ListSolutions {
            limit: self.limit as usize,
            budget: self.budget,
        })
    }
}

impl Task for SolveCommand {
    type Report = Solved;

    fn csv_columns(&self) -> Vec<&'static str> {
        vec!["solution"]
    }

    fn run(&self, record: &Record<AnyPuzzle>, _: Format) -> Result<Solved, TaskError> {
        Ok(Solved::of(&self.budget.solver_for(record))?)
    }
}

impl Report for Solved {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.write_solution(&self.solution, out)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![vec![self.solution.to_string()]]
    }

    fn write_grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(&self.solution, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        vec![subject.figure(Some(&self.solution))]
    }
}
