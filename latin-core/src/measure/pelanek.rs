//! Pelánek's Dependency and Refutation sum: how few moves are on offer, and how hard it is to go on
//! when there is none.
//!
//! A simulated player fills the grid, and at each step picks at random among the cells that a naked
//! or hidden single can fill. Both measures are means over 30 such solves.
//!
//! - **Dependency** is the mean number of those cells over the first 25 steps. Where there are few,
//!   each move depends on the last, and the puzzle is harder.
//! - **Refutation sum** grows only where there is no single. The player then assumes each wrong
//!   candidate of a cell in turn, and counts the random singles that it takes to break a rule. The
//!   cell with the lowest total is filled from the answer, and that total is added to the sum.
//!
//! This follows summaries of Pelánek's model, and was not checked against his own program.

use rand::rngs::Xoshiro256PlusPlus;

use super::singles::{PLAYTHROUGHS, Singles, player_rng};
use crate::board::Board;
use crate::budget::Meter;
use crate::grid::{Bits, Grid, Value};
use crate::scale::Toolkit;
use crate::solver::SolveError;
use crate::technique::{Focus, Stop};

/// The steps that Dependency covers. Later ones are easy in every puzzle.
const OPENING_STEPS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pelanek {
    pub(super) dependency: f64,
    pub(super) refutation_sum: f64,
}

impl Pelanek {
    /// Measures the puzzle that starts as `start` and ends as `answer`.
    ///
    /// The player sees what `obvious` finds at no cost, such as the bound that a sign puts on a
    /// filled cell's neighbour.
    pub(super) fn measure<const W: usize>(
        start: &Board<'_, W>,
        answer: &Grid,
        obvious: &Toolkit,
        meter: &mut Meter,
    ) -> Result<Self, SolveError> {
        let mut player = Player {
            answer,
            obvious,
            rng: player_rng(),
            meter,
        };
        let steps = start.open().len();
        let mut choices = 0;
        let mut refutations = 0;
        for _ in 0..PLAYTHROUGHS {
            let mut board = *start;
            for step in 0..steps {
                match player.play_single(&mut board)? {
                    Some(cells) if step < OPENING_STEPS => choices += cells,
                    Some(_) => {}
                    None => refutations += player.fill_cheapest(&mut board)?,
                }
            }
        }

        let opening_steps = steps.clamp(1, OPENING_STEPS) as f64;
        Ok(Self {
            dependency: choices as f64 / opening_steps / f64::from(PLAYTHROUGHS),
            refutation_sum: refutations as f64 / f64::from(PLAYTHROUGHS),
        })
    }
}

struct Player<'a> {
    answer: &'a Grid,
    obvious: &'a Toolkit,
    rng: Xoshiro256PlusPlus,
    meter: &'a mut Meter,
}

/// A cell's true value, and the singles that it takes to refute its other candidates.
#[derive(Clone, Copy)]
struct PricedCell {
    cell: usize,
    truth: Value,
    cost: usize,
}

impl Player<'_> {
    /// Plays a single, and gives the number of cells that there were to choose from, if any.
    fn play_single<const W: usize>(
        &mut self,
        board: &mut Board<'_, W>,
    ) -> Result<Option<usize>, Stop> {
        self.obvious
            .propagate(board, Focus::default(), self.meter, |_| false)?;
        Ok(Singles::of(board)?.play_any_cell(board, &mut self.rng))
    }

    /// Fills the cell whose wrong candidates take the fewest singles to refute, and gives that
    /// number.
    fn fill_cheapest<const W: usize>(&mut self, board: &mut Board<'_, W>) -> Result<usize, Stop> {
        let mut cheapest: Option<PricedCell> = None;
        // Cells with few candidates tend to be cheap, and a low cost found early cuts the rest
        // short.
        for candidates in 2..=board.geometry().size {
            for cell in board.cells_with(candidates) {
                let Some(truth) = self.answer.get(Bits::<W>::cell(cell)) else {
                    continue;
                };
                let to_beat = cheapest.map_or(usize::MAX, |cheapest| cheapest.cost);
                let mut cost = 0;
                for wrong in board.values(cell) - truth {
                    let mut assumed = *board;
                    assumed.place(cell, wrong);
                    cost += self.refute(assumed, to_beat.saturating_sub(cost))?;
                }
                if cost < to_beat {
                    cheapest = Some(PricedCell { cell, truth, cost });
                }
            }
        }

        let Some(PricedCell { cell, truth, cost }) = cheapest else {
            return Ok(0);
        };
        board.place(cell, truth);
        Ok(cost)
    }

    /// How many singles are played before a rule breaks, or `limit` if it takes that many.
    ///
    /// If the singles run out first, the cost is the number of cells that were open.
    fn refute<const W: usize>(
        &mut self,
        mut board: Board<'_, W>,
        limit: usize,
    ) -> Result<usize, Stop> {
        let open = board.open().len();
        for played in 0..limit {
            match self.play_single(&mut board) {
                Ok(Some(_)) => {}
                Ok(None) => return Ok(open),
                Err(Stop::Conflict(_)) => return Ok(played),
                Err(halt) => return Err(halt),
            }
        }
        Ok(limit)
    }
}
