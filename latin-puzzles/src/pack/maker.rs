//! Making the puzzles of a plan.

use std::iter;

use latin_core::{Budget, Distinct, GenerateError, Generated};

use super::class_set::{self, Sheet};
use super::exclusions::Exclusions;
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
    /// The puzzles on each sheet, or in the whole pack if it is no class set.
    pub(super) count: usize,
    pub(super) sheets: Option<usize>,
    pub(super) exclusions: Exclusions,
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
    /// How many puzzles the pack will hold.
    pub const fn count(&self) -> usize {
        self.count * self.sheet_count()
    }

    /// Leaves out these puzzles, and their equivalents and their answers for as long as others turn up.
    #[must_use]
    pub fn excluding(self, exclusions: Exclusions) -> Self {
        Self { exclusions, ..self }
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
        let mut sheets = vec![Sheet::default(); self.sheet_count()];
        let mut made = 0;

        // Between levels the filter has an empty stream. It still remembers what the earlier levels gave, and a
        // level's stream is dropped, which stops any threads behind it, before the next one starts.
        let mut seen = self.filter();
        for (rank, generator) in self.generators.iter().enumerate() {
            let generator = generator.clone().with_budget(self.budget.clone());
            let mut distinct = seen.then(hooks.stream(generator, seed, self.start));
            let share = self.share_of(rank);
            let needed = share * sheets.len();
            let pool = self.take_pool(&mut distinct, needed, made, hooks)?;
            seen = distinct.then(iter::empty());
            made += needed;

            match sheets.as_mut_slice() {
                [whole_pack] => whole_pack.puzzles.extend(pool),
                class => class_set::deal(pool, share, class),
            }
            for sheet in &mut sheets {
                let first_of_level = sheet.puzzles.len() - share;
                self.sort(&mut sheet.puzzles[first_of_level..]);
            }
        }

        let puzzles = sheets.into_iter().flat_map(|sheet| sheet.puzzles);
        let settings = self.settings_with(seed);
        Ok(Selection::of_generated(puzzles.collect(), settings))
    }

    pub(super) const fn sheet_count(&self) -> usize {
        match self.sheets {
            Some(count) => count,
            None => 1,
        }
    }

    pub(super) fn settings_with(&self, seed: u64) -> Vec<String> {
        let mut settings = self.settings.clone();
        if !self.exclusions.is_empty() {
            settings.push(format!("{} excluded", self.exclusions.len()));
        }
        settings.push(format!("seed {seed}"));
        settings
    }

    fn filter(&self) -> Distinct<iter::Empty<()>> {
        let mut filter = Distinct::new(iter::empty()).fresh_answers();
        if self.skips_equivalents {
            filter = filter.skip_equivalents();
        }
        self.exclusions.apply_to(&mut filter);
        filter
    }

    /// The `needed` puzzles of a level, and for a class set more to choose from, as far as there are any.
    fn take_pool(
        &self,
        stream: &mut impl Iterator<Item = Result<Generated<AnyPuzzle>, GenerateError>>,
        needed: usize,
        made_before: usize,
        hooks: &mut dyn PackHooks,
    ) -> Result<Vec<Generated<AnyPuzzle>>, PackShortfall> {
        let size = match self.sheet_count() {
            1 => needed,
            _ => class_set::pool_size(needed),
        };
        let mut pool = Vec::new();
        while pool.len() < size {
            match stream.next().unwrap_or(Err(GenerateError::Exhausted)) {
                Ok(made) => pool.push(made),
                Err(GenerateError::Exhausted) if pool.len() >= needed => break,
                Err(cause) => {
                    // A class set's pool can fail past `needed`, and must not then report all as made.
                    return Err(PackShortfall {
                        made: made_before + pool.len().min(needed - 1),
                        wanted: self.count(),
                        cause,
                    });
                }
            }
            hooks.progress(made_before + needed * pool.len() / size, self.count());
        }
        Ok(pool)
    }

    /// The levels share the count equally, and the first ones take what is left over.
    pub(super) fn share_of(&self, rank: usize) -> usize {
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
