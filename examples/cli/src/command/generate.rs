//! `latin generate`.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;
use latin_puzzles::latin_core::Distinct;
use latin_puzzles::report::Made;
use latin_puzzles::{Alphabet, GenerateError, Kind};

use super::stream::{self, Outcome};
use crate::failure::Failure;
use crate::flags::Making;
use crate::progress;
use crate::report::{Format, Report, Subject};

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

impl Generate {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut request = self.making.request(self.kind);
        request.level.clone_from(&self.level);
        let generator = request.generator().map_err(Failure::usage)?;
        let generator = generator.with_budget(self.making.limit.for_generating());

        let seed = stream::seed(self.making.seed)?;
        let count = self.making.count.unwrap_or(1);
        let indices = self.making.start..=u64::MAX;
        if self.making.distinct {
            self.print(
                Distinct::new(stream::puzzles(generator, seed, indices)),
                count,
            )
        } else {
            self.print(stream::puzzles(generator, seed, indices.take(count)), count)
        }
    }

    fn print(
        &self,
        mut stream: impl Iterator<Item = Outcome>,
        count: usize,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let is_watched = io::stdout().is_terminal();
        let bar = progress::bar_beside_output(Some(count as u64));
        self.format
            .write_header(&["level", "solution", "seed", "index"], &mut out)?;

        let mut text = Vec::new();
        for done in 0..count {
            let outcome = stream.next().unwrap_or(Err(GenerateError::Exhausted));
            let made = outcome.map_err(|cause| Failure::shortfall(done, count, &cause))?;
            let subject = Subject {
                puzzle: made.puzzle(),
                alphabet: Alphabet::Standard,
            };
            text.clear();
            self.format.write(subject, &Made::of(&made), &mut text)?;
            out.write_all(&text)?;
            if is_watched {
                out.flush()?;
            }
            bar.inc(1);
        }
        Ok(out.flush()?)
    }
}

impl Report for Made {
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
