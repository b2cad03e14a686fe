//! A variant Sudoku, and its verbs.
//!
//! The puzzle is nothing but its [`Clues`]. Which variants it has, and its cages, are read off those.

use alloc::sync::Arc;
use alloc::vec::Vec;

use latin_core::extend::Constraint;
use latin_core::{
    Cell, CellSet, Clues, Grid, GridError, House, HouseKind, Puzzle, Scale, Solver, Value,
};

use super::cage::CageRule;
use super::search::SearchableClues;
use super::{Cage, Variant, VariantBuilder, VariantError};
use crate::puzzle::{Sudoku, layout};

/// A Killer, Jigsaw or Diagonal Sudoku, a Windoku, a Sudoku with tall boxes, or any mixture of those.
///
/// It has the verbs of a [`Sudoku`], and like that is always well formed. `{}` writes it on one line, and `{:#}` puts a
/// drawing above that line. [`str::parse`] reads those, other programs' forms, and any classic Sudoku.
///
/// ```
/// use latin_sudoku::{Cell, Value, VariantSudoku};
///
/// let mut puzzle = VariantSudoku::builder(4).diagonals().build()?;
/// puzzle.add_cage([Cell::new(0, 0), Cell::new(0, 1)], 3)?;
/// puzzle.add_cage([Cell::new(1, 1), Cell::new(2, 1)], 7)?;
/// puzzle.set(Cell::new(0, 3), Value::new(4))?;
/// assert_eq!(puzzle.to_string(), "sudoku:...4............,diagonals,r1c1+r1c2=3,r2c2+r3c2=7");
///
/// let overlap = puzzle.add_cage([Cell::new(0, 1), Cell::new(0, 2)], 5).unwrap_err();
/// assert_eq!(overlap.to_string(), "the cage r1c2+r1c3=5 overlaps the cage r1c1+r1c2=3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantSudoku(SearchableClues);

/// # Building
impl VariantSudoku {
    /// Starts an empty puzzle of `size` rows, with the usual boxes.
    pub const fn builder(size: usize) -> VariantBuilder {
        VariantBuilder::new(size)
    }

    /// A builder that has this puzzle's houses.
    pub(crate) fn to_builder(&self) -> VariantBuilder {
        let builder = Self::builder(self.size());
        let mut builder = match self.box_shape() {
            Some((rows, columns)) => builder.boxes(rows, columns),
            None => builder.regions(Cell::all(self.size()).map(|cell| self.region_of(cell))),
        };
        if self.has(Variant::Diagonal) {
            builder = builder.diagonals();
        }
        if self.has(Variant::Windoku) {
            builder = builder.windows();
        }
        builder
    }

    /// The puzzle of `clues`, whose layout comes from the builder, and whose constraints are cages in reading order.
    #[inline]
    pub(super) const fn of(clues: Clues) -> Self {
        Self(SearchableClues(clues))
    }

    #[inline]
    const fn clues_mut(&mut self) -> &mut Clues {
        &mut self.0.0
    }

    /// Gives or takes away the value of `cell`.
    ///
    /// # Errors
    /// The cell is off the grid, or the value is larger than the size.
    pub fn set(&mut self, cell: Cell, value: Option<Value>) -> Result<(), GridError> {
        self.clues_mut().set(cell, value)
    }

    /// Adds a cage. Its cells need not touch, and the cages need not cover the grid.
    ///
    /// # Errors
    /// The grid is larger than 9x9, a cell is off it or in a cage already, or no different values make the sum.
    pub fn add_cage(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        sum: usize,
    ) -> Result<(), VariantError> {
        let cage = Cage::checked(cells, sum, self.size())?;
        let mut cages: Vec<Cage> = self.cages().collect();
        if let Some(&other) = cages.iter().find(|it| !(it.cells & cage.cells).is_empty()) {
            return Err(VariantError::Overlap(cage, other));
        }
        cages.push(cage);
        self.set_cages(cages);
        Ok(())
    }

    /// Takes away the cage that `cell` is in, if there is one, and returns it.
    pub fn remove_cage(&mut self, cell: Cell) -> Option<Cage> {
        let removed = self.cages().find(|cage| cage.cells.contains(cell))?;
        self.set_cages(self.cages().filter(|&cage| cage != removed).collect());
        Some(removed)
    }

