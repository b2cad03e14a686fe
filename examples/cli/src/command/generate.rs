//! `latin generate`.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;
use latin_core::{Alphabet, Distinct, GenerateError, Generated, Grid};
use serde::Serialize;

use super::stream;
use crate::failure::Failure;
use crate::flags::{Made, Making, Shortfall};
use crate::progress;
use crate::report::{Format, Report, Subject, as_text};
use crate::shared::{AnyPuzzle, Kind};

#[derive(Args, Debug)]
pub(crate) struct Generate {
    /// sudoku, futoshiki or kids
    kind: Kind,

    /// easy, medium, hard or expert; for kids, 1 to 5 [default: the first]
    #[arg(long)]
    level: Option<String>,

    #[command(flatten)]
    making: Making,

    /// How to write the puzzles
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Fresh<'a> {
    level: String,
    #[serde(serialize_with = "as_text")]
    solution: &'a Grid,
    /// Text, since JavaScript's numbers can't hold every seed.
    #[serde(serialize_with = "as_text")]
    seed: u64,
    index: u64,
}

impl Generate {
    pub(super) fn run(self) -> Result<(), Failure> {
        let generator = self
            .making
            .order(self.kind, self.level.clone())
            .generator()?;
        let (seed, count) = (
            stream::seed(self.making.seed)?,
            self.making.count.unwrap_or(1),
        );
        if self.making.distinct {
            self.print(
                Distinct::new(stream::puzzles(&self.making, generator, seed, usize::MAX)),
                count,
            )
        } else {
            self.print(stream::puzzles(&self.making, generator, seed, count), count)
        }
    }

    fn print(&self, mut stream: impl Iterator<Item = Made>, count: usize) -> Result<(), Failure> {
        let (mut out, mut text) = (BufWriter::new(io::stdout().lock()), Vec::new());
        let (bar, is_watched) = (
            progress::bar_beside_output(Some(count as u64)),
            io::stdout().is_terminal(),
        );
        self.format
            .write_header(&["level", "solution", "seed", "index"], &mut out)?;
        for done in 0..count {
            let made = stream.next().unwrap_or(Err(GenerateError::Exhausted));
            let made = made.map_err(|cause| {
                Failure::work(Shortfall {
                    made: done,
                    wanted: count,
                    cause,
                })
            })?;
            text.clear();
            let subject = Subject {
                puzzle: made.puzzle(),
                alphabet: Alphabet::Standard,
            };
            self.format.write(subject, &Fresh::of(&made), &mut text)?;
            out.write_all(&text)?;
            if is_watched {
                out.flush()?;
            }
            bar.inc(1);
        }
        Ok(out.flush()?)
    }
}

impl<'a> Fresh<'a> {
    fn of(made: &'a Generated<AnyPuzzle>) -> Self {
        Self {
            level: made.level().to_string(),
            solution: made.answer(),
            seed: made.seed().unwrap_or_default(),
            index: made.index().unwrap_or_default(),
        }
    }
}

impl Report for Fresh<'_> {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", subject.puzzle)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        vec![vec![
            self.level.clone(),
            self.solution.to_string(),
            self.seed.to_string(),
            self.index.to_string(),
        ]]
    }

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(
            out,
            "# level {}, seed {}, index {}",
            self.level, self.seed, self.index
        )?;
        subject.draw(out)
    }
}
