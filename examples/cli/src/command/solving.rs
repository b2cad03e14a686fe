//! The flags that set up a solver.

use clap::Args;
use latin_puzzles::{AnyPuzzle, GridError, OwnScale, Record, Solver};

use crate::flags::{Limit, read_scale};

#[derive(Args, Debug)]
pub(super) struct Reasoning {
    /// Stop at the techniques of the levels
    #[arg(long)]
    levels_only: bool,

    /// Also use unique rectangles, unique loops and BUG
    #[arg(long)]
    assume_unique: bool,

    #[command(flatten)]
    pub(super) limit: Limit,
}

/// The flags of the commands that explain.
#[derive(Args, Debug)]
pub(super) struct Explaining {
    /// Take the techniques and their order from this TOML file
    #[arg(long, value_name = "FILE", value_parser = read_scale)]
    scale: Option<OwnScale>,

    #[command(flatten)]
    reasoning: Reasoning,
}

impl Explaining {
    pub(super) fn solver<'a>(&'a self, record: &'a Record<AnyPuzzle>) -> Solver<'a> {
        let solver = self.reasoning.solver(record);
        match &self.scale {
            Some(own) => solver.scale(own.for_kind(record.puzzle().kind())),
            None => solver,
        }
    }
}

impl Reasoning {
    pub(super) fn solver<'a>(&self, record: &'a Record<AnyPuzzle>) -> Solver<'a> {
        let mut solver = self.limit.solver(record);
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
pub(super) fn as_recorded<'a>(
    solver: Solver<'a>,
    record: &'a Record<AnyPuzzle>,
) -> Result<Solver<'a>, GridError> {
    match record.position() {
        Some(position) => Ok(solver.starting_from(position)?.trust_marks()),
        None => Ok(solver),
    }
}
