//! Making the puzzles of a plan.

use std::iter;
use std::ops::RangeInclusive;

use latin_core::{Budget, Distinct, GenerateError, Generated};

use super::selection::{Selection, effort_rank};
use crate::generator::AnyGenerator;
use crate::kinds::AnyPuzzle;

type Made = Result<Generated<AnyPuzzle>, GenerateError>;

/// A plan that has been checked, and is ready to make its puzzles from any seed.
///
/// They repeat no puzzle, and no answer while unused ones remain.
#[derive(Clone, Debug)]
pub struct PackMaker {
    /// One for each level.
    pub(super) generators: Vec<AnyGenerator>,
    pub(super) count: usize,
    pub(super) start: u64,
    pub(super) by_score: bool,
    pub(super) by_effort: bool,
    pub(super) settings: Vec<String>,
}

/// A pack whose puzzles could not all be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("made {made} of {wanted}: {cause}")]
#[non_exhaustive]
pub struct PackShortfall {
    /// How many were made.
    pub made: usize,
    /// How many were wanted.
    pub wanted: usize,
    /// What ended the work.
    pub cause: GenerateError,
}

impl PackMaker {
    /// How many puzzles it makes.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// Limits the work for each puzzle, or lets it be cancelled.
    #[must_use]
    pub fn with_budget(mut self, budget: &Budget) -> Self {
        for generator in &mut self.generators {
            *generator = generator.clone().with_budget(budget.clone());
        }
        self
    }

    /// Makes the puzzles of `seed` on this thread.
    ///
    /// # Errors
    /// The budget ran out, the work was cancelled, or there are too few different puzzles.
    pub fn make(&self, seed: u64) -> Result<Selection, PackShortfall> {
        let stream = |generator: AnyGenerator, indices: RangeInclusive<u64>| {
            indices.map(move |index| generator.seeded(seed).get(index))
        };
        self.make_with(seed, stream, |_| {})
    }

    /// As [`make`](Self::make), for a caller with threads or a progress bar.
    ///
    /// `stream` must give a generator's puzzles of `seed` at the indices, lazily and in order.
    /// `progress` is told the number that are done.
    ///
    /// # Errors
    /// As for [`make`](Self::make).
    pub fn make_with<I: Iterator<Item = Made>>(
        &self,
        seed: u64,
        mut stream: impl FnMut(AnyGenerator, RangeInclusive<u64>) -> I,
        mut progress: impl FnMut(usize),
    ) -> Result<Selection, PackShortfall> {
        let mut puzzles = Vec::with_capacity(self.count);
        // Between levels it has no stream, and only remembers what the earlier ones gave.
        let mut memory = Distinct::new(iter::empty::<Made>()).fresh_answers();
        for (level, generator) in self.generators.iter().enumerate() {
            let mut distinct = memory.then(stream(generator.clone(), self.start..=u64::MAX));
            let first = puzzles.len();
            for _ in 0..self.share_of(level) {
                match distinct.next().unwrap_or(Err(GenerateError::Exhausted)) {
                    Ok(made) => puzzles.push(made),
                    Err(cause) => {
                        return Err(PackShortfall {
                            made: puzzles.len(),
                            wanted: self.count,
                            cause,
                        });
                    }
                }
                progress(puzzles.len());
            }
            memory = distinct.then(iter::empty());
            self.sort(&mut puzzles[first..]);
        }
        let mut settings = self.settings.clone();
        settings.push(format!("seed {seed}"));
        Ok(Selection::of_new(puzzles, settings))
    }

    /// The levels share the count equally, and the first ones take what is left over.
    fn share_of(&self, level: usize) -> usize {
        let levels = self.generators.len();
        self.count / levels + usize::from(level < self.count % levels)
    }

    fn sort(&self, puzzles: &mut [Generated<AnyPuzzle>]) {
        if self.by_score {
            puzzles.sort_by(|a, b| a.grade().score().total_cmp(&b.grade().score()));
        }
        if self.by_effort {
            puzzles.sort_by_cached_key(|made| effort_rank(made.puzzle()));
        }
    }
}
