//! A constraint, as the general search applies it.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::general::{Domains, index_of};
use crate::grid::{Clues, Constraint, MAX_SIZE, ValueSet};

/// The work that is counted for each candidate that a constraint is asked about.
const WORK_PER_CANDIDATE: usize = 16;

type Candidates = SmallVec<[ValueSet; MAX_SIZE]>;

pub(super) struct Narrowing<'a> {
    constraint: &'a dyn Constraint,
    /// Its cells' places in the domains.
    cells: Vec<usize>,
    /// The last candidates that it had nothing to say about. It need not be asked about those again.
    last_stable: Candidates,
}

impl<'a> Narrowing<'a> {
    pub(super) fn all(clues: &'a Clues) -> Vec<Self> {
        let mut all = Vec::new();
        for constraint in clues.constraints() {
            let cells = constraint.cells().iter();
            all.push(Self {
                constraint: constraint.as_ref(),
                cells: cells.map(|cell| index_of(cell, clues.size())).collect(),
                last_stable: Candidates::new(),
            });
        }
        all
    }

    /// Narrows `domains`, and adds to `work`. True if anything changed, and an error names a cell that is left empty.
    pub(super) fn apply(&mut self, domains: &mut Domains, work: &mut usize) -> Result<bool, usize> {
        let values_of = |&cell: &usize| ValueSet::from_bits(domains[cell].into());
        let before: Candidates = self.cells.iter().map(values_of).collect();
        if before == self.last_stable {
            return Ok(false);
        }
        *work += WORK_PER_CANDIDATE * before.iter().map(|values| values.len()).sum::<usize>();

        // An answer must not depend on how well the constraint narrows, so its definition is asked too.
        let entries: SmallVec<[_; MAX_SIZE]> = before.iter().map(|it| it.single()).collect();
        if !self.constraint.allows(&entries) {
            return Err(self.cells[0]);
        }
        let mut after = before.clone();
        if self.constraint.is_all_different() {
            remove_repeats(&mut after);
        }
        if let Some(at) = after.iter().position(|values| values.is_empty()) {
            return Err(self.cells[at]);
        }
        self.constraint.narrow(&mut after);

        let mut has_changed = false;
        for (&cell, values) in self.cells.iter().zip(after) {
            let kept = domains[cell] & values.bits() as u16;
            if kept == 0 {
                return Err(cell);
            }
            has_changed |= kept != domains[cell];
            domains[cell] = kept;
        }
        if !has_changed {
            self.last_stable = before;
        }
        Ok(has_changed)
    }
}

/// Takes the value of each settled cell from the others.
fn remove_repeats(candidates: &mut [ValueSet]) {
    for settled in 0..candidates.len() {
        if let Some(value) = candidates[settled].single() {
            for values in candidates.iter_mut() {
                *values -= value;
            }
            candidates[settled] = value.into();
        }
    }
}
