//! `latin generate`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::RangeInclusive;

use clap::Args;
use latin_puzzles::latin_core::Distinct;
use latin_puzzles::report::Made;
use latin_puzzles::{Alphabet, AnyPuzzle, GenerateError, Generated, Kind, Ranges};

use crate::failure::Failure;
use crate::flags::RequestFlags;
use crate::output::{Format, Report, Subject};
use crate::progress;
use crate::seed::{self, NewPuzzle};

#[derive(Args, Debug)]
pub(crate) struct GenerateCommand {
    /// sudoku, futoshiki or kids
    kind: Kind,

    /// easy, medium, hard, expert or beyond; for kids, 1 to 5 [default: the first, or any with --rating or --effort]
    #[arg(long)]
    level: Option<String>,

    /// Make classic 9x9 Sudoku with an Explainer rating in this range, such as 7.0-7.5, or of just this one
    #[arg(long, value_name = "LOW-HIGH", value_parser = read_range)]
    rating: Option<RangeInclusive<f64>>,

    /// Make puzzles with an effort in this range, such as 2.5-3
    #[arg(long, value_name = "LOW-HIGH", value_parser = read_range)]
    effort: Option<RangeInclusive<f64>>,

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
        let generator = request
            .generator_in_ranges(&self.ranges())
            .map_err(Failure::usage)?;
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

    fn ranges(&self) -> Ranges {
        let mut ranges = Ranges::default();
        ranges.rating.clone_from(&self.rating);
        ranges.effort.clone_from(&self.effort);
        ranges
    }

    fn csv_columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["level", "solution", "seed", "index"];
        if self.rating.is_some() {
            columns.push("rating");
        }
        if self.effort.is_some() {
            columns.push("effort");
        }
        columns
    }

    fn report(&self, made: &Generated<AnyPuzzle>) -> Result<Made, Failure> {
        let budget = self.request.budget.for_generating();
        let report = Made::of(made).with_measures(made.puzzle(), &self.ranges(), &budget);
        report.map_err(Failure::work)
    }

    fn print(
        &self,
        mut stream: impl Iterator<Item = NewPuzzle>,
        count: usize,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let is_terminal = io::stdout().is_terminal();
        let bar = progress::bar_beside_output(Some(count as u64));
        self.format.write_header(&self.csv_columns(), &mut out)?;

        let mut text = Vec::new();
        for done in 0..count {
            let next = stream.next().unwrap_or(Err(GenerateError::Exhausted));
            let made = next.map_err(|cause| Failure::shortfall(done, count, &cause))?;
            let subject = Subject {
                puzzle: made.puzzle(),
                alphabet: Alphabet::Standard,
            };

            text.clear();
            self.format
                .write(subject, &self.report(&made)?, &mut text)?;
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

/// Reads `7.0-7.5`, or `7.2` for a range of one number.
fn read_range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) => Ok(low..=high),
        _ => Err("write two numbers with a hyphen between them, such as 7.0-7.5"),
    }
}

impl Report for Made {
    fn write_line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", subject.puzzle)
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        let mut row = vec![
            self.level.clone(),
            self.solution.to_string(),
            self.seed.to_string(),
            self.index.to_string(),
        ];
        for measure in [self.rating, self.effort].into_iter().flatten() {
            row.push(measure.to_string());
        }
        vec![row]
    }

    fn write_text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "# level {}, ", self.level)?;
        if let Some(rating) = self.rating {
            write!(out, "rating {rating:.1}, ")?;
        }
        if let Some(effort) = self.effort {
            write!(out, "effort {effort:.2}, ")?;
        }
        writeln!(out, "seed {}, index {}", self.seed, self.index)?;
        subject.draw(out)
    }
}
