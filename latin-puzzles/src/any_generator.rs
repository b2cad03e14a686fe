//! A generator of any kind.

use std::sync::Arc;

use latin_core::rand_core::Rng;
use latin_core::{Budget, Generate, GenerateError, Generated, Halt, Meter, Seeded};

use crate::kinds::{AnyPuzzle, DynGenerator};

/// Makes the puzzles that a [`Request`](crate::Request) asks for.
///
/// A seed gives the same puzzles as it does with the kind's own generator.
#[derive(Clone, Debug)]
pub struct AnyGenerator {
    inner: Arc<dyn DynGenerator>,
    budget: Budget,
}

impl AnyGenerator {
    pub(crate) fn new(inner: Arc<dyn DynGenerator>) -> Self {
        Self {
            inner,
            budget: Budget::for_generating(),
        }
    }

    /// Limits the work for each puzzle, or lets it be cancelled.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Makes one puzzle.
    ///
    /// # Errors
    /// The budget ran out, or the work was cancelled.
    pub fn generate<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<Generated<AnyPuzzle>, GenerateError> {
        Generate::generate(self, rng)
    }

    /// The endless stream of puzzles that `seed` gives. Each has a budget of its own.
    pub fn seeded(&self, seed: u64) -> Seeded<'_, Self> {
        Generate::seeded(self, seed)
    }
}

impl Generate for AnyGenerator {
    type Puzzle = AnyPuzzle;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt> {
        self.inner.attempt(rng, meter)
    }
}
