//! Steps that own their puzzle.

use std::fmt;
use std::iter::FusedIterator;

use latin_core::{Alphabet, Ending, Position, SolveError, Solver, Step, Steps};
use self_cell::self_cell;

use crate::kinds::AnyPuzzle;

/// The steps of a solve, each found when it is asked for, together with their puzzle.
///
/// It borrows nothing, so it can be kept in a struct or sent to another thread.
///
/// ```
/// use latin_puzzles::{AnyPuzzle, OwnedSteps};
///
/// struct Tutor {
///     steps: OwnedSteps,
/// }
///
/// let puzzle: AnyPuzzle = "..212..41..334..".parse()?;
/// let mut tutor = Tutor { steps: OwnedSteps::new(puzzle)? };
/// if let Some(step) = tutor.steps.next() {
///     println!("{:#}\n{step}", tutor.steps.puzzle());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct OwnedSteps(Solve);

/// All that the solve borrows.
struct Start {
    puzzle: AnyPuzzle,
    position: Position,
}

self_cell! {
    struct Solve {
        owner: Start,
        #[not_covariant]
        dependent: Steps,
    }
}

impl OwnedSteps {
    /// The same steps as [`AnyPuzzle::steps`] gives.
    ///
    /// # Errors
    /// The clues clash.
    pub fn new(puzzle: impl Into<AnyPuzzle>) -> Result<Self, SolveError> {
        Self::with_solver(puzzle, AnyPuzzle::solver)
    }

    /// The steps of the solver that `make` gives, as in `|puzzle| puzzle.solver().levels_only()`.
    ///
    /// # Errors
    /// As for [`Solver::steps`].
    pub fn with_solver(
        puzzle: impl Into<AnyPuzzle>,
        make: impl FnOnce(&AnyPuzzle) -> Solver<'_>,
    ) -> Result<Self, SolveError> {
        let puzzle = puzzle.into();
        let position = Position::new(puzzle.size())?;
        Solve::try_new(Start { puzzle, position }, |start| {
            make(&start.puzzle).steps()
        })
        .map(Self)
    }

    /// The steps from `position`, whose marks are trusted.
    pub(crate) fn from_position(
        puzzle: AnyPuzzle,
        position: Position,
        alphabet: Alphabet,
    ) -> Result<Self, SolveError> {
        let solve = Solve::try_new(Start { puzzle, position }, |start| {
            let solver = start.puzzle.in_alphabet(alphabet).solver();
            solver.starting_from(&start.position)?.trust_marks().steps()
        });
        solve.map(Self)
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.0.borrow_owner().puzzle
    }

    /// How the solve ended, once the iterator has.
    pub fn ending(&self) -> Option<Ending> {
        self.0.with_dependent(|_, steps| steps.ending())
    }
}

impl Iterator for OwnedSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.0.with_dependent_mut(|_, steps| steps.next())
    }
}

impl FusedIterator for OwnedSteps {}

impl fmt::Debug for OwnedSteps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedSteps")
            .field("ending", &self.ending())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_the_borrowed_steps_on_any_thread() {
        let puzzle: AnyPuzzle = "4:0,0,0,3,0,0,0D,0,0R,0U,0,0,1,0R,0,0,".parse().unwrap();
        let owned =
            OwnedSteps::with_solver(puzzle.clone(), |it| it.solver().levels_only()).unwrap();
        let from_thread: Vec<Step> = std::thread::spawn(|| owned.collect()).join().unwrap();
        assert_eq!(from_thread, puzzle.steps().unwrap().collect::<Vec<_>>());
    }
}
