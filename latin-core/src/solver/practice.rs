//! A position in which to practise one technique.

use alloc::vec;

use super::{Ending, Hint, SolveError, Solver};
use crate::grid::Position;
use crate::technique::Technique;

/// A moment of a solve at which a chosen technique is the next step, and no easier one helps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// The cells that are filled by then, with the candidates that are left as the others' marks.
    pub position: Position,
    /// The hint whose first step is by that technique.
    pub hint: Hint,
}

impl Solver<'_> {
    /// The first moment of the solve at which `technique` is the next step. None if the solve never uses it.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps), or the work was cut short.
    pub fn practice(&self, technique: &Technique) -> Result<Option<Practice>, SolveError> {
        let mut solver = self.clone();
        if technique.assumes_unique() {
            solver = solver.assume_unique();
        }

        let mut candidates = solver.candidates();
        let mut steps = solver.steps()?;
        while let Some(step) = steps.next() {
            if step.technique() != technique.id() {
                candidates.apply(&step);
                continue;
            }
            let mut up_to_placement = vec![step];
            while up_to_placement.iter().all(|it| it.placements().is_empty())
                && let Some(next) = steps.next()
            {
                up_to_placement.push(next);
            }
            return Ok(Some(Practice {
                position: candidates.to_position(),
                hint: Hint::of_steps(solver.settings(), up_to_placement),
            }));
        }
        match steps.ending() {
            Some(Ending::Halted(halt)) => Err(halt.into()),
            _ => Ok(None),
        }
    }
}
