//! The clues that uniqueness does not need.

use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand_core::SeedableRng;

use crate::budget::{Halt, Meter};
use crate::grid::{Clue, Clues};
use crate::solver::{SolveError, Solver, Start};

/// # Clues that can go
///
/// These verbs look at the puzzle alone, whatever the position. They ask only whether the answer stays unique. A puzzle
/// may be much harder without such a clue, so it need not be one that a level's techniques can spare.
impl Solver<'_> {
    /// Each clue without which the answer is still unique. It may not be so without two of them.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn redundant_clues(&self) -> Result<Vec<Clue>, SolveError> {
        let start = self.settings().start.of_givens();
        let meter = &mut self.meter();
        start.answer(meter)?;

        let mut redundant = Vec::new();
        for clue in start.clues.each() {
            if is_unique_without(start, &[clue], meter)? {
                redundant.push(clue);
            }
        }
        Ok(redundant)
    }

    /// Clues that can all go together, and then leave a minimal puzzle: one with no redundant clue.
    ///
    /// Givens go before other clues. There may be other such sets, and some of them larger.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn clues_to_minimise(&self) -> Result<Vec<Clue>, SolveError> {
        let start = self.settings().start.of_givens();
        let meter = &mut self.meter();
        start.answer(meter)?;

        // A clue that is needed stays needed as others go, so one pass is enough.
        let mut removed = Vec::new();
        for clue in in_scattered_order(start.clues) {
            removed.push(clue);
            if !is_unique_without(start, &removed, meter)? {
                removed.pop();
            }
        }
        Ok(removed)
    }
}

/// The givens and then the other clues, always in the same order. Reading order would strip the top of the grid bare.
fn in_scattered_order(clues: &Clues) -> Vec<Clue> {
    let mut all: Vec<Clue> = clues.each().collect();
    let (givens, others) = all.split_at_mut(clues.givens().count_filled());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    givens.shuffle(&mut rng);
    others.shuffle(&mut rng);
    all
}

fn is_unique_without(start: Start<'_>, removed: &[Clue], meter: &mut Meter) -> Result<bool, Halt> {
    let clues = &start.clues.without(removed);
    let has_same_rules = removed.iter().all(|clue| matches!(clue, Clue::Given(_)));
    let count = match start.search {
        Some(search) if !has_same_rules => search.count_with_fewer_rules(clues, 2, meter)?,
        _ => Start { clues, ..start }.count(2, &mut [], meter)?,
    };
    Ok(count == 1)
}
