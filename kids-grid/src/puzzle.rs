//! The puzzle.

use latin_core::{Cell, Clues, Grid, GridError, Puzzle, Scale, Solver, Value};

use crate::level::KidsLevel;
use crate::narrator::ForChildren;
use crate::scale;
use crate::theme::{Theme, ThemeError};

/// A child's grid. It is always well formed, but may clash or have no answer or several:
/// [`check`](Self::check) tells.
///
/// `{}` writes it on one line and `{:#}` as a grid. [`str::parse`] reads those, and grids of digits, names or emoji.
///
/// ```
/// use latin_kids_grid::KidsGrid;
///
/// let puzzle: KidsGrid = "k1:12343412214343.1".parse()?;
/// assert_eq!(
///     puzzle.walkthrough()?.steps()[0].sentence().to_string(),
///     "Look at the fourth row. This row already has a frog, a dog and a rabbit. So the cat goes in the third square."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KidsGrid {
    pub(crate) clues: Clues,
    pub(crate) level: KidsLevel,
    pub(crate) narrator: ForChildren,
}

impl KidsGrid {
    /// The grid of `level` that shows `givens`, in the level's usual symbols.
    ///
    /// # Errors
    /// The givens are not of the level's size.
    pub fn new(level: KidsLevel, givens: Grid) -> Result<Self, GridError> {
        Ok(Self {
            clues: Clues::new(level.layout(), givens)?,
            level,
            narrator: ForChildren {
                theme: level.theme(),
            },
        })
    }

    /// The same grid in other symbols.
    ///
    /// # Errors
    /// The theme has too few pictures.
    pub fn with_theme(self, theme: Theme) -> Result<Self, ThemeError> {
        let theme = theme.check_size(self.size())?;
        Ok(Self {
            narrator: ForChildren { theme },
            ..self
        })
    }

    /// The level that it is labelled with. [`grade`](Self::grade) gives the one that it belongs to.
    pub const fn level(&self) -> KidsLevel {
        self.level
    }

    /// The symbols in which it is drawn and explained.
    pub const fn theme(&self) -> Theme {
        self.narrator.theme
    }

    /// The two plain moves, as the level that this grid's size and empty squares fit.
    ///
    /// A move scores 1 if it fills the last square of a row, column or box, 2 if only one symbol fits, and 3 if a
    /// symbol has only one place. Sort by [`Grade::score`](latin_core::Grade::score) to run from easier to harder.
    pub fn scale(&self) -> &'static Scale {
        scale::of(KidsLevel::fitting(self.size(), self.count_empty()))
    }

    pub(crate) fn count_empty(&self) -> usize {
        self.size().pow(2) - self.givens().count_filled()
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.clues.size()
    }

    /// The squares that are shown from the start.
    pub fn givens(&self) -> &Grid {
        self.clues.givens()
    }

    /// Shows or hides the value of `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.clues.set(cell, value)
    }

    /// The puzzle with `entries`, such as its answer, written in as givens.
    #[must_use]
    pub fn with_entries(&self, entries: &Grid) -> Self {
        Self {
            clues: self.clues.with_entries(entries),
            ..*self
        }
    }

    /// The longer form of the verbs, for choosing a scale, a budget or a position.
    pub fn solver(&self) -> Solver<'_> {
        Solver::new(&self.clues, self.scale())
            .narrator(&self.narrator)
            .alphabet(self.theme().alphabet())
    }

    latin_core::solver_verbs!();
}

impl Puzzle for KidsGrid {
    fn solver(&self) -> Solver<'_> {
        self.solver()
    }

    fn clues(&self) -> &Clues {
        &self.clues
    }

    fn canonical_clues(&self) -> Option<Clues> {
        Some(self.canonical().ok()?.clues().clone())
    }
}
