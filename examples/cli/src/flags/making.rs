//! The flags that ask for new puzzles.

use clap::Args;
use latin_core::{Budget, GenerateError, Generated, Halt, Symmetry};
use latin_kids_grid::Theme;

use super::{Limit, OwnScale};
use crate::shared::{AnyPuzzle, Kind, Order};

pub(crate) type Made = Result<Generated<AnyPuzzle>, GenerateError>;

#[derive(Args, Debug)]
pub(crate) struct Making {
    /// The number of rows [default: 9 for sudoku, 5 for futoshiki]
    #[arg(long, value_name = "N")]
    pub(crate) size: Option<usize>,

    /// How many puzzles to make
    #[arg(long, value_name = "N")]
    pub(crate) count: Option<usize>,

    /// The same seed and settings give the same puzzles [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// The number of the seed's first puzzle to make
    #[arg(long, value_name = "INDEX", default_value_t)]
    pub(crate) start: u64,

    /// The pattern of the clues: none, rotational, mirror or diagonal
    #[arg(long, default_value = "none")]
    symmetry: Symmetry,

    /// Make puzzles whose hardest step is this technique
    #[arg(long, value_name = "ID")]
    technique: Option<String>,

    /// Take the levels and techniques from this TOML file
    #[arg(long, value_name = "FILE")]
    scale: Option<OwnScale>,

    /// For futoshiki: the most cells that a trial may fill
    #[arg(long, value_name = "N")]
    max_trial: Option<usize>,

    /// For expert futoshiki: at most 10 trials, of at most 4 cells each [default: on for pack, off for generate]
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    pub(crate) pen: Option<bool>,

    /// For kids: numbers, letters, animals or shapes [default: the level's own]
    #[arg(long)]
    theme: Option<Theme>,

    /// Skip repeats, as a pack always does
    #[arg(long)]
    pub(crate) distinct: bool,

    #[command(flatten)]
    limit: Limit,
}

impl Making {
    pub(crate) fn order(&self, kind: Kind, level: Option<String>) -> Order {
        Order {
            kind,
            size: self.size,
            level,
            technique: self.technique.clone(),
            symmetry: self.symmetry,
            max_trial: self.max_trial,
            is_for_pen: self.pen == Some(true),
            theme: self.theme,
            scale: self.scale.as_ref().map(|own| own.for_kind(kind).clone()),
            budget: self.limit.budget().unwrap_or(Budget::for_generating()),
        }
    }

    pub(crate) const fn has_technique(&self) -> bool {
        self.technique.is_some()
    }

    /// The settings that decide the puzzles, beyond kind, size, level, count and seed.
    pub(crate) fn rare_settings(&self) -> impl Iterator<Item = String> {
        let settings = [
            (self.start > 0).then(|| format!("start {}", self.start)),
            (self.symmetry != Symmetry::None).then(|| format!("symmetry {}", self.symmetry)),
            self.technique.as_ref().map(|id| format!("technique {id}")),
            self.scale
                .as_ref()
                .map(|own| format!("scale {}", own.for_kind(Kind::Sudoku).name())),
            self.max_trial.map(|moves| format!("max-trial {moves}")),
            (self.pen == Some(false)).then(|| "pen=false".into()),
            self.theme.map(|theme| format!("theme {theme}")),
        ];
        settings.into_iter().flatten()
    }
}

/// A run that ended early.
#[derive(Debug, thiserror::Error)]
#[error("made {made} of {wanted}: {cause}{}", self.remedy())]
pub(crate) struct Shortfall {
    pub(crate) made: usize,
    pub(crate) wanted: usize,
    pub(crate) cause: GenerateError,
}

impl Shortfall {
    const fn remedy(&self) -> &'static str {
        match self.cause {
            GenerateError::Halted(Halt::OutOfBudget) => {
                "; such puzzles are rare or impossible, so ask for others or raise --budget"
            }
            _ => "",
        }
    }
}
