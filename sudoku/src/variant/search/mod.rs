//! Exhaustive search for a Killer.
//!
//! The core's general search can solve a Killer too, but knows only the cages themselves. In a hard one those say little
//! until most cells are guessed. This search adds the sums of innies and outies, follows each value through the cages that
//! need it, and learns which guesses fail soonest.
//!
//! | Files | Their job |
//! |---|---|
//! | `implied` | The sums that the rule of 45 adds |
//! | `model` | The puzzle as tables, which never change |
//! | `node` | The candidates at one point of the search |
//! | `propagation` | What the rules make of those |
//! | `choice` | What to guess next |
//!
//! It shares no reasoning with the techniques, so that each is a check on the other.

mod choice;
mod implied;
mod model;
mod node;
mod propagation;
#[cfg(test)]
mod tests;

use latin_core::extend::{Meter, Search};
use latin_core::{Clues, Grid, Halt};

use self::choice::{Choice, Ratings};
use self::model::Model;
use self::node::Node;
use self::propagation::propagate;

/// The work of setting a model up.
const WORK_TO_START: usize = 40_000;

/// The work of making one choice, and of applying one rule.
const WORK_PER_CHOICE: usize = 600;
const WORK_PER_RULE: usize = 16;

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
        count(&self.0, givens, limit, answers, meter)
    }

    fn count_with_fewer_rules(
        &self,
        clues: &Clues,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        count(clues, clues.givens(), limit, &mut [], meter)
    }
}

/// [`Search::count`] under the houses and cages of `clues`.
fn count(
    clues: &Clues,
    givens: &Grid,
    limit: u64,
    answers: &mut [Option<Grid>],
    meter: &mut Meter,
) -> Result<u64, Halt> {
    meter.spend(WORK_TO_START)?;
    let model = Model::of(clues);
    let mut searcher = Searcher {
        ratings: Ratings::new(),
        found: 0,
        limit,
        answers,
        meter,
    };
    let mut root = Node::start(&model, givens);
    if searcher.survives(&mut root)? {
        searcher.explore(&mut root, 0)?;
    }
    Ok(searcher.found)
}

struct Searcher<'a> {
    ratings: Ratings,
    /// The answers counted so far, and the count at which to stop.
    found: u64,
    limit: u64,
    answers: &'a mut [Option<Grid>],
    meter: &'a mut Meter,
}

impl Searcher<'_> {
    /// Counts the answers within `node`, which has been propagated after `depth` choices.
    ///
    /// Taking a choice is a call, and refusing it is the next turn of the loop. Each call settles a cell or a value of a
    /// cage, which keeps the stack shallow.
    fn explore(&mut self, node: &mut Node<'_>, mut depth: usize) -> Result<(), Halt> {
        while self.found < self.limit {
            self.meter.spend(WORK_PER_CHOICE)?;
            let Some(choice) = self.ratings.best_choice(node) else {
                self.accept(node);
                break;
            };

            let mut taken = node.clone();
            if self.survives_branch(&mut taken, choice, true, depth)? {
                self.explore(&mut taken, depth + 1)?;
            }
            if !self.survives_branch(node, choice, false, depth)? {
                break;
            }
            depth += 1;
        }
        Ok(())
    }

    /// Takes or refuses `choice`, and rates that branch by what comes of it.
    fn survives_branch(
        &mut self,
        node: &mut Node<'_>,
        choice: Choice,
        is_taken: bool,
        depth: usize,
    ) -> Result<bool, Halt> {
        let before = node.count_candidates();
        choice.apply(is_taken, node);
        let survives = self.survives(node)?;
        let removed = survives.then(|| before - node.count_candidates());
        self.ratings.learn(choice, is_taken, depth, removed);
        Ok(survives)
    }

    /// Propagates `node`. False if a rule fails.
    fn survives(&mut self, node: &mut Node<'_>) -> Result<bool, Halt> {
        let mut rules_applied = 0;
        let outcome = propagate(node, &mut rules_applied);
        self.meter.spend(WORK_PER_RULE * rules_applied)?;
        Ok(outcome.is_ok())
    }

    fn accept(&mut self, node: &Node<'_>) {
        if let Some(answer) = self.answers.get_mut(self.found as usize) {
            *answer = node.to_grid();
        }
        self.found += 1;
    }
}
