//! The flags that ask for new puzzles.

use clap::Args;
use latin_puzzles::kids_grid::Theme;
use latin_puzzles::{Kind, OwnScale, Request, Symmetry, Variant};

use super::budget::BudgetFlag;
use super::scale::read_scale;

#[derive(Args, Debug)]
pub(crate) struct RequestFlags {
    /// For sudoku: killer, jigsaw, diagonal, windoku or tall-boxes, or several, such as killer,diagonal
    #[arg(long, value_delimiter = ',', value_name = "NAME")]
    variant: Vec<Variant>,

    /// The number of rows [default: 9 for sudoku, 5 for futoshiki]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// How many puzzles to make
    #[arg(long, value_name = "N")]
    pub(crate) count: Option<usize>,

    /// The same seed and settings give the same puzzles [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// The number of the seed's first puzzle to make
    #[arg(long, value_name = "INDEX", default_value_t)]
    pub(crate) start: u64,

    /// Make puzzles with exactly this many givens
    #[arg(long, value_name = "N")]
    clues: Option<usize>,

    /// Put the givens just where this has x, not . (every cell, row by row), or where this Sudoku line has its own
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    pattern: Option<String>,

    /// The symmetry of the clues or cages: none, rotational, mirror or diagonal
    #[arg(long, default_value = "none")]
    symmetry: Symmetry,

    /// Make puzzles whose hardest step is this technique
    #[arg(long, value_name = "ID")]
    technique: Option<String>,

    /// Take the levels and techniques from this TOML file
    #[arg(long, value_name = "FILE", value_parser = read_scale)]
    scale: Option<OwnScale>,

    /// For futoshiki: the most cells that a trial may fill
    #[arg(long, value_name = "N")]
    max_trial: Option<usize>,

    /// For expert futoshiki: at most 10 trials, of at most 4 cells each [default: on for pack, off for generate]
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    pen: Option<bool>,

    /// For futoshiki: the fewest signs [default: 3 for easy puzzles in a pack, else 1]
    #[arg(long, value_name = "N")]
    min_signs: Option<usize>,

    /// For kids: numbers, letters, animals or shapes [default: the level's own]
    #[arg(long)]
    theme: Option<Theme>,

    /// Skip repeats, as a pack always does
    #[arg(long)]
    pub(crate) distinct: bool,

    /// Skip repeats, and also puzzles that are earlier ones turned, relabelled or with their lines swapped
    #[arg(long)]
    pub(crate) skip_equivalents: bool,

    #[command(flatten)]
    pub(crate) budget: BudgetFlag,
}

impl RequestFlags {
    /// The request for puzzles of `kind`, with no level yet.
    pub(crate) fn for_kind(&self, kind: Kind) -> Request {
        let mut request = Request::new(kind);
        request.variant.clone_from(&self.variant);
        request.size = self.size;
        request.technique.clone_from(&self.technique);
        request.clues = self.clues;
        request.pattern.clone_from(&self.pattern);
        request.symmetry = self.symmetry;
        request.scale.clone_from(&self.scale);
        request.max_trial = self.max_trial;
        request.pen = self.pen;
        request.min_signs = self.min_signs;
        request.theme = self.theme.map(|theme| theme.to_string());
        request
    }
}
