//! The puzzle and its verbs. It is read in `read`, written in `write` and drawn in `figure`.

use alloc::boxed::Box;
use alloc::vec;

use latin_core::{Cell, CellSet, Clues, Grid, GridError, Layout, Puzzle, Scale, Solver, Value};
use once_cell::race::OnceBox;

use crate::scale;
use crate::sign::{Sign, SignError, signs};
use crate::size::{LARGEST, SIZES};

/// A Futoshiki. It is always well formed, but may clash or have no answer or several: [`check`](Self::check) tells.
///
/// `{}` writes the game ID of Simon Tatham's Unequal, and `{:#}` a drawing. [`str::parse`] reads both, and more.
///
/// ```
/// use latin_futoshiki::{Cell, Futoshiki, Sign, Value};
///
/// let mut puzzle = Futoshiki::new(4)?;
/// puzzle.set(Cell::new(0, 0), Value::new(2))?;
/// puzzle.set_sign(Sign::new(Cell::new(0, 1), Cell::new(0, 0)))?;
/// assert_eq!(puzzle.to_string(), "4:2R,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Futoshiki(pub(crate) Clues);

impl Futoshiki {
    /// An empty puzzle of `size` rows.
    ///
    /// # Errors
    /// The size is not one of [`sizes`](Self::sizes).
    pub fn new(size: usize) -> Result<Self, GridError> {
        Clues::new(layout(size)?, Grid::new(size)?).map(Self)
    }

    /// The puzzle with these givens and no signs yet.
    ///
    /// # Errors
    /// Their size is not one of [`sizes`](Self::sizes).
    pub fn from_givens(givens: Grid) -> Result<Self, GridError> {
        Clues::new(layout(givens.size())?, givens).map(Self)
    }

    /// The sizes: 4 to 9.
    pub fn sizes() -> impl Iterator<Item = usize> + Clone {
        SIZES
    }

    /// The techniques and levels that the verbs use.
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

    /// The signs, in reading order.
    pub fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        signs(self.0.relations())
    }

    /// The sign between two cells, whichever way it points.
    pub fn sign_between(&self, a: Cell, b: Cell) -> Option<Sign> {
        let wanted = Sign::new(a, b);
        self.signs()
            .find(|&sign| sign == wanted || sign == wanted.reversed())
    }

    /// Gives or takes away the value of `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.0.set(cell, value)
    }

    /// Adds `sign`, in place of any between the same cells.
    ///
    /// # Errors
    /// Its cells are not neighbours on the grid, or it closes a circle of signs. The puzzle is then unchanged.
    pub fn set_sign(&mut self, sign: Sign) -> Result<(), SignError> {
        let (smaller, larger) = (sign.smaller(), sign.larger());
        for cell in [smaller, larger] {
            if cell.index(self.size()).is_none() {
                return Err(SignError::OffGrid(cell));
            }
        }
        let not_neighbours = SignError::NotNeighbours(smaller, larger);
        if !sign.joins_neighbours() {
            return Err(not_neighbours);
        }
        if self.closes_circle(sign) {
            return Err(SignError::Circle(smaller));
        }
        self.0.relate(sign.into()).map_err(|_| not_neighbours)
    }

    /// Takes away the sign between two cells, if there is one.
    pub fn remove_sign(&mut self, a: Cell, b: Cell) {
        self.0.unrelate(a, b);
    }

    /// The puzzle with `entries`, such as its answer, written in as givens.
    #[must_use]
    pub fn with_entries(&self, entries: &Grid) -> Self {
        Self(self.0.with_entries(entries))
    }

    /// The longer form of the verbs, for choosing a scale, a budget or a position.
    pub fn solver(&self) -> Solver<'_> {
        Solver::new(&self.0, Self::scale())
    }

    latin_core::solver_verbs!();

    /// Whether the other signs already rise from the larger cell of `new` to its smaller one.
    fn closes_circle(&self, new: Sign) -> bool {
        let replaced = new.reversed();
        let mut reached = CellSet::EMPTY;
        let mut pending = vec![new.larger()];
        while let Some(cell) = pending.pop() {
            for sign in self.signs() {
                let rises_from_cell = sign.smaller() == cell && sign != replaced;
                if rises_from_cell && !reached.contains(sign.larger()) {
                    reached |= sign.larger();
                    pending.push(sign.larger());
                }
            }
        }
        reached.contains(new.smaller())
    }
}

impl Puzzle for Futoshiki {
    fn solver(&self) -> Solver<'_> {
        self.solver()
    }

    fn clues(&self) -> &Clues {
        &self.0
    }

    fn canonical_clues(&self) -> Option<Clues> {
        Some(self.canonical().ok()?.clues().clone())
    }
}

/// The rows and columns of a grid of `size`, built once and shared by every puzzle of that size.
pub(crate) fn layout(size: usize) -> Result<&'static Layout, GridError> {
    static LAYOUTS: [OnceBox<Layout>; LARGEST + 1] = [const { OnceBox::new() }; LARGEST + 1];
    if !SIZES.contains(&size) {
        return Err(GridError::size(size, "4 to 9"));
    }
    LAYOUTS[size].get_or_try_init(|| Layout::builder(size).build().map(Box::new))
}
