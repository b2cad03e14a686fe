//! Making the puzzles of a plan.

use std::iter;

use latin_core::{Budget, Distinct, GenerateError, Generated};

use super::hooks::{NoHooks, PackHooks};
use super::selection::{Selection, effort_rank};
use crate::any_generator::AnyGenerator;
use crate::kinds::AnyPuzzle;

/// A plan that has been checked, and is ready to make its puzzles from any seed.
///
/// They repeat no puzzle, and no answer while unused ones remain.
#[derive(Clone, Debug)]
pub struct PackMaker {
    /// One for each level.
    pub(super) generators: Vec<AnyGenerator>,
    pub(super) budget: Budget,
    pub(super) count: usize,
    pub(super) start: u64,
    pub(super) sorts_by_score: bool,
    pub(super) sorts_by_effort: bool,
    pub(super) skips_equivalents: bool,
    /// The settings that decide the puzzles, in words for the footer.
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
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Makes the puzzles of `seed` on this thread.
    ///
    /// # Errors
    /// The budget ran out, the work was cancelled, or there are too few different puzzles.
    pub fn make(&self, seed: u64) -> Result<Selection, PackShortfall> {
        self.make_with_hooks(seed, &mut NoHooks)
    }

    /// As [`make`](Self::make), for a caller with threads or a progress bar.
    ///
    /// # Errors
    /// As for [`make`](Self::make).
    pub fn make_with_hooks(
        &self,
        seed: u64,
        hooks: &mut dyn PackHooks,
    ) -> Result<Selection, PackShortfall> {
        let mut puzzles = Vec::with_capacity(self.count);

        // Between levels the filter has an empty stream. It still remembers what the earlier levels gave, and a
        // level's stream is dropped, which stops any threads behind it, before the next one starts.
        let mut seen = Distinct::new(iter::empty::<()>()).fresh_answers();
        if self.skips_equivalents {
            seen = seen.skip_equivalents();
        }
        for (rank, generator) in self.generators.iter().enumerate() {
            let generator = generator.clone().with_budget(self.budget.clone());
            let mut distinct = seen.then(hooks.stream(generator, seed, self.start));
            let first_of_level = puzzles.len();
            for _ in 0..self.share_of(rank) {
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
                hooks.progress(puzzles.len(), self.count);
            }
            seen = distinct.then(iter::empty());
            self.sort(&mut puzzles[first_of_level..]);
        }

        let mut settings = self.settings.clone();
        settings.push(format!("seed {seed}"));
        Ok(Selection::of_generated(puzzles, settings))
    }

    /// The levels share the count equally, and the first ones take what is left over.
    fn share_of(&self, rank: usize) -> usize {
        let levels = self.generators.len();
        self.count / levels + usize::from(rank < self.count % levels)
    }

    fn sort(&self, puzzles: &mut [Generated<AnyPuzzle>]) {
        if self.sorts_by_score {
            puzzles.sort_by(|a, b| a.grade().score().total_cmp(&b.grade().score()));
        }
        if self.sorts_by_effort {
            puzzles.sort_by_cached_key(|made| effort_rank(made.puzzle()));
        }
    }
}
