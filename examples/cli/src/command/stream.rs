//! A seed, and its puzzles made on all threads.

use latin_puzzles::{AnyGenerator, AnyPuzzle, GenerateError, Generated};

use crate::failure::{Failure, tell};
use crate::parallel;

pub(super) type Outcome = Result<Generated<AnyPuzzle>, GenerateError>;

/// The seed that was asked for, or a fresh one that is short enough to copy from a page.
pub(super) fn seed(asked_for: Option<u64>) -> Result<u64, Failure> {
    if let Some(seed) = asked_for {
        return Ok(seed);
    }
    let seed =
        getrandom::u32().map_err(|fault| Failure::Work(format!("{fault}; give a --seed")))?;
    tell(format_args!("seed {seed}"));
    Ok(seed.into())
}

/// The puzzles of `seed` at `indices`, in order.
pub(super) fn puzzles<I: Iterator<Item = u64> + Send + 'static>(
    generator: AnyGenerator,
    seed: u64,
    mut indices: I,
) -> impl Iterator<Item = Outcome> + use<I> {
    let take = move |size| indices.by_ref().take(size).collect();
    let make = move |indices: Vec<u64>| -> Vec<Outcome> {
        let stream = generator.seeded(seed);
        indices.into_iter().map(|index| stream.get(index)).collect()
    };
    parallel::in_order(take, make).flatten()
}
