//! The flags that set up a solver.

use clap::Args;
use latin_core::{GridError, Record, Solver};

use crate::flags::{Limit, OwnScale};
use crate::shared::AnyPuzzle;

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
    #[arg(long, value_name = "FILE")]
    scale: Option<OwnScale>,

    #[command(flatten)]
    reasoning: Reasoning,
}

impl Explaining {
    pub(super) fn solver<'a>(&'a self, puzzle: &'a AnyPuzzle) -> Solver<'a> {
        let scale = self
            .scale
            .as_ref()
            .map_or(puzzle.scale(), |own| own.for_kind(puzzle.kind()));
        self.reasoning.solver(puzzle).scale(scale)
    }
}

impl Reasoning {
    pub(super) fn solver<'a>(&'a self, puzzle: &'a AnyPuzzle) -> Solver<'a> {
        let mut solver = self.limit.solver(puzzle);
        if self.levels_only {
            solver = solver.levels_only();
        }
        if self.assume_unique {
            solver.assume_unique()
        } else {
            solver
        }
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
