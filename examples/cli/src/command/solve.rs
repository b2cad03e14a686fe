//! `latin solve`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::report::Solved;
use latin_puzzles::{Alphabet, AnyPuzzle, Figure, Record};

use crate::batch::{Fault, Task};
use crate::flags::Limit;
use crate::report::{Report, Subject};

#[derive(Args, Debug)]
pub(crate) struct Solve {
    #[command(flatten)]
    limit: Limit,
}

impl Task for Solve {
    type Report = Solved;

    fn columns(&self) -> Vec<&'static str> {
        vec!["solution"]
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Solved, Fault> {
        Ok(Solved::of(&self.limit.solver(record))?)
    }
}

impl Report for Solved {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        match subject.alphabet {
            Alphabet::Standard => writeln!(out, "{}", self.solution),
            alphabet => {
                writeln!(
                    out,
                    "{}",
                    subject
                        .puzzle
                        .with_entries(&self.solution)
                        .in_alphabet(alphabet)
                )
            }
        }
    }

    fn rows(&self) -> Vec<Vec<String>> {
        vec![vec![self.solution.to_string()]]
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw_with(&self.solution, out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        vec![subject.figure(Some(&self.solution))]
    }
}
