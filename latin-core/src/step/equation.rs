//! Sums that follow from the rules, such as those of Killer Sudoku's rule of 45.
//!
//! A house holds each value once, so its sum is known, and so is that of a constraint that states one. Adding up some
//! houses and taking some constraints off gives a new equation, in which the cells that are in both cancel out:
//!
//! ```text
//!       a + b + c + d         = 10        a row of a 4x4
//!     - a - b                 = -3        a cage inside it
//!     -         - d - e       = -6        a cage that sticks out
//!     ------------------------------
//!               c     - e     =  1
//! ```
//!
//! A step names only the houses and the constraints. The checker does the arithmetic, so a step can't slip in a false
//! equation.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::grid::{Cell, CellSet, Clues, Constraint, House, Value};

/// The sum of some houses, less that of some constraints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Subtraction {
    pub(crate) houses: Vec<House>,
    /// The cells of each constraint.
    pub(crate) less: Vec<CellSet>,
}

/// Says that the cells' values, each times its coefficient, add up to the total.
#[derive(Debug, Default)]
pub(super) struct Equation {
    coefficients: BTreeMap<Cell, i64>,
    total: i64,
}

impl Equation {
    /// Works `subtraction` out. None if it names a house or a sum that `clues` don't have.
    pub(super) fn of(subtraction: &Subtraction, clues: &Clues) -> Option<Self> {
        let mut equation = Self::default();
        let sum_of_house = clues.layout().values().iter().map(Value::get).sum();
        for &house in &subtraction.houses {
            equation.add(1, clues.layout().cells(house), sum_of_house)?;
        }
        for &cells in &subtraction.less {
            let mut with_cells = clues.constraints().iter().filter(|it| it.cells() == cells);
            equation.add(-1, cells, with_cells.find_map(|it| it.sum())?)?;
        }
        equation.coefficients.retain(|_, times| *times != 0);
        Some(equation)
    }

    fn add(&mut self, sign: i64, cells: CellSet, sum: usize) -> Option<()> {
        if cells.is_empty() {
            return None;
        }
        for cell in cells {
            *self.coefficients.entry(cell).or_default() += sign;
        }
        self.total = self.total.checked_add(sign * i64::try_from(sum).ok()?)?;
        Some(())
    }
}

impl Constraint for Equation {
    fn cells(&self) -> CellSet {
        self.coefficients.keys().copied().collect()
    }

    fn label(&self) -> String {
        self.total.to_string()
    }

    fn allows(&self, entries: &[Option<Value>]) -> bool {
        let mut sum = 0;
        for (times, entry) in self.coefficients.values().zip(entries) {
            match entry {
                Some(value) => sum += times * i64::from(value.get() as u8),
                None => return true,
            }
        }
        sum == self.total
    }
}

#[cfg(test)]
mod tests {
    use core::ops::ControlFlow;

    use crate::testing::{caged, candidate, cells, latin, scale};
    use crate::{Budget, Candidate, Finder, Proof, Sink, Solver, Technique, View};

    /// Says that a candidate is true, by the sum of the top row less those of some cages.
    struct Claim(Candidate, &'static [&'static str]);

    impl Finder for Claim {
        fn find(&self, _: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
            sink.place(self.0, |reason| {
                reason.because(self.0.cell());
                reason.subtract(["r1".parse().unwrap()], self.1.iter().map(|it| cells(it)));
            })
        }
    }

    fn prove(claim: Claim) -> Proof {
        let clues = caged(&latin(4), &[("r1c12", 3), ("r1c34,r2c4", 8)]);
        let scale = scale();
        let solver = Solver::new(&clues, &scale);
        let technique = Technique::new("claim", "Claim", "Whatever a test says", claim);
        let step = solver.find(&technique).unwrap().remove(0);
        solver.candidates().prove(&step, &Budget::default())
    }

    #[test]
    fn the_checker_redoes_the_sum() {
        let both = &["r1c12", "r1c34,r2c4"];
        assert_eq!(prove(Claim(candidate("r2c4", 1), both)), Proof::Proved);
        assert_eq!(prove(Claim(candidate("r2c4", 2), both)), Proof::NotProved);
    }

    #[test]
    fn a_cage_that_is_left_out_made_up_or_taken_twice_proves_nothing() {
        let faulty: [&[&str]; 4] = [
            &[],
            &["r1c34,r2c4"],
            &["r1c1", "r1c2", "r1c34,r2c4"],
            &["r1c12", "r1c12", "r1c34,r2c4"],
        ];
        for cages in faulty {
            assert_eq!(
                prove(Claim(candidate("r2c4", 1), cages)),
                Proof::NotProved,
                "{cages:?}"
            );
        }
    }
}