    /// Replaces the cages by ones that are known to fit the grid and each other.
    pub(crate) fn set_cages(&mut self, mut cages: Vec<Cage>) {
        cages.sort_unstable_by_key(|cage| cage.cells.first());
        let values = self.clues().layout().values();
        let rule = |cage| -> Arc<dyn Constraint> { Arc::new(CageRule { cage, values }) };
        let outcome = self
            .clues_mut()
            .set_constraints(cages.into_iter().map(rule).collect());
        debug_assert_eq!(outcome, Ok(()));
    }

    /// The puzzle with `entries`, such as its answer, written in as givens.
    #[must_use]
    pub fn with_entries(&self, entries: &Grid) -> Self {
        Self::of(self.clues().with_entries(entries))
    }
}

/// # Its parts
impl VariantSudoku {
    /// The number of rows.
    pub fn size(&self) -> usize {
        self.clues().size()
    }

    /// The cells that are filled in from the start.
    pub fn givens(&self) -> &Grid {
        self.clues().givens()
    }

    /// The cages, in the reading order of their first cells.
    pub fn cages(&self) -> impl Iterator<Item = Cage> + Clone {
        let constraints = self.clues().constraints().iter();
        constraints.filter_map(|constraint| Cage::of(constraint.as_ref()))
    }

    /// The cells of each house of one kind, such as the regions.
    pub fn houses(&self, kind: HouseKind) -> impl Iterator<Item = CellSet> + Clone {
        let layout = self.clues().layout();
        let of_kind = layout.houses().filter(move |house| house.kind() == kind);
        of_kind.map(|house| layout.cells(house))
    }

    /// The rows and columns of a box. None for a Jigsaw.
    pub(crate) fn box_shape(&self) -> Option<(usize, usize)> {
        let first_box = self.clues().layout().cells(House::new(HouseKind::Box, 0));
        let corner = first_box.iter().last()?;
        Some((corner.row() + 1, corner.column() + 1))
    }

    /// Whether it has the rule of `variant`.
    pub fn has(&self, variant: Variant) -> bool {
        let has_houses = |kind| self.houses(kind).next().is_some();
        match variant {
            Variant::TallBoxes => self.box_shape().is_some_and(|(high, wide)| high > wide),
            Variant::Diagonal => has_houses(HouseKind::Diagonal),
            Variant::Windoku => has_houses(HouseKind::Window),
            Variant::Jigsaw => has_houses(HouseKind::Region),
            Variant::Killer => !self.clues().constraints().is_empty(),
        }
    }

    /// The variants that it has. A classic Sudoku has none.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + Clone {
        Variant::all().filter(|&variant| self.has(variant))
    }

    /// The same puzzle as a [`Sudoku`].
    ///
    /// # Errors
    /// It is a variant, and is handed back.
    #[inline]
    #[expect(clippy::result_large_err, reason = "the puzzle is as large either way")]
    pub fn into_classic(self) -> Result<Sudoku, Self> {
        let clues = self.clues();
        let has_classic_houses = layout(clues.size()).is_ok_and(|it| it == clues.layout());
        if has_classic_houses && clues.constraints().is_empty() {
            Ok(Sudoku(self.0.0))
        } else {
            Err(self)
        }
    }
}

/// # Solving
impl VariantSudoku {
    /// The techniques and levels that the verbs use. They depend on the puzzle's [variants](Variant::scale_for).
    pub fn scale(&self) -> &'static Scale {
        Variant::scale_for(self.variants())
    }

    /// The longer form of the verbs, for choosing a scale, a budget or a position.
    pub fn solver(&self) -> Solver<'_> {
        let solver = Solver::new(self.clues(), self.scale());
        if self.has(Variant::Killer) {
            solver.search_with(&self.0)
        } else {
            solver
        }
    }

    latin_core::solver_verbs!();
}

impl Puzzle for VariantSudoku {
    fn solver(&self) -> Solver<'_> {
        self.solver()
    }

    #[inline]
    fn clues(&self) -> &Clues {
        &self.0.0
    }

    fn canonical_clues(&self) -> Option<Clues> {
        Some(self.canonical().ok()?.clues().clone())
    }
}

impl From<Sudoku> for VariantSudoku {
    #[inline]
    fn from(classic: Sudoku) -> Self {
        Self::of(classic.0)
    }
}
