//! Effort: a score for how long a person takes.
//!
//! A puzzle takes long when its next single is hard to find, and longer when there is none. So a
//! simulated player pays two costs, and effort is
//!
//! ```text
//! ln(1 + search cost + 100 * impasse cost)
//! ```
//!
//! - The **search cost** is paid for each single. The player lists each single once for each way of
//!   seeing it, with a weight for how easily it is seen, and plays one that is drawn by weight.
//!   That costs more with many empty cells, and less with much weight on offer.
//! - The **impasse cost** is paid wherever the singles run out: see [`impasse`](super::impasse).
//!   Its sum is multiplied by the rank of the puzzle's level, since people find a pair sooner than
//!   a chain of the same length.
//!
//! In whatever order singles are played, they run out in the same position. So only the stretches
//! between impasses are played many times, and each impasse is priced once. Nothing in its price
//! depends on the order of the cells, which keeps the efforts of equivalent puzzles close.

use rand::rngs::Xoshiro256PlusPlus;

use super::impasse;
use super::singles::{
    PLAYTHROUGHS, Sighting, Singles, USUAL_EMPTY, obvious_techniques, player_rng,
};
use crate::board::Board;
use crate::budget::Meter;
use crate::grid::{Grid, with_geometry};
use crate::scale::{Level, Toolkit};
use crate::solver::{SolveError, Solver};
use crate::technique::Stop;

/// The constants behind [`Solver::effort`]. The study that fits them tries others.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffortModel {
    /// The weight of a hidden single in a row or column. One in a box weighs 1.
    pub in_line: f64,
    /// The weight of a naked single.
    pub naked: f64,
    /// What is added to the sum of the weights.
    pub offset: f64,
    /// What the impasses count for, beside the search.
    pub impasse_weight: f64,
    /// Below 1, it makes a second impasse add less than the first.
    pub impasse_power: f64,
}

/// The two costs of which an effort is made.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Costs {
    /// For finding the singles.
    pub search: f64,
    /// For going on where there was none.
    pub impasse: f64,
}

impl EffortModel {
    /// The constants that were fitted to people's times for 9x9 Sudoku. The fit found no use for an
    /// offset or a power.
    pub const FITTED: Self = Self {
        in_line: 0.5,
        naked: 0.15,
        offset: 0.0,
        impasse_weight: 100.0,
        impasse_power: 1.0,
    };

    /// The effort that `costs` come to.
    pub fn effort(&self, costs: Costs) -> f64 {
        let impasses = self.impasse_weight * libm::pow(costs.impasse, self.impasse_power);
        libm::log1p(costs.search + impasses)
    }

    /// The costs of `solver`'s puzzle. Of the constants, only the first three affect them.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn costs(&self, solver: &Solver<'_>) -> Result<Costs, SolveError> {
        self.costs_on(solver, &mut solver.meter())
    }

    fn costs_on(&self, solver: &Solver<'_>, meter: &mut Meter) -> Result<Costs, SolveError> {
        let answer = solver.solve_on(meter)?;
        let level = solver.level_on(meter)?;
        self.costs_at_level(solver, &answer, level, meter)
    }

    /// As [`costs`](Self::costs), for a caller that has found the answer and the level.
    pub(super) fn costs_at_level(
        &self,
        solver: &Solver<'_>,
        answer: &Grid,
        level: Level,
        meter: &mut Meter,
    ) -> Result<Costs, SolveError> {
        let scale = solver.settings().scale;
        let obvious = obvious_techniques(scale);
        let mut costs = with_geometry!(solver.clues().solving_layout(), |geometry| {
            let start = solver.settings().stepper(geometry, meter)?.board;
            self.play(start, answer, &obvious, meter)?
        });

        // The first level of a user's own scale may have impasses, and they are not free.
        let rank = level.rank().unwrap_or(scale.levels().count());
        costs.impasse *= rank.max(1) as f64;
        Ok(costs)
    }

    /// Plays `board` to its end, stretch by stretch.
    fn play<const W: usize>(
        &self,
        mut board: Board<'_, W>,
        answer: &Grid,
        obvious: &Toolkit,
        meter: &mut Meter,
    ) -> Result<Costs, Stop> {
        let mut rng = player_rng();
        let mut costs = Costs::default();
        loop {
            let start_of_stretch = board;
            for _ in 0..PLAYTHROUGHS {
                board = start_of_stretch;
                let cost = self.play_singles(&mut board, obvious, &mut rng, meter)?;
                costs.search += cost / f64::from(PLAYTHROUGHS);
            }
            if board.is_full() {
                return Ok(costs);
            }
            costs.impasse += impasse::overcome(&mut board, answer, obvious, meter)?;
        }
    }

    /// Plays singles until there are none, and gives the cost of finding them.
    fn play_singles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        obvious: &Toolkit,
        rng: &mut Xoshiro256PlusPlus,
        meter: &mut Meter,
    ) -> Result<f64, Stop> {
        // Where there are no boxes, the lines are where the eye goes first.
        let has_boxes = board.geometry().houses != board.geometry().lines;
        let in_line = if has_boxes { self.in_line } else { 1.0 };
        let weight = |sighting: Sighting| sighting.weight(in_line, self.naked);

        let mut cost = 0.0;
        loop {
            let empty_cells = board.open().len() as f64;
            let singles = Singles::with_help(board, obvious, meter)?;
            let Some(on_offer) = singles.play_by_weight(board, weight, rng) else {
                return Ok(cost);
            };
            cost += empty_cells / USUAL_EMPTY / (on_offer + self.offset);
        }
    }
}

impl Solver<'_> {
    /// A score that rises in a straight line with the time that people take. For 9x9 Sudoku it runs
    /// from under 1 to about 9. It is the same on every call and platform.
    ///
    /// It works for any puzzle, but was checked against people only for 9x9 Sudoku.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn effort(&self) -> Result<f64, SolveError> {
        self.effort_on(&mut self.meter())
    }

    /// As [`effort`](Self::effort), as a part of the work that `meter` counts.
    #[doc(hidden)]
    pub fn effort_on(&self, meter: &mut Meter) -> Result<f64, SolveError> {
        let model = EffortModel::FITTED;
        Ok(model.effort(model.costs_on(self, meter)?))
    }
}
