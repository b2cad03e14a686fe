//! A plain list of candidates, on which steps are replayed and checked.

use alloc::vec;
use alloc::vec::Vec;

use super::proof::{Checker, Options};
use super::{Premise, Proof, Step};
use crate::budget::Budget;
use crate::grid::{Candidate, Cell, Clues, Grid, Position, ValueSet};

/// Every cell's candidates at one moment of a solve. Replay steps on it to show or to check them.
///
/// ```
/// use latin_core::{Budget, Candidates, Clues, Layout, Proof, Scale, Solver};
///
/// let clues = Clues::new(Layout::builder(3).build()?, "12. ... ..2".parse()?)?;
/// let scale = Scale::builder("singles").level("easy", latin_core::Technique::singles()).build()?;
/// let mut candidates = Candidates::new(&clues);
/// for step in Solver::new(&clues, &scale).steps()? {
///     assert_eq!(candidates.prove(&step, &Budget::default()), Proof::Proved);
///     candidates.apply(&step);
/// }
/// assert!(clues.is_solved_by(candidates.entries()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    clues: Clues,
    entries: Grid,
    values: Vec<ValueSet>,
}

impl Candidates {
    /// The candidates once the givens are placed.
    pub fn new(clues: &Clues) -> Self {
        let size = clues.size();
        let mut candidates = Self {
            clues: clues.clone(),
            entries: Grid::blank(size),
            values: vec![clues.layout().values(); size * size],
        };
        for given in clues.givens().filled() {
            candidates.place(given);
        }
        candidates
    }

    /// The puzzle.
    pub const fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The filled cells, givens included.
    pub const fn entries(&self) -> &Grid {
        &self.entries
    }

    /// What `cell` can hold. For a filled cell that is its value alone.
    pub fn values(&self, cell: Cell) -> ValueSet {
        match cell.index(self.clues.size()) {
            Some(index) => self.values[index],
            None => ValueSet::EMPTY,
        }
    }

    /// The entries, with each empty cell's candidates as its marks.
    pub fn to_position(&self) -> Position {
        Position::with_marks(self.entries.clone(), |cell| self.values(cell))
    }

    /// Carries out `step`, right or wrong. What is off the grid, or placed in a filled cell, is passed over.
    pub fn apply(&mut self, step: &Step) {
        for removal in step.removals() {
            self.remove(removal.cell(), removal.value());
        }
        for &placement in step.placements() {
            self.place(placement);
        }
    }

    /// Checks that `step` changes something here, and that all it changes follows from its premises.
    ///
    /// A removal follows when no way of meeting the premises fits with the candidate; a placement, when none
    /// fits without it.
    pub fn prove(&self, step: &Step, budget: &Budget) -> Proof {
        let mut premises = Vec::new();
        for &premise in step.premises() {
            premises.push(self.options(premise));
        }
        // A premise that nothing meets would prove anything.
        let has_empty_premise = premises.iter().any(Vec::is_empty);
        if has_empty_premise || !self.fits(step) {
            return Proof::NotProved;
        }
        if step.assumes_unique() {
            return Proof::AssumesUnique;
        }

        let Some(mut checker) = Checker::new(&self.clues, step, budget.meter()) else {
            return Proof::NotProved;
        };
        match checker.proves(&premises, step.removals(), step.placements()) {
            Ok(true) => Proof::Proved,
            Ok(false) => Proof::NotProved,
            Err(halt) => Proof::Halted(halt),
        }
    }

    /// The candidates of which `premise` says that one is true.
    pub(crate) fn options(&self, premise: Premise) -> Options {
        let mut options = Vec::new();
        match premise {
            Premise::Cell(cell) => {
                for value in self.values(cell) {
                    options.push(Candidate::new(cell, value));
                }
            }
            Premise::Place(house, value) => {
                for cell in self.clues.layout().cells(house) {
                    if self.values(cell).contains(value) {
                        options.push(Candidate::new(cell, value));
                    }
                }
            }
        }
        options
    }

    /// Whether `step` changes something, and nothing but candidates of empty cells.
    fn fits(&self, step: &Step) -> bool {
        step.changes().next().is_some() && step.changes().all(|change| self.is_open(change))
    }

    fn is_open(&self, candidate: Candidate) -> bool {
        let cell = candidate.cell();
        self.entries.get(cell).is_none() && self.values(cell).contains(candidate.value())
    }

    /// Removes `values` from `cell`, if that is on the grid.
    pub(crate) fn remove(&mut self, cell: Cell, values: impl Into<ValueSet>) {
        if let Some(index) = cell.index(self.clues.size()) {
            self.values[index] -= values;
        }
    }

    /// Fills a cell and clears the value from its peers, unless it is filled or off the grid.
    pub(crate) fn place(&mut self, placement: Candidate) {
        let (cell, value) = (placement.cell(), placement.value());
        if self.entries.get(cell).is_some() || self.entries.set(cell, Some(value)).is_err() {
            return;
        }
        self.remove(cell, self.values(cell) - value);
        for peer in self.clues.peers(cell) {
            self.remove(peer, value);
        }
    }
}
