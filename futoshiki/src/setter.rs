//! A setter's verbs.

use alloc::vec::Vec;

use latin_core::{
    Budget, Cell, Clue, Editable, Group, SolveError, Transform, TransformError, Verdict,
    setter_verbs,
};

use crate::puzzle::Futoshiki;
use crate::side::neighbouring_pairs;
use crate::sign::Sign;

/// # Setting
///
/// Numbers and signs are both clues. Equivalent puzzles differ by turning, by reflecting, and by reversing the numbers
/// together with the signs, so a puzzle has at most 16 forms.
impl Futoshiki {
    setter_verbs!();

    /// Each sign that, if it alone were added, would leave exactly one of the puzzle's several answers.
    ///
    /// # Errors
    /// The clues clash or have no answer, or `budget` ran out.
    pub fn completing_signs(&self, budget: &Budget) -> Result<Vec<Sign>, SolveError> {
        let verdict = self.solver().budget(budget.clone()).check()?;
        if !matches!(verdict, Verdict::Multiple(_)) {
            return verdict.into_answer().map(|_| Vec::new());
        }

        let meter = &mut budget.meter();
        let has_no_sign = |&(a, b): &(Cell, Cell)| self.sign_between(a, b).is_none();
        let mut completing = Vec::new();
        for (a, b) in neighbouring_pairs(self.size()).filter(has_no_sign) {
            for sign in [Sign::new(a, b), Sign::new(b, a)] {
                let mut with_sign = self.clone();
                // A sign that closes a circle is refused, and would leave no answer anyway.
                if with_sign.set_sign(sign).is_ok()
                    && with_sign.solver().count_solutions_on(2, meter)? == 1
                {
                    completing.push(sign);
                }
            }
        }
        Ok(completing)
    }
}

impl Editable for Futoshiki {
    fn with_fewer(&self, clues: &[Clue]) -> Self {
        Self(self.0.without(clues))
    }

    fn group(&self) -> Group {
        Group::of_square(self.size()).keeping_neighbours_and_order()
    }

    fn moved(&self, transform: &Transform) -> Result<Self, TransformError> {
        let mut moved = Self::from_givens(transform.grid(self.givens())?)?;
        for sign in self.signs() {
            let mut sign = Sign::new(
                transform.cell(sign.smaller()),
                transform.cell(sign.larger()),
            );
            if transform.reverses_values() {
                sign = sign.reversed();
            }
            if !sign.joins_neighbours() {
                return Err(TransformError::SwapsLines);
            }
            moved.0.relate(sign.into())?;
        }
        Ok(moved)
    }
}
