//! The puzzle.

use latin_core::{
    Cell, CellSet, Clues, Grade, Grid, GridError, Halt, Hint, Position, Puzzle, Scale, SolveError,
    Solver, Steps, Value, Verdict, Walkthrough,
};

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
    /// symbol has only one place. Sort by [`Grade::score`] to run from easier to harder.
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

    /// Tells whether there is one answer, several or none, by exhaustive search.
    ///
    /// # Errors
    /// The default budget ran out.
    #[inline]
    pub fn check(&self) -> Result<Verdict, Halt> {
        self.solver().check()
    }

    /// The one answer.
    ///
    /// # Errors
    /// The clues clash, there is no answer or there are several, or the default budget ran out.
    #[inline]
    pub fn solve(&self) -> Result<Grid, SolveError> {
        self.solver().solve()
    }

    /// The number of answers, or `limit` if there are more.
    ///
    /// # Errors
    /// The default budget ran out.
    #[inline]
    pub fn count_solutions(&self, limit: u64) -> Result<u64, Halt> {
        self.solver().count_solutions(limit)
    }

    /// The level, the hardest technique and a count of each. See also [`Grade::is_complete`].
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn grade(&self) -> Result<Grade, SolveError> {
        self.solver().grade()
    }

    /// A score for how long a person takes. See [`Solver::effort`].
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn effort(&self) -> Result<f64, SolveError> {
        self.solver().effort()
    }

    /// Every step of the solve, easiest first, each found when it is asked for.
    ///
    /// # Errors
    /// The clues clash. Any other improper puzzle ends stuck or in a contradiction.
    pub fn steps(&self) -> Result<Steps<'_>, SolveError> {
        self.solver().steps()
    }

    /// The finished solve, without the removals that it turned out not to need.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn walkthrough(&self) -> Result<Walkthrough, SolveError> {
        self.solver().walkthrough()
    }

    /// The cells in which `position` has a wrong entry.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or the position is of another size.
    pub fn mistakes(&self, position: &Position) -> Result<CellSet, SolveError> {
        self.solver().starting_from(position)?.mistakes()
    }

    /// Mistakes first; else the steps that the next placement needs. Pencil marks are not relied on.
    ///
    /// # Errors
    /// As for [`mistakes`](Self::mistakes).
    pub fn hint(&self, position: &Position) -> Result<Hint, SolveError> {
        self.solver().starting_from(position)?.hint()
    }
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
