//! The verbs that every kind of puzzle has.

use super::{Grade, Hint, SolveError, Solver, Steps, Verdict, Walkthrough};
use crate::budget::Halt;
use crate::grid::{CellSet, Clues, Grid, Position};

/// A puzzle of any kind. Each kind has these verbs as inherent methods too.
pub trait Puzzle {
    /// A solver with the kind's own scale, for choosing another scale, a budget or a position.
    fn solver(&self) -> Solver<'_>;

    /// The layout, givens and relations.
    fn clues(&self) -> &Clues {
        self.solver().clues()
    }

    /// The clues of its canonical form, if it has one. That is how a stream tells equivalent puzzles.
    #[doc(hidden)]
    fn canonical_clues(&self) -> Option<Clues>
    where
        Self: Sized,
    {
        None
    }

    /// Tells whether there is one answer, several or none, by exhaustive search.
    ///
    /// # Errors
    /// The default budget ran out.
    #[inline]
    fn check(&self) -> Result<Verdict, Halt> {
        self.solver().check()
    }

    /// The one answer.
    ///
    /// # Errors
    /// The clues clash, there is no answer or there are several, or the default budget ran out.
    #[inline]
    fn solve(&self) -> Result<Grid, SolveError> {
        self.solver().solve()
    }

    /// The number of answers, or `limit` if there are more.
    ///
    /// # Errors
    /// The default budget ran out.
    #[inline]
    fn count_solutions(&self, limit: u64) -> Result<u64, Halt> {
        self.solver().count_solutions(limit)
    }

    /// The level, the hardest technique and a count of each. See also [`Grade::is_complete`].
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    fn grade(&self) -> Result<Grade, SolveError> {
        self.solver().grade()
    }

    /// A score for how long a person takes. See [`Solver::effort`].
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    fn effort(&self) -> Result<f64, SolveError> {
        self.solver().effort()
    }

    /// Every step of the solve, easiest first, each found when it is asked for.
    ///
    /// # Errors
    /// The clues clash. Any other improper puzzle ends stuck or in a contradiction.
    fn steps(&self) -> Result<Steps<'_>, SolveError> {
        self.solver().steps()
    }

    /// The finished solve, without the removals that it turned out not to need.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    fn walkthrough(&self) -> Result<Walkthrough, SolveError> {
        self.solver().walkthrough()
    }

    /// The cells in which `position` has a wrong entry.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or the position is of another size.
    fn mistakes(&self, position: &Position) -> Result<CellSet, SolveError> {
        self.solver().starting_from(position)?.mistakes()
    }

    /// Mistakes first; else the steps that the next placement needs. Pencil marks are not relied on.
    ///
    /// # Errors
    /// As for [`mistakes`](Self::mistakes).
    fn hint(&self, position: &Position) -> Result<Hint, SolveError> {
        self.solver().starting_from(position)?.hint()
    }
}
