//! The scanning model: a simpler score for how long a person takes than [`Solver::effort`] is.
//!
//! The model's idea is that a puzzle takes long when its next single is hard to find. A simulated
//! player repeats these steps until the grid is full:
//!
//! 1. List each single once for each way of seeing it, with a weight for how easily it is seen.
//! 2. Pay for the search, which costs more with many empty cells and less with much weight on
//!    offer. Then play one single, drawn by weight.
//! 3. Where there is no single, take the scale's easiest steps until there is one, and pay for that
//!    impasse by the hardest level that it took. If no level helps, fill a cell from the answer.
//!
//! The score is the total cost, as a mean over 30 solves. [`Scanning`] has the formula and its
//! constants.

use rand::rngs::Xoshiro256PlusPlus;

use super::singles::{
    PASSES_PER_LISTING, PLAYTHROUGHS, Sighting, Singles, USUAL_EMPTY, player_rng,
};
use crate::board::Board;
use crate::budget::Meter;
use crate::grid::{Bits, Grid, with_geometry};
use crate::solver::{SolveError, Solver, Stepper};

/// The scanning model of effort, with constants that can be set. The defaults were fitted to people's
/// times for easy 9x9 Sudoku.
///
/// [`Solver::effort`] ranks harder puzzles much better, and its numbers are on another scale.
///
/// A step costs `(empty cells / 40) ^ exponent / (W + offset)`, where `W` sums a weight for each
/// way of seeing each single. A hidden single in a box weighs 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Scanning {
    in_line: f64,
    naked: f64,
    exponent: f64,
    offset: f64,
    impasse: f64,
}

impl Default for Scanning {
    fn default() -> Self {
        Self {
            in_line: 0.75,
            naked: 0.1,
            exponent: 1.25,
            offset: 0.1,
            impasse: 0.25,
        }
    }
}

impl Scanning {
    /// Sets the weight of a hidden single in a row or column.
    pub const fn in_line(self, weight: f64) -> Self {
        Self {
            in_line: weight,
            ..self
        }
    }

    /// Sets the weight of a naked single.
    pub const fn naked(self, weight: f64) -> Self {
        Self {
            naked: weight,
            ..self
        }
    }

    /// Sets how fast the cost grows with the number of empty cells.
    pub const fn exponent(self, exponent: f64) -> Self {
        Self { exponent, ..self }
    }

    /// Sets what is added to the sum of the weights.
    pub const fn offset(self, offset: f64) -> Self {
        Self { offset, ..self }
    }

    /// Sets the cost of getting to a single by the second level. The third costs 8 times that, and
    /// the fourth 27.
    pub const fn impasse(self, cost: f64) -> Self {
        Self {
            impasse: cost,
            ..self
        }
    }

    /// The effort of `solver`'s puzzle with these constants.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn effort(&self, solver: &Solver<'_>) -> Result<f64, SolveError> {
        let mut meter = solver.meter();
        let answer = solver.solve_on(&mut meter)?;
        let solver = solver.clone().levels_only();
        let rank_of_beyond = solver.settings().scale.levels().count();
        let mut rng = player_rng();
        let mut total = 0.0;
        with_geometry!(solver.clues().solving_layout(), |geometry| {
            let start = solver.settings().stepper(geometry, &mut meter)?;
            for _ in 0..PLAYTHROUGHS {
                total += self.play_through(start, &answer, rank_of_beyond, &mut rng, &mut meter)?;
            }
        });
        Ok(total / f64::from(PLAYTHROUGHS))
    }

    /// The cost of one solve.
    fn play_through<const W: usize>(
        &self,
        mut stepper: Stepper<'_, W>,
        answer: &Grid,
        rank_of_beyond: usize,
        rng: &mut Xoshiro256PlusPlus,
        meter: &mut Meter,
    ) -> Result<f64, SolveError> {
        let weight = |sighting: Sighting| sighting.weight(self.in_line, self.naked);
        let mut total = 0.0;
        // The rank of the hardest level that was needed since the last single.
        let mut hardest = 0;
        while !stepper.is_solved() {
            meter.spend(PASSES_PER_LISTING * stepper.board.geometry().area())?;
            let empty_cells = stepper.board.open().len();
            let singles = Singles::of(&mut stepper.board).map_err(|_| SolveError::NoSolution)?;

            if let Some(on_offer) = singles.play_by_weight(&mut stepper.board, weight, rng) {
                total += self.search_cost(empty_cells, on_offer) + self.impasse_cost(hardest);
                hardest = 0;
            } else if let Some(taken) = stepper.advance(meter, None)? {
                let level = stepper.rungs[taken.rank].level;
                hardest = hardest.max(level.rank().unwrap_or(rank_of_beyond));
            } else {
                reveal_most_constrained(&mut stepper.board, answer)
                    .ok_or(SolveError::NoSolution)?;
                total += self.impasse_cost(rank_of_beyond);
                hardest = 0;
            }
        }
        Ok(total + self.impasse_cost(hardest))
    }

    /// The cost of finding one single, when their weights add up to `on_offer`.
    fn search_cost(&self, empty_cells: usize, on_offer: f64) -> f64 {
        libm::pow(empty_cells as f64 / USUAL_EMPTY, self.exponent) / (on_offer + self.offset)
    }

    /// The cost of getting to a single by the level of this rank. The first level is free.
    ///
    /// The cube was chosen to keep the levels apart. It was not fitted, since too few of the timed
    /// puzzles need more than singles.
    fn impasse_cost(&self, rank: usize) -> f64 {
        self.impasse * rank.pow(3) as f64
    }
}

/// Fills a cell with the fewest candidates from `answer`. None if there is no cell to fill.
fn reveal_most_constrained<const W: usize>(board: &mut Board<'_, W>, answer: &Grid) -> Option<()> {
    let cell = board.most_constrained_cell()?;
    board.place(cell, answer.get(Bits::<W>::cell(cell))?);
    Some(())
}
