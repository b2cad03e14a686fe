//! New puzzles, made on all cores.

use std::iter;

use latin_puzzles::latin_core::Distinct;
use latin_puzzles::report::Made;
use latin_puzzles::{AnyGenerator, AnyPuzzle, Budget, GenerateError, Generated, Ranges, Request};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::failure::Failure;
use crate::json;
use crate::parallel::{OnFailure, Workers};
use crate::record::Record;
use crate::settings::budget_of;
use crate::watch::Watch;

/// The most puzzles that are made at once, so that a huge count takes its memory only as it goes.
const LARGEST_BLOCK: usize = 1 << 14;

/// The arguments of `generate` that are not those of a [`Request`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    count: usize,
    seed: u64,
    start: u64,
    rating: Option<(f64, f64)>,
    effort: Option<(f64, f64)>,
    distinct: bool,
    skip_equivalents: bool,
    budget: Option<u64>,
    threads: Option<usize>,
}

/// The puzzles that were made, each with its [`Made`] in JSON, and why there are no more if they are too few.
type Outcome = (Vec<(Record, String)>, Option<String>);

#[pyfunction]
pub(crate) fn generate(py: Python<'_>, request: &str, arguments: &str) -> PyResult<Outcome> {
    let request: Request = json::read(request)?;
    let arguments: Arguments = json::read(arguments)?;
    Watch::over(py, |watch| arguments.generate(&request, watch))
}

impl Arguments {
    fn generate(&self, request: &Request, watch: &Watch) -> Result<Outcome, Failure> {
        let mut ranges = Ranges::default();
        ranges.rating = self.rating.map(|(low, high)| low..=high);
        ranges.effort = self.effort.map(|(low, high)| low..=high);
        let budget = watch.guard(budget_of(self.budget, Budget::for_generating()));
        let generator = request
            .generator_in_ranges(&ranges)
            .map_err(Failure::refused)?;
        let generator = generator.with_budget(budget.clone());

        let workers = Workers::new(self.threads, watch)?;
        let (puzzles, shortfall) = self.make(&generator, &workers, watch);
        let reports = workers.map(&puzzles, OnFailure::Stop, |made| {
            json::write(&Made::of(made).with_measures(made.puzzle(), &ranges, &budget)?)
        });

        let mut records = Vec::new();
        for (made, report) in puzzles.into_iter().zip(reports) {
            let record = latin_puzzles::Record::new(made.into_puzzle());
            records.push((Record(record), report?));
        }
        let cause = shortfall.map(|error| Failure::from(error).to_string());
        Ok((records, cause))
    }

    fn make(
        &self,
        generator: &AnyGenerator,
        workers: &Workers<'_>,
        watch: &Watch,
    ) -> (Vec<Generated<AnyPuzzle>>, Option<GenerateError>) {
        let all = self.stream(generator, workers);
        let mut stream: Box<dyn Iterator<Item = _>> = if self.skip_equivalents {
            Box::new(Distinct::new(all).skip_equivalents())
        } else if self.distinct {
            Box::new(Distinct::new(all))
        } else {
            Box::new(all)
        };

        let mut puzzles = Vec::new();
        while puzzles.len() < self.count && !watch.is_interrupted() {
            match stream.next().unwrap_or(Err(GenerateError::Exhausted)) {
                Ok(made) => puzzles.push(made),
                Err(cause) => return (puzzles, Some(cause)),
            }
        }
        (puzzles, None)
    }

    /// The seed's puzzles in order. They are made in blocks up to the count, and then a few at a time, to take the
    /// place of repeats.
    fn stream(
        &self,
        generator: &AnyGenerator,
        workers: &Workers<'_>,
    ) -> impl Iterator<Item = Result<Generated<AnyPuzzle>, GenerateError>> {
        let mut indices = self.start..=u64::MAX;
        let mut still_wanted = self.count;
        let blocks = iter::from_fn(move || {
            let size = match still_wanted {
                0 => workers.count(),
                wanted => wanted.min(LARGEST_BLOCK),
            };
            still_wanted = still_wanted.saturating_sub(size);
            let block: Vec<u64> = indices.by_ref().take(size).collect();
            if block.is_empty() {
                return None;
            }
            Some(workers.map(&block, OnFailure::Stop, |&index| {
                generator.seeded(self.seed).get(index)
            }))
        });
        blocks.flatten()
    }
}
