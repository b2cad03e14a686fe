//! Generators, and the numbered stream of puzzles that a seed gives.

use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand_core::{Rng, SeedableRng};

use super::distinct::Distinct;
use super::error::GenerateError;
use super::generated::Generated;
use super::shortfall::{Shortfall, take_batch};
use crate::budget::{Budget, Halt, Meter};

/// Defines `generate` and `seeded`, for [`Generate`] and for each kind's inherent methods.
///
/// `Rng`, `Generate`, `GenerateError`, `Generated` and `Seeded` must be in scope where it is used.
#[doc(hidden)]
#[macro_export]
macro_rules! generator_verbs {
    ($puzzle:ty $(, $visibility:tt)?) => {
        /// Makes one puzzle.
        ///
        /// # Errors
        /// The budget ran out, or the work was cancelled.
        $($visibility)? fn generate<R: Rng + ?Sized>(
            &self,
            mut rng: &mut R,
        ) -> Result<Generated<$puzzle>, GenerateError> {
            let mut meter = Generate::budget(self).meter();
            loop {
                // Even attempts that count no work of their own must use the budget up.
                meter.spend(1)?;
                if let Some(made) = Generate::attempt(self, &mut rng, &mut meter)? {
                    return Ok(made);
                }
            }
        }

        /// The endless stream of puzzles that `seed` gives. Each has a budget of its own.
        $($visibility)? fn seeded(&self, seed: u64) -> Seeded<'_, Self> {
            Seeded::new(self, seed)
        }
    };
}

/// A generator of any kind. Each kind's has these verbs as inherent methods too.
pub trait Generate {
    /// What it makes.
    type Puzzle;

    /// The work allowed for one puzzle.
    fn budget(&self) -> &Budget;

    /// Tries once, most often by handing a full grid to a [`Carver`](super::Carver). None if the
    /// result won't do.
    ///
    /// # Errors
    /// `meter` ran out.
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Self::Puzzle>>, Halt>;

    generator_verbs!(Self::Puzzle);
}

/// The puzzles of one seed, numbered from 0.
///
/// A puzzle depends on the settings, the seed and its number alone, on every platform. A later
/// release may draw other puzzles, so keep one by its text form.
#[derive(Debug)]
#[must_use]
pub struct Seeded<'a, G: ?Sized> {
    generator: &'a G,
    seed: u64,
    next: u64,
}

impl<'a, G: Generate + ?Sized> Seeded<'a, G> {
    #[doc(hidden)]
    pub const fn new(generator: &'a G, seed: u64) -> Self {
        Self {
            generator,
            seed,
            next: 0,
        }
    }

    /// Starts at puzzle number `index`.
    pub const fn starting_at(self, index: u64) -> Self {
        Self {
            next: index,
            ..self
        }
    }

    /// Makes puzzle number `index`. Threads can share the stream and make any puzzles in any order.
    ///
    /// # Errors
    /// The budget ran out, or the work was cancelled.
    pub fn get(&self, index: u64) -> Result<Generated<G::Puzzle>, GenerateError> {
        // The seed is scrambled first, so that neighbouring seeds are not one stream shifted by
        // one.
        let start = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(start.wrapping_add(index));
        Ok(self.generator.generate(&mut rng)?.at(self.seed, index))
    }

    /// Skips repeats, which are common at the smallest sizes. The others keep their numbers.
    pub fn distinct(self) -> Distinct<Self> {
        Distinct::new(self)
    }

    /// The next `count` puzzles.
    ///
    /// # Errors
    /// One could not be made. The error hands back those before it.
    pub fn batch(
        &mut self,
        count: usize,
    ) -> Result<Vec<Generated<G::Puzzle>>, Shortfall<G::Puzzle>> {
        take_batch(self, count)
    }
}

// A derived `Clone` would ask for `G: Clone`, though only a reference is copied.
impl<G: ?Sized> Clone for Seeded<'_, G> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<G: Generate + ?Sized> Iterator for Seeded<'_, G> {
    type Item = Result<Generated<G::Puzzle>, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    /// Jumps ahead without making the puzzles in between.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let index = self.next.wrapping_add(skipped as u64);
        self.next = index.wrapping_add(1);
        Some(self.get(index))
    }
}
