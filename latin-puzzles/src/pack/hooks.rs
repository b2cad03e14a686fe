//! What an app can do while a pack is being made.

use latin_core::{GenerateError, Generated};

use crate::any_generator::AnyGenerator;
use crate::kinds::AnyPuzzle;

/// Lets an app show progress or use threads in [`PackMaker::make_with_hooks`](super::PackMaker::make_with_hooks).
///
/// Every method has a default, so implement only what you need.
pub trait PackHooks {
    /// Called after each puzzle, with the number that are `made` and the number that are `wanted`.
    fn progress(&mut self, made: usize, wanted: usize) {
        let _ = (made, wanted);
    }

    /// The puzzles that `generator` gives for `seed`, in order from the index `start` on.
    ///
    /// It is called once for each level. The pack skips repeats, so the stream must go on until it is dropped. The
    /// default makes each puzzle on this thread when it is asked for.
    fn stream(
        &mut self,
        generator: AnyGenerator,
        seed: u64,
        start: u64,
    ) -> Box<dyn Iterator<Item = Result<Generated<AnyPuzzle>, GenerateError>>> {
        Box::new((start..=u64::MAX).map(move |index| generator.seeded(seed).get(index)))
    }
}

pub(super) struct NoHooks;

impl PackHooks for NoHooks {}
