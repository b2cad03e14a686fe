//! Making the puzzles of a pack or a book on all threads, with a progress bar.

use indicatif::ProgressBar;
use latin_puzzles::AnyGenerator;
use latin_puzzles::pack::{PackHooks, PackMaker, Selection};

use crate::failure::Failure;
use crate::progress;
use crate::seed::{self, NewPuzzle};

pub(crate) struct ParallelHooks {
    bar: ProgressBar,
}

impl ParallelHooks {
    pub(crate) fn new(wanted: usize) -> Self {
        Self {
            bar: progress::bar(Some(wanted as u64)),
        }
    }
}

impl PackHooks for ParallelHooks {
    fn progress(&mut self, made: usize, _wanted: usize) {
        self.bar.set_position(made as u64);
    }

    fn stream(
        &mut self,
        generator: AnyGenerator,
        seed: u64,
        start: u64,
    ) -> Box<dyn Iterator<Item = NewPuzzle>> {
        Box::new(seed::puzzles(generator, seed, start..=u64::MAX))
    }
}

/// The puzzles of `seed`, or of a fresh one.
pub(crate) fn make_pack(maker: &PackMaker, seed: Option<u64>) -> Result<Selection, Failure> {
    let seed = seed::given_or_fresh(seed)?;
    let made = maker.make_with_hooks(seed, &mut ParallelHooks::new(maker.count()));
    made.map_err(|shortfall| Failure::shortfall(shortfall.made, shortfall.wanted, &shortfall.cause))
}
