//! The puzzle, its sizes and its verbs.
//!
//! Two more of [`Sudoku`]'s methods stand beside the code that they call:
//! [`in_alphabet`](Sudoku::in_alphabet) in `write.rs`, and
//! [`explainer_rating`](Sudoku::explainer_rating) in `explainer/rating.rs`. Parsing is in `read`, and the
//! setter's verbs are in `setter.rs`.

use alloc::boxed::Box;

use latin_core::{Cell, Clues, Grid, GridError, Layout, Puzzle, Scale, Solver, Value};
use once_cell::race::OnceBox;

use crate::{scale, search};

/// The largest size.
const MAX_SIZE: usize = 16;

/// The rows and columns of a box, at each size.
const BOXES: [(usize, usize); 7] = [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (4, 4)];

/// A Sudoku. It is always well formed, but may clash or have no answer or several: [`check`](Self::check) tells.
///
/// `{}` writes it on one line and `{:#}` as a grid. [`str::parse`] reads those and most other forms.
///
/// ```
/// use latin_sudoku::{Cell, Sudoku, Value, Verdict};
///
/// let mut puzzle = Sudoku::new(4)?;
/// puzzle.set(Cell::new(0, 0), Value::new(3))?;
/// puzzle.set(Cell::new(1, 1), Value::new(3))?;
/// assert_eq!(puzzle.to_string(), "3....3..........");
/// assert!(matches!(puzzle.check()?, Verdict::Clash(cells) if cells.len() == 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku(pub(crate) Clues);

impl Sudoku {
    /// An empty puzzle of `size` rows.
    ///
    /// # Errors
    /// The size is not one of [`sizes`](Self::sizes).
    pub fn new(size: usize) -> Result<Self, GridError> {
        Clues::new(layout(size)?, Grid::new(size)?).map(Self)
    }

    /// The puzzle with these givens.
    ///
    /// # Errors
    /// Their size is not one of [`sizes`](Self::sizes).
    #[inline]
    pub fn from_givens(givens: Grid) -> Result<Self, GridError> {
        Clues::new(layout(givens.size())?, givens).map(Self)
    }

    /// The sizes: 4, 6, 8, 9, 10, 12 and 16.
    pub fn sizes() -> impl Iterator<Item = usize> + Clone {
        BOXES.iter().map(|(rows, columns)| rows * columns)
    }

    /// The techniques and levels that the verbs use.
    #[inline]
    pub fn scale() -> &'static Scale {
        scale::standard()
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// The cells that are filled in from the start.
    pub fn givens(&self) -> &Grid {
        self.0.givens()
    }

    /// Gives or takes away the value of `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.0.set(cell, value)
    }

    /// The puzzle with `entries`, such as its answer, written in as givens.
    #[must_use]
    pub fn with_entries(&self, entries: &Grid) -> Self {
        Self(self.0.with_entries(entries))
    }

    /// The longer form of the verbs, for choosing a scale, a budget or a position.
    #[inline]
    pub fn solver(&self) -> Solver<'_> {
        let solver = Solver::new(&self.0, Self::scale());
        match search::for_size(self.size()) {
            Some(search) => solver.search_with(search),
            None => solver,
        }
    }

    latin_core::solver_verbs!();
}

impl Puzzle for Sudoku {
    #[inline]
    fn solver(&self) -> Solver<'_> {
        self.solver()
    }

    #[inline]
    fn clues(&self) -> &Clues {
        &self.0
    }

    fn canonical_clues(&self) -> Option<Clues> {
        Some(self.canonical().ok()?.clues().clone())
    }
}

/// The rows and columns of a box. None if no Sudoku has that size.
pub(crate) fn box_shape(size: usize) -> Option<(usize, usize)> {
    BOXES
        .into_iter()
        .find(|(rows, columns)| rows * columns == size)
}

/// The houses of a Sudoku of `size` rows. Each layout is built once, and shared by all its puzzles.
#[inline]
pub(crate) fn layout(size: usize) -> Result<&'static Layout, GridError> {
    static LAYOUTS: [OnceBox<Layout>; MAX_SIZE + 1] = [const { OnceBox::new() }; _];

    let Some((rows, columns)) = box_shape(size) else {
        return Err(GridError::size(size, "4, 6, 8, 9, 10, 12 and 16"));
    };
    LAYOUTS[size].get_or_try_init(|| {
        let layout = Layout::builder(size).boxes(rows, columns).build()?;
        Ok(Box::new(layout))
    })
}
