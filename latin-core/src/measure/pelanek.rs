//! Pelánek's Dependency and Refutation sum, from a player who picks among the singles at random.

use rand::rngs::Xoshiro256PlusPlus;

use super::singles::{Singles, player};
use crate::board::Board;
use crate::budget::Meter;
use crate::grid::{Bits, Grid};
use crate::solver::{SolveError, Toolkit};
use crate::technique::{Focus, Stop};

const RUNS: u32 = 30;
/// Later steps are easy in every puzzle.
const OPENING_STEPS: usize = 25;

pub(super) struct Player<'a> {
    answer: &'a Grid,
    /// What is seen at no cost, such as the bound that a sign puts on a filled cell's neighbour.
    obvious: Toolkit,
    rng: Xoshiro256PlusPlus,
    meter: &'a mut Meter,
}

impl<'a> Player<'a> {
    pub(super) fn new(answer: &'a Grid, obvious: Toolkit, meter: &'a mut Meter) -> Self {
        Self {
            answer,
            obvious,
            rng: player(),
            meter,
        }
    }

    /// The Dependency and the Refutation sum.
    pub(super) fn measure<const W: usize>(
        mut self,
        start: &Board<'_, W>,
    ) -> Result<(f64, f64), SolveError> {
        let (mut choices, mut refutations) = (0, 0);
        for _ in 0..RUNS {
            let mut board = *start;
            for step in 0..start.open().len() {
                match self.play_single(&mut board)? {
                    Some(count) if step < OPENING_STEPS => choices += count,
                    Some(_) => {}
                    None => refutations += self.fill_cheapest(&mut board)?,
                }
            }
        }
        let opening = start.open().len().clamp(1, OPENING_STEPS) as f64;
        Ok((
            choices as f64 / opening / f64::from(RUNS),
            refutations as f64 / f64::from(RUNS),
        ))
    }

    fn play_single<const W: usize>(
        &mut self,
        board: &mut Board<'_, W>,
    ) -> Result<Option<usize>, Stop> {
        self.obvious
            .propagate(board, Focus::default(), self.meter, |_| false)?;
        Ok(Singles::of(board)?.play_any_cell(board, &mut self.rng))
    }

    /// Fills the cell whose wrong candidates take the fewest singles to refute, and gives that number.
    fn fill_cheapest<const W: usize>(&mut self, board: &mut Board<'_, W>) -> Result<usize, Stop> {
        let (mut least, mut cheapest) = (usize::MAX, None);
        for cell in (2..=board.geometry().size).flat_map(|count| board.cells_with(count)) {
            let (mut cost, truth) = (0, self.answer.get(Bits::<W>::cell(cell)));
            for wrong in board
                .values(cell)
                .iter()
                .filter(|&value| Some(value) != truth)
            {
                let mut assumed = *board;
                assumed.place(cell, wrong);
                cost += self.refute(assumed, least.saturating_sub(cost))?;
            }
            if cost < least {
                (least, cheapest) = (cost, truth.map(|value| (cell, value)));
            }
        }
        cheapest
            .into_iter()
            .for_each(|(cell, value)| board.place(cell, value));
        Ok(cheapest.map_or(0, |_| least))
    }

    /// The singles up to a conflict, at most `limit`. If they run out first, every open cell counts.
    fn refute<const W: usize>(
        &mut self,
        mut board: Board<'_, W>,
        limit: usize,
    ) -> Result<usize, Stop> {
        let open = board.open().len();
        for singles in 0..limit {
            match self.play_single(&mut board) {
                Ok(Some(_)) => {}
                Ok(None) => return Ok(open),
                Err(Stop::Conflict(_)) => return Ok(singles),
                Err(halt) => return Err(halt),
            }
        }
        Ok(limit)
    }
}
