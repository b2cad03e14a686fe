//! `latin solve`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Solved;
use latin_puzzles::{Alphabet, AnyPuzzle, Figure, Kind, Record};

use crate::flags::BudgetFlag;
use crate::output::{Format, Report, Subject};
use crate::task::{Task, TaskError};

#[derive(Args, Debug)]
pub(crate) struct SolveCommand {
    #[command(flatten)]
    budget: BudgetFlag,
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
        if subject.alphabet == Alphabet::Standard || subject.puzzle.kind() != Kind::Sudoku {
            return writeln!(out, "{}", self.solution);
        }
        // Only a Sudoku has another alphabet, and the one-line form of a full one is its bare cells.
        let filled = subject.puzzle.with_entries(&self.solution);
        writeln!(out, "{}", filled.in_alphabet(subject.alphabet))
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
