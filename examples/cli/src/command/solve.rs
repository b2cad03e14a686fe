//! `latin solve`.

use std::io::{self, Write};

use clap::Args;
use latin_core::{Alphabet, Figure, Grid, Printable, Record};
use serde::Serialize;

use crate::batch::{Fault, Task};
use crate::flags::Limit;
use crate::report::{Report, Subject, as_text};
use crate::shared::AnyPuzzle;

#[derive(Args, Debug)]
pub(crate) struct Solve {
    #[command(flatten)]
    limit: Limit,
}

#[derive(Serialize)]
pub(crate) struct Solved {
    #[serde(serialize_with = "as_text")]
    solution: Grid,
}

impl Task for Solve {
    type Report = Solved;

    fn columns(&self) -> Vec<&'static str> {
        vec!["solution"]
    }

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Solved, Fault> {
        Ok(Solved {
            solution: self.limit.solver(record.puzzle()).solve()?,
        })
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
        Subject {
            puzzle: &subject.puzzle.with_entries(&self.solution),
            ..subject
        }
        .draw(out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        vec![subject.puzzle.figure(Some(&self.solution))]
    }
}
