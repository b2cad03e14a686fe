//! The flag that limits work.

use std::error::Error;

use clap::Args;
use latin_core::{Budget, Puzzle, Solver};
use latin_sudoku::ExplainerRating;

use crate::shared::AnyPuzzle;

#[derive(Args, Clone, Copy, Debug)]
pub(crate) struct Limit {
    /// The work allowed for each result, in millions of operations
    #[arg(long, value_name = "MILLIONS")]
    budget: Option<u64>,
}

impl Limit {
    pub(super) fn budget(self) -> Option<Budget> {
        self.budget
            .map(|millions| Budget::new(millions.saturating_mul(1_000_000)))
    }

    pub(crate) fn solver(self, puzzle: &AnyPuzzle) -> Solver<'_> {
        puzzle.solver().budget(self.budget().unwrap_or_default())
    }

    pub(crate) fn explainer_rating(
        self,
        puzzle: &AnyPuzzle,
    ) -> Result<ExplainerRating, Box<dyn Error>> {
        let AnyPuzzle::Sudoku(sudoku, _) = puzzle else {
            return Err("the Explainer rates only 9x9 Sudoku".into());
        };
        Ok(ExplainerRating::of(
            sudoku,
            &self.budget().unwrap_or_default(),
        )?)
    }
}
