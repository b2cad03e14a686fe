//! What to guess next, by failure-directed search (Vilím, Laborie and Shaw, 2015).
//!
//! To show that an answer is the only one, every other branch must fail, and the sooner the better. So each choice has a
//! rating for being taken and one for being refused, which say how much of the search that has lately left alive. The
//! next choice is the one whose two ratings are lowest.

use alloc::vec;
use alloc::vec::Vec;

use latin_core::Value;

use super::model::{MOST_CAGES, MOST_CELLS};
use super::node::{Node, is_settled};
use crate::variant::combinations::MOST_VALUES;

/// An average branch is rated 1. One that was never tried starts a little better, so that it will be.
const FIRST_RATING: f32 = 0.9;

/// The weight of the latest outcome in a branch's rating, and in the average of its depth.
const RATING_PACE: f32 = 0.05;
const AVERAGE_PACE: f32 = 0.01;

/// A branch that removes this many candidates is halfway between the best and the worst of those that don't fail.
const USUAL_REMOVALS: f32 = 20.0;

/// A choice for a cage drops combinations, which the count of candidates misses. So its rating is cut to this share.
const CAGE_DISCOUNT: f32 = 0.8;

/// A guess that either way leaves less to search.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    CellHolds(usize, Value),
    CageHas(usize, Value),
}

impl Choice {
    const COUNT: usize = (MOST_CELLS + MOST_CAGES) * MOST_VALUES;

    pub(super) fn apply(self, is_taken: bool, node: &mut Node<'_>) {
        match self {
            Self::CellHolds(cell, value) if is_taken => node.keep(cell, value.into()),
            Self::CellHolds(cell, value) => node.remove_from(1 << cell, value),
            Self::CageHas(cage, value) => {
                let sets = node.model.cages[cage].combinations.iter().enumerate();
                let agreeing = sets.filter(|(_, set)| set.contains(value) == is_taken);
                node.keep_combinations(cage, agreeing.map(|(at, _)| 1 << at).sum());
            }
        }
    }

    #[inline]
    const fn number(self) -> usize {
        match self {
            Self::CellHolds(cell, value) => cell * MOST_VALUES + value.index(),
            Self::CageHas(cage, value) => (MOST_CELLS + cage) * MOST_VALUES + value.index(),
        }
    }
}

pub(super) struct Ratings {
    /// For each choice, the ratings of refusing it and of taking it.
    of_branches: Vec<[f32; 2]>,
    /// The usual outcome at each depth. Deep branches fail more often whatever they are, so each is rated against this.
    averages: Vec<f32>,
}

impl Ratings {
    pub(super) fn new() -> Self {
        Self {
            of_branches: vec![[FIRST_RATING; 2]; Choice::COUNT],
            // No choice is made twice on the way to a node.
            averages: vec![1.0; Choice::COUNT],
        }
    }

    /// The open choice with the lowest ratings. None if every cell is settled.
    pub(super) fn best_choice(&self, node: &Node<'_>) -> Option<Choice> {
        let (mut best, mut best_rating) = (None, f32::INFINITY);
        let mut consider = |choice: Choice, share: f32| {
            let [refused, taken] = self.of_branches[choice.number()];
            let rating = (refused + taken) * share;
            if rating < best_rating {
                (best, best_rating) = (Some(choice), rating);
            }
        };

        for cell in (0..node.model.area()).filter(|&cell| !is_settled(node.values(cell))) {
            for value in node.values(cell) {
                consider(Choice::CellHolds(cell, value), 1.0);
            }
        }
        for (cage, state) in node.cages[..node.model.cages.len()].iter().enumerate() {
            for value in state.possible - state.needed {
                consider(Choice::CageHas(cage, value), CAGE_DISCOUNT);
            }
        }
        best
    }

    /// Learns from a branch that `removed` some candidates, or else failed.
    pub(super) fn learn(
        &mut self,
        choice: Choice,
        is_taken: bool,
        depth: usize,
        removed: Option<u32>,
    ) {
        // A failure counts 0, and anything else from 1 to 2.
        let survival = |removed: u32| 1.0 + USUAL_REMOVALS / (USUAL_REMOVALS + removed as f32);
        let outcome = removed.map_or(0.0, survival);

        let average = &mut self.averages[depth];
        *average += AVERAGE_PACE * (outcome - *average);
        // The average has just taken in this outcome, so it is 0 only if that is.
        let against_average = if outcome > 0.0 {
            outcome / *average
        } else {
            0.0
        };
        let rating = &mut self.of_branches[choice.number()][usize::from(is_taken)];
        *rating += RATING_PACE * (against_average - *rating);
    }
}
