//! The proof checker. It knows the rules, and nothing of any technique or of the solver's board.

use alloc::vec::Vec;

use super::{Premise, Step};
use crate::budget::{Budget, Halt, Meter};
use crate::grid::{Candidate, Cell, Clues, Grid, Position, Value, ValueSet};

/// What the checker makes of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Everything that the step does follows from its premises.
    Proved,
    /// Something does not follow, or the step does not fit the position.
    NotProved,
    /// The step fits the position, but rests on the answer being unique, which no premise can say.
    AssumesUnique,
    /// The check was cut short.
    Halted(Halt),
}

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
        let values = alloc::vec![clues.layout().values(); size * size];
        let mut candidates = Self {
            clues: clues.clone(),
            entries: Grid::blank(size),
            values,
        };
        clues
            .givens()
            .filled()
            .for_each(|given| candidates.place(given));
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
        cell.index(self.clues.size())
            .map_or(ValueSet::EMPTY, |index| self.values[index])
    }

    /// The entries, with each empty cell's candidates as its marks.
    pub fn to_position(&self) -> Position {
        Position::with_marks(self.entries.clone(), |cell| self.values(cell))
    }

    /// Carries out `step`, right or wrong. What is off the grid, or placed in a filled cell, is passed over.
    pub fn apply(&mut self, step: &Step) {
        step.removals()
            .iter()
            .for_each(|removal| self.remove(removal.cell(), removal.value()));
        step.placements()
            .iter()
            .for_each(|&placement| self.place(placement));
    }

    /// Checks that `step` changes something here, and that all it changes follows from its premises.
    ///
    /// A removal follows when no way of meeting the premises fits with the candidate; a placement, when none
    /// fits without it.
    pub fn prove(&self, step: &Step, budget: &Budget) -> Proof {
        let premises: Vec<Vec<Candidate>> = step
            .premises()
            .iter()
            .map(|&premise| self.options(premise))
            .collect();
        let mut changes = step.removals().iter().chain(step.placements()).peekable();
        let is_open =
            |change: &Candidate| self.has(*change) && self.entries.get(change.cell()).is_none();
        // A premise that nothing meets would prove anything.
        if changes.peek().is_none() || !changes.all(is_open) || premises.iter().any(Vec::is_empty) {
            return Proof::NotProved;
        }
        if step.assumes_unique() {
            return Proof::AssumesUnique;
        }
        let without = |placement: Candidate| {
            let others = |options: &Vec<_>| {
                options
                    .iter()
                    .copied()
                    .filter(|&other| other != placement)
                    .collect()
            };
            premises.iter().map(others).collect()
        };
        let with_each_removal = step
            .removals()
            .iter()
            .map(|&removal| self.given(removal, &premises));
        let mut meter = budget.meter();
        for otherwise in with_each_removal.chain(step.placements().iter().copied().map(without)) {
            match self.can_meet(&otherwise, &mut meter) {
                Ok(false) => {}
                Ok(true) => return Proof::NotProved,
                Err(halt) => return Proof::Halted(halt),
            }
        }
        Proof::Proved
    }

    /// The candidates of which `premise` says that one is true.
    pub(crate) fn options(&self, premise: Premise) -> Vec<Candidate> {
        match premise {
            Premise::Cell(cell) => self
                .values(cell)
                .iter()
                .map(|value| Candidate::new(cell, value))
                .collect(),
            Premise::Place(house, value) => {
                let cells = self.clues.layout().cells(house).iter();
                cells
                    .map(|cell| Candidate::new(cell, value))
                    .filter(|&option| self.has(option))
                    .collect()
            }
        }
    }

    /// The premises that are still to be met once `truth` holds, without the options that it excludes.
    fn given(&self, truth: Candidate, premises: &[Vec<Candidate>]) -> Vec<Vec<Candidate>> {
        let fits = |option: &Candidate| !self.clues.excludes(truth, *option);
        let unmet = premises.iter().filter(|options| !options.contains(&truth));
        unmet
            .map(|options| options.iter().copied().filter(fits).collect())
            .collect()
    }

    fn can_meet(&self, premises: &[Vec<Candidate>], meter: &mut Meter) -> Result<bool, Halt> {
        let Some(tightest) = premises.iter().min_by_key(|options| options.len()) else {
            return Ok(true);
        };
        for &option in tightest {
            meter.spend(premises.len() * (self.clues.size() + self.clues.relations().len()))?;
            if self.can_meet(&self.given(option, premises), meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.values(candidate.cell()).contains(candidate.value())
    }

    pub(crate) fn remove(&mut self, cell: Cell, values: impl Into<ValueSet>) {
        if let Some(index) = cell.index(self.clues.size()) {
            self.values[index] -= values;
        }
    }

    pub(crate) fn place(&mut self, placement: Candidate) {
        let (cell, value): (Cell, Value) = (placement.cell(), placement.value());
        if self.entries.get(cell).is_none() && self.entries.set(cell, Some(value)).is_ok() {
            self.remove(cell, self.values(cell) - value);
            self.clues
                .layout()
                .peers(cell)
                .iter()
                .for_each(|peer| self.remove(peer, value));
        }
    }
}
