//! The flag that limits work.

use clap::Args;
use latin_puzzles::{AnyPuzzle, Budget, Record, Solver};

#[derive(Args, Clone, Copy, Debug)]
pub(crate) struct BudgetFlag {
    /// The work allowed for each result, in millions of operations
    #[arg(long, value_name = "MILLIONS")]
    budget: Option<u64>,
}

impl BudgetFlag {
    pub(crate) fn for_solving(self) -> Budget {
        self.asked_for().unwrap_or_default()
    }

    pub(crate) fn for_generating(self) -> Budget {
        self.asked_for().unwrap_or(Budget::for_generating())
    }

    /// A solver that starts from the givens, and words its steps in the symbols of the record.
    pub(crate) fn solver_for(self, record: &Record<AnyPuzzle>) -> Solver<'_> {
        record
            .puzzle()
            .in_alphabet(record.alphabet())
            .solver()
            .budget(self.for_solving())
    }

    fn asked_for(self) -> Option<Budget> {
        let millions = self.budget?;
        Some(Budget::new(millions.saturating_mul(1_000_000)))
    }
}
