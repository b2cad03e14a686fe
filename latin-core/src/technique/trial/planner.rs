//! Finding a small tree of trials that refutes a candidate.
//!
//! The search is iterative deepening on the number of trials in the tree. Every candidate gets a few
//! trials, then those that are left get four times as many, and so on. So an easy refutation is found
//! before much is spent on a hard one, or on a candidate that is true.
//!
//! Within a tree, each inner trial is chosen by lookahead, and the choice is never taken back.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::mem;

use super::trial::Trial;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, ones};
use crate::technique::{Find, Want};

/// The trials that the first pass allows for each candidate.
const FIRST_ALLOWANCE: usize = 4;

/// Each pass allows this many times the trials of the last.
const GROWTH: usize = 4;

/// An assumption, and the inner trials that bring it to a conflict, in order.
pub(super) struct Plan {
    pub(super) assumption: Candidate,
    pub(super) inner: Vec<Self>,
}

impl Plan {
    /// The number of trials, its own included.
    fn size(&self) -> usize {
        1 + self.inner.iter().map(Self::size).sum::<usize>()
    }
}

/// Why there is no plan.
enum Failure {
    /// More trials are needed than were allowed.
    TooLong,
    /// The assumption leads to an answer, or to a board that no trial can go on from.
    Possible,
    Halt(Halt),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(super) struct Planner<'a, T> {
    trial: &'a Trial<T>,
    meter: &'a mut Meter,
    /// The candidates of the answers that turned up. They can't be refuted, and finding that out
    /// again would take longest of all.
    in_an_answer: BTreeSet<Candidate>,
}

impl<'a, T: Find> Planner<'a, T> {
    pub(super) const fn new(trial: &'a Trial<T>, meter: &'a mut Meter) -> Self {
        Self {
            trial,
            meter,
            in_an_answer: BTreeSet::new(),
        }
    }

    /// A plan for each false candidate, smallest first.
    ///
    /// If one will do, it tries just the options of the smallest choices, whose loss does the most.
    /// It then stops after the first pass that finds a plan, and keeps only ever smaller ones.
    pub(super) fn plans<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        want: Want,
    ) -> Result<Vec<Plan>, Halt> {
        let one_will_do = want.is_content_with_one();
        let mut undecided: Vec<Candidate> = if one_will_do {
            smallest_choices(board).concat()
        } else {
            board.candidates().collect()
        };
        undecided.sort_unstable();
        undecided.dedup();

        let mut plans: Vec<Plan> = Vec::new();
        let mut allowance = FIRST_ALLOWANCE;
        while !undecided.is_empty() {
            for assumption in mem::take(&mut undecided) {
                if self.in_an_answer.contains(&assumption) {
                    continue;
                }
                let most_trials = match plans.last() {
                    Some(best) if one_will_do => best.size() - 1,
                    _ => allowance,
                };
                match self.refute(board, assumption, most_trials) {
                    Ok(plan) => plans.push(plan),
                    Err(Failure::TooLong) => undecided.push(assumption),
                    Err(Failure::Possible) => {}
                    Err(Failure::Halt(halt)) => return Err(halt),
                }
            }
            if one_will_do && !plans.is_empty() {
                break;
            }
            allowance = allowance.saturating_mul(GROWTH);
        }
        plans.sort_by_key(Plan::size);
        Ok(plans)
    }

    /// Refutes `assumption` in at most `most_trials`, its own included.
    fn refute<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        assumption: Candidate,
        most_trials: usize,
    ) -> Result<Plan, Failure> {
        let mut trials_left = most_trials.checked_sub(1).ok_or(Failure::TooLong)?;
        let mut plan = Plan {
            assumption,
            inner: Vec::new(),
        };
        let Some(mut board) = self.trial.assume(board, assumption, self.meter)? else {
            return Ok(plan);
        };
        loop {
            if board.is_full() {
                self.in_an_answer.extend(board.to_grid().filled());
                return Err(Failure::Possible);
            }
            if trials_left == 0 {
                return Err(Failure::TooLong);
            }

            let next = self.look_ahead(&board)?.ok_or(Failure::Possible)?;
            let inner = self.refute(&board, next, trials_left)?;
            trials_left -= inner.size();
            plan.inner.push(inner);
            board.remove(next);
            if !self.trial.settles(&mut board, self.meter)? {
                return Ok(plan);
            }
        }
    }

    /// The candidate to try next: the option likeliest to fail, of the choice that is cheapest to exhaust.
    ///
    /// Both are judged by how many candidates an option leaves after propagation.
    fn look_ahead<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
    ) -> Result<Option<Candidate>, Halt> {
        self.meter.spend(16 * board.geometry().area())?;
        let mut best = None;
        let mut least_cost = u64::MAX;
        for options in smallest_choices(board) {
            let mut cost = 0;
            let mut likeliest_to_fail = None;
            let mut fewest_left = u64::MAX;
            for option in options {
                let left = self.candidates_left(board, option)?;
                // The work that is left grows much faster than the number of candidates does.
                cost += left.pow(4);
                if left < fewest_left {
                    fewest_left = left;
                    likeliest_to_fail = Some(option);
                }
            }

            if cost < least_cost {
                least_cost = cost;
                best = likeliest_to_fail;
            }
            if least_cost == 0 {
                break;
            }
        }
        Ok(best)
    }

    /// The number of open candidates once `option` has been followed, or 0 if it breaks a rule.
    fn candidates_left<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        option: Candidate,
    ) -> Result<u64, Halt> {
        let Some(settled) = self.trial.assume(board, option, self.meter)? else {
            return Ok(0);
        };
        let places = |value| settled.places(value).len() as u64;
        Ok(settled.all_values().iter().map(places).sum())
    }
}

/// The options of each cell, and of each value in a house, that has the fewest but more than one.
fn smallest_choices<const W: usize>(board: &Board<'_, W>) -> Vec<Vec<Candidate>> {
    let Some(fewest) = fewest_options(board) else {
        return Vec::new();
    };
    let mut choices: Vec<Vec<Candidate>> = Vec::new();
    for cell in board.cells_with(fewest) {
        choices.push(board.candidates_of(cell).collect());
    }
    for value in board.all_values() {
        for house in ones(board.houses_lacking(value)) {
            let places = board.places_in(house, value);
            if places.len() == fewest {
                choices.push(places.holding(value).collect());
            }
        }
    }
    // A row and a box can offer the same choice.
    choices.sort_unstable();
    choices.dedup();
    choices
}

fn fewest_options<const W: usize>(board: &Board<'_, W>) -> Option<usize> {
    let of_cells = board.open().map(|cell| board.values(cell).len());
    let of_houses = board.all_values().iter().flat_map(|value| {
        let houses = ones(board.houses_lacking(value));
        houses.map(move |house| board.places_in(house, value).len())
    });
    of_cells.chain(of_houses).filter(|&count| count > 1).min()
}
