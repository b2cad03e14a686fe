//! A seed, and its puzzles made on all threads.

use latin_core::Generate;

use crate::failure::{Failure, tell};
use crate::flags::{Made, Making};
use crate::parallel;
use crate::shared::AnyGenerator;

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

/// At most `most` puzzles of `seed`, in order.
pub(super) fn puzzles(
    making: &Making,
    generator: AnyGenerator,
    seed: u64,
    most: usize,
) -> impl Iterator<Item = Made> + use<> {
    let mut indexes = (making.start..=u64::MAX).take(most);
    let make = move |indexes: Vec<u64>| -> Vec<Made> {
        indexes
            .into_iter()
            .map(|index| generator.seeded(seed).get(index))
            .collect()
    };
    parallel::in_order(move |size| indexes.by_ref().take(size).collect(), make).flatten()
}
