//! A seed, and its puzzles made on all threads.

use latin_puzzles::{AnyGenerator, AnyPuzzle, GenerateError, Generated};

use crate::failure::Failure;
use crate::parallel;
use crate::terminal::tell;

pub(crate) type NewPuzzle = Result<Generated<AnyPuzzle>, GenerateError>;

/// The seed that was asked for, or else a fresh one, which is reported.
pub(crate) fn given_or_fresh(given: Option<u64>) -> Result<u64, Failure> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    // 32 bits keep it short enough to copy from a printed page.
    let seed =
        getrandom::u32().map_err(|error| Failure::Work(format!("{error}; give a --seed")))?;
    tell(format_args!("seed {seed}"));
    Ok(seed.into())
}

/// The puzzles of `seed` at `indices`, in order.
pub(crate) fn puzzles<I: Iterator<Item = u64> + Send + 'static>(
    generator: AnyGenerator,
    seed: u64,
    indices: I,
) -> impl Iterator<Item = NewPuzzle> + use<I> {
    parallel::map(indices, move |index| generator.seeded(seed).get(index))
}
