//! The setter's verbs as every kind of puzzle has them.

use alloc::string::ToString;
use core::fmt::Display;

use crate::equivalence::{Group, Transform, TransformError};
use crate::grid::Clue;
use crate::solver::Puzzle;

/// What a kind of puzzle supplies for [`setter_verbs!`](crate::setter_verbs). `Display` must give its one-line form.
#[doc(hidden)]
pub trait Editable: Puzzle + Display + Sized {
    /// The same puzzle without `clues`.
    #[must_use]
    fn with_fewer(&self, clues: &[Clue]) -> Self;

    /// The transforms that give an equivalent puzzle.
    fn group(&self) -> Group;

    /// The puzzle after `transform`, which is taken to be in its group.
    ///
    /// # Errors
    /// It is not, and the result would be malformed.
    fn moved(&self, transform: &Transform) -> Result<Self, TransformError>;

    /// A transform that gives the equivalent puzzle whose one-line form is least.
    ///
    /// # Errors
    /// The grid is too large, or a row or a column has a value twice.
    fn least_transform(&self) -> Result<Transform, TransformError> {
        let line_after = |transform: &Transform| Ok(self.moved(transform)?.to_string());
        self.group().least(self.clues().givens(), line_after)
    }
}

/// Defines the setter's verbs as inherent methods of a type that is [`Editable`].
#[doc(hidden)]
#[macro_export]
macro_rules! setter_verbs {
    () => {
        /// Every solution, each found when it is asked for.
        pub fn solutions(&self) -> $crate::Solutions<'_> {
            self.solver().solutions()
        }

        /// Each clue without which the answer is still unique. It may not be so without two of them.
        ///
        /// That is not the same as being spare for the puzzle's level: the puzzle may be much harder without the clue.
        ///
        /// # Errors
        /// As for [`solve`](Self::solve).
        pub fn redundant_clues(&self) -> Result<Vec<$crate::Clue>, $crate::SolveError> {
            self.solver().redundant_clues()
        }

        /// A puzzle with the same answer and some of the clues, none of which is redundant. It may be of a harder level.
        ///
        /// # Errors
        /// As for [`solve`](Self::solve).
        pub fn minimised(&self) -> Result<Self, $crate::SolveError> {
            Ok(self.without(&self.solver().clues_to_minimise()?))
        }

        /// The same puzzle without `clues`. One that it does not have is passed over.
        #[must_use]
        pub fn without(&self, clues: &[$crate::Clue]) -> Self {
            $crate::Editable::with_fewer(self, clues)
        }

        /// Each given that, if it alone were added, would leave exactly one of the puzzle's several answers.
        ///
        /// # Errors
        /// The clues clash or have no answer, or the default budget ran out.
        pub fn completing_givens(&self) -> Result<Vec<$crate::Candidate>, $crate::SolveError> {
            self.solver().completing_givens()
        }

        /// The equivalent puzzle that `transform` gives. It has the same level.
        ///
        /// # Errors
        /// The transform is for another size, or does not keep this puzzle's rules.
        pub fn transformed(
            &self,
            transform: &$crate::Transform,
        ) -> Result<Self, $crate::TransformError> {
            $crate::Editable::group(self).check(transform)?;
            $crate::Editable::moved(self, transform)
        }

        /// The equivalent puzzle whose one-line form is least. Equivalent puzzles have the same one, and no others do.
        ///
        /// No release will change it.
        ///
        /// # Errors
        /// It is a Sudoku above 9x9 whose rows can be swapped, or one of its rows or columns has a value twice.
        pub fn canonical(&self) -> Result<Self, $crate::TransformError> {
            self.transformed(&self.canonical_transform()?)
        }

        /// A transform that gives the [canonical](Self::canonical) form, for taking an answer or a position along.
        ///
        /// # Errors
        /// As for [`canonical`](Self::canonical).
        pub fn canonical_transform(&self) -> Result<$crate::Transform, $crate::TransformError> {
            $crate::Editable::least_transform(self)
        }

        /// The transform that `seed` draws from those that keep this puzzle's rules. It is never the identity.
        ///
        /// It depends only on the seed, the size and the rules, and no release will change it.
        pub fn seeded_transform(&self, seed: u64) -> $crate::Transform {
            $crate::Editable::group(self).draw(seed)
        }

        /// The equivalent puzzle that the [transform of `seed`](Self::seeded_transform) gives.
        #[must_use]
        pub fn shuffled(&self, seed: u64) -> Self {
            self.transformed(&self.seeded_transform(seed))
                .expect("the transform was drawn from the puzzle's own group")
        }
    };
}
