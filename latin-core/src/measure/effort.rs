//! The scanning model: a puzzle takes long when its next single is hard to find.

use rand::rngs::Xoshiro256PlusPlus;

use super::singles::{Sighting, Singles, player};
use crate::budget::Meter;
use crate::grid::{Bits, Grid, with_geometry};
use crate::solver::{SolveError, Solver, Stepper};

const RUNS: u32 = 30;
/// The number of empty cells at which the size of the search counts as 1.
const USUAL_EMPTY: f64 = 40.0;

/// The constants of the model behind [`Solver::effort`]. The defaults were fitted to people's times for 9x9 Sudoku.
///
/// A step costs `(empty cells / 40) ^ exponent / (W + offset)`, where `W` sums a weight for each way of seeing each
/// single. A hidden single in a box weighs 1.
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

    /// Sets the cost of getting to a single by the second level. The third costs 8 times that, and the fourth 27.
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
        self.effort_on(solver, &answer, &mut meter)
    }

    pub(super) fn effort_on(
        &self,
        solver: &Solver<'_>,
        answer: &Grid,
        meter: &mut Meter,
    ) -> Result<f64, SolveError> {
        let (solver, mut rng, mut total) = (solver.clone().levels_only(), player(), 0.0);
        let beyond = solver.settings().scale.levels().count();
        with_geometry!(solver.clues().layout(), |geometry| {
            let start = solver.settings().stepper(geometry, meter)?;
            for _ in 0..RUNS {
                total += self.play(start, answer, beyond, &mut rng, meter)?;
            }
        });
        Ok(total / f64::from(RUNS))
    }

    fn play<const W: usize>(
        &self,
        mut stepper: Stepper<'_, W>,
        answer: &Grid,
        beyond: usize,
        rng: &mut Xoshiro256PlusPlus,
        meter: &mut Meter,
    ) -> Result<f64, SolveError> {
        let weight = |sighting| match sighting {
            Sighting::InBox => 1.0,
            Sighting::InLine => self.in_line,
            Sighting::Naked => self.naked,
        };
        // `rank` is that of the hardest level that was needed since the last single.
        let (mut total, mut rank) = (0.0, 0);
        while !stepper.is_solved() {
            meter.spend(2 * stepper.board.geometry().area())?;
            let search = libm::pow(
                stepper.board.open().len() as f64 / USUAL_EMPTY,
                self.exponent,
            );
            let singles = Singles::of(&mut stepper.board).map_err(|_| SolveError::NoSolution)?;
            if let Some(seen) = singles.play_by_weight(&mut stepper.board, weight, rng) {
                total += search / (seen + self.offset) + self.climb(core::mem::take(&mut rank));
            } else if let Some(taken) = stepper.advance(meter, None)? {
                rank = rank.max(stepper.rungs[taken.rank].level.rank().unwrap_or(beyond));
            } else {
                let cell = stepper.board.most_constrained_cell().unwrap_or(0);
                stepper.board.place(
                    cell,
                    answer
                        .get(Bits::<W>::cell(cell))
                        .ok_or(SolveError::NoSolution)?,
                );
                total += self.climb(beyond);
                rank = 0;
            }
        }
        Ok(total + self.climb(rank))
    }

    /// The cube is a choice, not a fit: it keeps the levels apart, and too few timed puzzles need more than singles.
    fn climb(&self, rank: usize) -> f64 {
        self.impasse * rank.pow(3) as f64
    }
}

impl Solver<'_> {
    /// A score for how long a person takes, by the [`Scanning`] model. It is the same on every call and platform.
    ///
    /// It works for any puzzle, but was checked against people only for 9x9 Sudoku.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn effort(&self) -> Result<f64, SolveError> {
        Scanning::default().effort(self)
    }
}
