//! The removals that one rule offers, and what each is rated.

use alloc::vec::Vec;

use super::Tenths;
use super::marks::{Groups, MARKS};
use super::set::Set;

/// A proof's rating rises by a tenth for each of these that its size, less two, exceeds.
const STAIRS: [usize; 23] = [
    4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072,
    4096, 6144, 8192,
];

/// A removal, with the size of its proof and the groups whose members the proof counted.
#[derive(Clone, Copy)]
pub(super) struct Lemma {
    pub(super) mark: usize,
    pub(super) size: usize,
    pub(super) grounds: Groups,
    rating: Tenths,
}

impl Lemma {
    /// A removal by a pattern, which adds nothing to the size of a proof around it.
    pub(super) const fn of_pattern(mark: usize, grounds: Groups) -> Self {
        Self {
            mark,
            size: 0,
            grounds,
            rating: 0,
        }
    }
}

pub(super) struct Harvest {
    /// The hardest step so far: there is no use in proving a removal more cheaply. None inside another proof.
    floor: Option<Tenths>,
    /// No removal that is rated higher is of use.
    ceiling: Tenths,
    settled: Set<{ MARKS.div_ceil(64) }>,
    lemmas: Vec<Lemma>,
}

impl Harvest {
    /// Keeps the easiest removals, and all that are rated up to `floor`.
    pub(super) fn easiest(floor: Tenths) -> Self {
        Self {
            floor: Some(floor),
            ..Self::everything()
        }
    }

    /// Keeps every removal.
    pub(super) const fn everything() -> Self {
        Self {
            floor: None,
            ceiling: Tenths::MAX,
            settled: Set::EMPTY,
            lemmas: Vec::new(),
        }
    }

    /// The size of the largest proof that is still of use, for a rule rated from `base`.
    #[inline]
    pub(super) fn room(&self, base: Tenths) -> usize {
        let Some(spare) = self.ceiling.checked_sub(base) else {
            return 0;
        };
        STAIRS
            .get(usize::from(spare))
            .map_or(usize::MAX, |stair| stair + 2)
    }

    #[inline]
    pub(super) const fn wants(&self, mark: usize) -> bool {
        !self.settled.contains(mark)
    }

    pub(super) fn offer(
        &mut self,
        base: Tenths,
        size: usize,
        grounds: Groups,
        marks: impl Iterator<Item = usize>,
    ) {
        let rating = base + STAIRS.iter().take_while(|&&stair| size > stair + 2).count() as Tenths;
        for mark in marks {
            if rating > self.ceiling || !self.wants(mark) {
                continue;
            }
            self.lemmas.push(Lemma {
                mark,
                size,
                grounds,
                rating,
            });
            if let Some(floor) = self.floor {
                self.ceiling = rating.max(floor);
                if rating <= floor {
                    self.settled.insert(mark);
                }
            }
        }
    }

    /// The rating of the hardest removal that was kept.
    pub(super) fn rating(&self) -> Option<Tenths> {
        self.lemmas
            .iter()
            .map(|lemma| lemma.rating)
            .filter(|&rating| rating <= self.ceiling)
            .max()
    }

    /// The removals that were kept, easiest first. A mark may come up again with a harder proof.
    pub(super) fn into_lemmas(mut self) -> Vec<Lemma> {
        self.lemmas.retain(|lemma| lemma.rating <= self.ceiling);
        self.lemmas.sort_by_key(|lemma| (lemma.rating, lemma.size));
        self.lemmas
    }
}
