//! The flags that set up a solver.

use clap::Args;
use latin_puzzles::{AnyPuzzle, GridError, OwnScale, Record, Solver};

use super::budget::BudgetFlag;
use super::scale::read_scale;

#[derive(Args, Debug)]
pub(crate) struct SolverFlags {
    /// Stop at the techniques of the levels
    #[arg(long)]
    levels_only: bool,

    /// Also use unique rectangles, unique loops and BUG
    #[arg(long)]
    assume_unique: bool,

    #[command(flatten)]
    pub(crate) budget: BudgetFlag,
}

/// The flags of `steps` and `hint`.
#[derive(Args, Debug)]
pub(crate) struct ExplainFlags {
    /// Take the techniques and their order from this TOML file
    #[arg(long, value_name = "FILE", value_parser = read_scale)]
    scale: Option<OwnScale>,

    #[command(flatten)]
    solver: SolverFlags,
}

impl ExplainFlags {
    pub(crate) fn for_record<'a>(&'a self, record: &'a Record<AnyPuzzle>) -> Solver<'a> {
        let solver = self.solver.for_record(record);
        match &self.scale {
            Some(own) => solver.scale(own.scale_for(record.puzzle())),
            None => solver,
        }
    }
}

impl SolverFlags {
    pub(crate) fn for_record<'a>(&self, record: &'a Record<AnyPuzzle>) -> Solver<'a> {
        let mut solver = self.budget.solver_for(record);
        if self.levels_only {
            solver = solver.levels_only();
        }
        if self.assume_unique {
            solver = solver.assume_unique();
        }
        solver
    }
}

/// Starts from the entries and marks that came with the puzzle, if any did.
pub(crate) fn from_recorded_position<'a>(
    solver: Solver<'a>,
    record: &'a Record<AnyPuzzle>,
) -> Result<Solver<'a>, GridError> {
    match record.position() {
        Some(position) => Ok(solver.starting_from(position)?.trust_marks()),
        None => Ok(solver),
    }
}
