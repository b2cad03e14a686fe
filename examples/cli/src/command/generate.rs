//! `latin generate`.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;
use latin_puzzles::latin_core::Distinct;
use latin_puzzles::report::Made;
use latin_puzzles::{Alphabet, GenerateError, Kind};

use crate::failure::Failure;
use crate::flags::RequestFlags;
use crate::output::{Format, Report, Subject};
use crate::progress;
use crate::seed::{self, NewPuzzle};

const CSV_COLUMNS: [&str; 4] = ["level", "solution", "seed", "index"];

#[derive(Args, Debug)]
pub(crate) struct GenerateCommand {
    /// sudoku, futoshiki or kids
    kind: Kind,

    /// easy, medium, hard, expert or beyond; for kids, 1 to 5 [default: the first]
    #[arg(long)]
    level: Option<String>,

    #[command(flatten)]
    request: RequestFlags,

    /// How to write the puzzles
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl GenerateCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        let flags = &self.request;
        let mut request = flags.for_kind(self.kind);
        request.level.clone_from(&self.level);
        let generator = request.generator().map_err(Failure::usage)?;
        let generator = generator.with_budget(flags.budget.for_generating());

        let seed = seed::given_or_fresh(flags.seed)?;
        let count = flags.count.unwrap_or(1);
        let indices = flags.start..=u64::MAX;
        if flags.distinct || flags.skip_equivalents {
            let mut distinct = Distinct::new(seed::puzzles(generator, seed, indices));
            if flags.skip_equivalents {
                distinct = distinct.skip_equivalents();
            }
            self.print(distinct, count)
        } else {
            // With no repeats to skip, the threads need not make more than are wanted.
            self.print(seed::puzzles(generator, seed, indices.take(count)), count)
        }
    }

    fn print(
        &self,
        mut stream: impl Iterator<Item = NewPuzzle>,
        count: usize,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let is_terminal = io::stdout().is_terminal();
        let bar = progress::bar_beside_output(Some(count as u64));
        self.format.write_header(&CSV_COLUMNS, &mut out)?;

        let mut text = Vec::new();
        for done in 0..count {
            let next = stream.next().unwrap_or(Err(GenerateError::Exhausted));
            let made = next.map_err(|cause| Failure::shortfall(done, count, &cause))?;
            let subject = Subject {
                puzzle: made.puzzle(),
                alphabet: Alphabet::Standard,
            };

            text.clear();
            self.format.write(subject, &Made::of(&made), &mut text)?;
            out.write_all(&text)?;
            // Someone who is watching should see each puzzle as soon as it is made.
            if is_terminal {
                out.flush()?;
            }
            bar.inc(1);
        }
        Ok(out.flush()?)
    }
}

impl Report for Made {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", subject.puzzle)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        vec![vec![
            self.level.clone(),
            self.solution.to_string(),
            self.seed.to_string(),
            self.index.to_string(),
        ]]
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(
            out,
            "# level {}, seed {}, index {}",
            self.level, self.seed, self.index
        )?;
        subject.draw(out)
    }
}
