//! The keyword arguments that set up a solver.

use latin_puzzles::{AnyPuzzle, Budget, Catalogue, Position, Record, Scale, ScaleChoice, Solver};
use serde::Deserialize;

use crate::failure::Failure;
use crate::watch::Watch;

/// Each call sends those that it has.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a keyword argument")]
pub(crate) struct Settings {
    scale: Option<ScaleChoice>,
    levels_only: bool,
    assume_unique: bool,
    /// In millions of operations, as the command's flag is.
    budget: Option<u64>,
    /// Its marks are trusted.
    position: Option<Position>,
    pub(crate) language: Option<Catalogue>,
    pub(crate) effort: bool,
    pub(crate) all: bool,
    pub(crate) states: bool,
    pub(crate) limit: usize,
    pub(crate) seed: u64,
    pub(crate) threads: Option<usize>,
}

/// The settings of a call that is under way.
pub(crate) struct Call<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) budget: Budget,
}

impl Settings {
    pub(crate) fn start(&self, watch: &Watch) -> Call<'_> {
        Call {
            settings: self,
            budget: watch.guard(budget_of(self.budget, Budget::default())),
        }
    }

    pub(crate) const fn uses_explainer(&self) -> bool {
        matches!(self.scale, Some(ScaleChoice::Explainer))
    }

    pub(crate) fn scale_for(&self, puzzle: &AnyPuzzle) -> &Scale {
        match &self.scale {
            Some(choice) => choice.scale_for(puzzle),
            None => puzzle.scale(),
        }
    }
}

impl<'a> Call<'a> {
    /// A solver that words its steps in the symbols of the record.
    pub(crate) fn solver(&self, record: &'a Record<AnyPuzzle>) -> Result<Solver<'a>, Failure> {
        let settings = self.settings;
        let puzzle = record.puzzle();
        let mut solver = puzzle
            .in_alphabet(record.alphabet())
            .solver()
            .scale(settings.scale_for(puzzle))
            .budget(self.budget.clone());
        if settings.levels_only {
            solver = solver.levels_only();
        }
        if settings.assume_unique {
            solver = solver.assume_unique();
        }
        if let Some(position) = &settings.position {
            let from_position = solver.starting_from(position).map_err(Failure::refused)?;
            solver = from_position.trust_marks();
        }
        Ok(solver)
    }
}

/// A budget of so many `millions`, or else the `usual` one.
pub(crate) fn budget_of(millions: Option<u64>, usual: Budget) -> Budget {
    match millions {
        Some(millions) => Budget::new(millions.saturating_mul(1_000_000)),
        None => usual,
    }
}
