//! The solver's verbs as every kind of puzzle has them.

/// Defines the verbs as inherent methods of a type that has a method `solver`, so that its users need no trait in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! solver_verbs {
    () => {
        /// Tells whether there is one answer, several or none, by exhaustive search.
        ///
        /// # Errors
        /// The default budget ran out.
        #[inline]
        pub fn check(&self) -> Result<$crate::Verdict, $crate::Halt> {
            self.solver().check()
        }

        /// The one answer.
        ///
        /// # Errors
        /// The clues clash, there is no answer or there are several, or the default budget ran out.
        #[inline]
        pub fn solve(&self) -> Result<$crate::Grid, $crate::SolveError> {
            self.solver().solve()
        }

        /// The number of answers, or `limit` if there are more.
        ///
        /// # Errors
        /// The default budget ran out.
        #[inline]
        pub fn count_solutions(&self, limit: u64) -> Result<u64, $crate::Halt> {
            self.solver().count_solutions(limit)
        }

        /// The level, the hardest technique and a count of each. See also [`Grade::is_complete`](latin_core::Grade::is_complete).
        ///
        /// # Errors
        /// As for [`solve`](Self::solve).
        pub fn grade(&self) -> Result<$crate::Grade, $crate::SolveError> {
            self.solver().grade()
        }

        /// A score for how long a person takes. See [`Solver::effort`](latin_core::Solver::effort).
        ///
        /// # Errors
        /// As for [`solve`](Self::solve).
        pub fn effort(&self) -> Result<f64, $crate::SolveError> {
            self.solver().effort()
        }

        /// Every step of the solve, easiest first, each found when it is asked for.
        ///
        /// # Errors
        /// The clues clash. Any other improper puzzle ends stuck or in a contradiction.
        pub fn steps(&self) -> Result<$crate::Steps<'_>, $crate::SolveError> {
            self.solver().steps()
        }

        /// The finished solve, without the removals that it turned out not to need.
        ///
        /// # Errors
        /// As for [`steps`](Self::steps).
        pub fn walkthrough(&self) -> Result<$crate::Walkthrough, $crate::SolveError> {
            self.solver().walkthrough()
        }

        /// The cells in which `position` has a wrong entry.
        ///
        /// # Errors
        /// As for [`solve`](Self::solve), or the position is of another size.
        pub fn mistakes(
            &self,
            position: &$crate::Position,
        ) -> Result<$crate::CellSet, $crate::SolveError> {
            self.solver().starting_from(position)?.mistakes()
        }

        /// Mistakes first; else the steps that the next placement needs. Pencil marks are not relied on.
        ///
        /// # Errors
        /// As for [`mistakes`](Self::mistakes).
        pub fn hint(
            &self,
            position: &$crate::Position,
        ) -> Result<$crate::Hint, $crate::SolveError> {
            self.solver().starting_from(position)?.hint()
        }
    };
}
