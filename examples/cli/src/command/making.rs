//! The flags that ask for new puzzles, and the making of them on all threads.

use clap::Args;
use latin_core::{Budget, Generate, GenerateError, Generated, Halt, Symmetry};
use latin_kids_grid::Theme;

use super::ranking::OwnScale;
use super::solving::Limit;
use crate::failure::{Failure, tell};
use crate::parallel;
use crate::shared::{AnyGenerator, AnyPuzzle, Kind, Order};

pub(super) type Made = Result<Generated<AnyPuzzle>, GenerateError>;

#[derive(Args, Debug)]
pub(super) struct Making {
    /// The number of rows [default: 9 for sudoku, 5 for futoshiki]
    #[arg(long, value_name = "N")]
    pub(super) size: Option<usize>,

    /// How many puzzles to make
    #[arg(long, value_name = "N")]
    pub(super) count: Option<usize>,

    /// The same seed and settings give the same puzzles [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of the seed's first puzzle to make
    #[arg(long, value_name = "INDEX", default_value_t)]
    pub(super) start: u64,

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

    /// For kids: numbers, letters, animals or shapes [default: the level's own]
    #[arg(long)]
    theme: Option<Theme>,

    /// Skip repeats, as a pack always does
    #[arg(long)]
    pub(super) distinct: bool,

    #[command(flatten)]
    limit: Limit,
}

impl Making {
    pub(super) fn order(&self, kind: Kind, level: Option<String>) -> Order {
        Order {
            kind,
            size: self.size,
            level,
            technique: self.technique.clone(),
            symmetry: self.symmetry,
            max_trial: self.max_trial,
            theme: self.theme,
            scale: self.scale.as_ref().map(|own| own.for_kind(kind).clone()),
            budget: self.limit.budget().unwrap_or(Budget::for_generating()),
        }
    }

    pub(super) const fn has_technique(&self) -> bool {
        self.technique.is_some()
    }

    /// The seed that was asked for, or a fresh one that is short enough to copy from a page.
    pub(super) fn seed(&self) -> Result<u64, Failure> {
        self.seed.map_or_else(
            || {
                let seed =
                    getrandom::u32().map_err(|fault| Failure::Work(format!("{fault}; give a --seed")))?;
                tell(format_args!("seed {seed}"));
                Ok(seed.into())
            },
            Ok,
        )
    }

    /// The settings that decide the puzzles, beyond kind, size, level, count and seed.
    pub(super) fn rare_settings(&self) -> impl Iterator<Item = String> {
        let settings = [
            (self.start > 0).then(|| format!("start {}", self.start)),
            (self.symmetry != Symmetry::None).then(|| format!("symmetry {}", self.symmetry)),
            self.technique.as_ref().map(|id| format!("technique {id}")),
            self.scale.as_ref().map(|own| format!("scale {}", own.for_kind(Kind::Sudoku).name())),
            self.max_trial.map(|moves| format!("max-trial {moves}")),
            self.theme.map(|theme| format!("theme {theme}")),
        ];
        settings.into_iter().flatten()
    }

    /// At most `most` puzzles of `seed`, in order.
    pub(super) fn stream(
        &self,
        generator: AnyGenerator,
        seed: u64,
        most: usize,
    ) -> impl Iterator<Item = Made> + use<> {
        let mut indexes = (self.start..=u64::MAX).take(most);
        let make = move |indexes: Vec<u64>| -> Vec<Made> {
            indexes.into_iter().map(|index| generator.seeded(seed).get(index)).collect()
        };
        parallel::in_order(move |size| indexes.by_ref().take(size).collect(), make).flatten()
    }
}

pub(super) fn shortfall(made: usize, wanted: usize, cause: &GenerateError) -> Failure {
    let remedy = match cause {
        GenerateError::Halted(Halt::OutOfBudget) => {
            "; such puzzles are rare or impossible, so ask for others or raise --budget"
        }
        _ => "",
    };
    Failure::Work(format!("made {made} of {wanted}: {cause}{remedy}"))
}
