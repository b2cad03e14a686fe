//! Exhaustive search for a Killer: backtracking by dom/wdeg, with the sums that the cages imply.
//!
//! The core's general search can solve a Killer too, but knows only the cages themselves. In a hard one those say little
//! until most cells are guessed. This search first works out the `implied` sums of innies and outies. At each node it
//! lets all the `sums` narrow their cells, along with the houses, and then branches on a cell that has few values and has
//! often been part of a failure.
//!
//! It shares no code with the techniques, so that each is a check on the other.

mod implied;
mod model;
mod node;
mod sums;
#[cfg(test)]
mod tests;

use latin_core::extend::{Meter, Search};
use latin_core::{Clues, Grid, Halt};

use self::model::{MOST_CELLS, Model};
use self::node::{Node, Propagation};

/// The work of setting a model up.
const WORK_TO_START: usize = 20_000;

/// A variant's clues. If they have cages, they can be searched for the answers of any givens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SearchableClues(pub(super) Clues);

impl Search for SearchableClues {
    fn count(
        &self,
        givens: &Grid,
        limit: u64,
        answers: &mut [Option<Grid>],
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        meter.spend(WORK_TO_START)?;
        let model = Model::of(&self.0);
        let mut searcher = Searcher {
            model: &model,
            weights: [1; _],
            found: 0,
            limit,
            answers,
            meter,
        };
        searcher.explore(Node::start(&model, givens))?;
        Ok(searcher.found)
    }
}

struct Searcher<'a> {
    model: &'a Model,
    /// For each cell, one more than how often it has been part of a failure.
    weights: [u64; MOST_CELLS],
    /// The answers counted so far, and the count at which to stop.
    found: u64,
    limit: u64,
    answers: &'a mut [Option<Grid>],
    meter: &'a mut Meter,
}

impl Searcher<'_> {
    /// Counts the answers within `node`.
    ///
    /// Assuming a guess is a call, and ruling it out is the next turn of the loop. So the stack is never deeper than the
    /// grid has cells.
    fn explore(&mut self, mut node: Node) -> Result<(), Halt> {
        while self.found < self.limit {
            let Propagation { work, failed } = node.propagate(self.model);
            self.meter.spend(work)?;
            if let Some(cells) = failed {
                for &cell in cells {
                    self.weights[usize::from(cell)] += 1;
                }
                break;
            }
            let Some(cell) = self.tightest_cell(&node) else {
                self.accept(&node);
                break;
            };

            let values = node.values(cell);
            let lowest = values & values.wrapping_neg();
            let mut assumed = node;
            assumed.keep(self.model, cell, lowest);
            self.explore(assumed)?;
            node.keep(self.model, cell, !lowest);
        }
        Ok(())
    }

    /// The open cell with the fewest values for its weight.
    fn tightest_cell(&self, node: &Node) -> Option<usize> {
        let mut best = None;
        let (mut best_count, mut best_weight) = (1, 0);
        for cell in 0..self.model.area() {
            let count = u64::from(sums::count(node.values(cell)));
            let weight = self.weights[cell];
            // The two quotients are cross-multiplied, to stay in integers.
            if count > 1 && count * best_weight < best_count * weight {
                (best, best_count, best_weight) = (Some(cell), count, weight);
            }
        }
        best
    }

    fn accept(&mut self, node: &Node) {
        if let Some(answer) = self.answers.get_mut(self.found as usize) {
            let number = |cell| node.values(cell).trailing_zeros() as u8 + 1;
            let numbers: [u8; MOST_CELLS] = core::array::from_fn(number);
            *answer = Grid::from_numbers(&numbers[..self.model.area()]).ok();
        }
        self.found += 1;
    }
}
