//! Rules over any number of cells.

use alloc::string::String;
use core::fmt::Debug;
use core::hash::{Hash, Hasher};
use core::panic::RefUnwindSafe;

use smallvec::SmallVec;

use super::{Cell, CellSet, MAX_SIZE, Value, ValueSet};

/// A rule over some cells, such as a cage with a sum. [`Clues::set_constraints`](super::Clues::set_constraints) adds
/// it to a puzzle.
///
/// Search, trials, hints, clue removal and proofs all respect it. Only a [`Finder`](crate::extend::Finder) can make a
/// step of it, so a kind of puzzle brings a technique along with its rule.
///
/// Where a method has a slice, that has one item for each of the cells, in reading order.
///
/// ```
/// use std::sync::Arc;
///
/// use latin_core::extend::Constraint;
/// use latin_core::{Cell, CellSet, Clues, Grid, Layout, Scale, Solver, Technique, Value};
///
/// /// Values that rise in reading order.
/// #[derive(Debug)]
/// struct Rising(CellSet);
///
/// impl Constraint for Rising {
///     fn cells(&self) -> CellSet {
///         self.0
///     }
///
///     fn label(&self) -> String {
///         "<".into()
///     }
///
///     fn allows(&self, entries: &[Option<Value>]) -> bool {
///         entries.iter().flatten().is_sorted_by(|a, b| a < b)
///     }
/// }
///
/// let top_row = Rising((0..3).map(|column| Cell::new(0, column)).collect());
/// let mut clues = Clues::new(Layout::builder(3).build()?, Grid::new(3)?)?;
/// clues.set_constraints(vec![Arc::new(top_row)])?;
///
/// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
/// assert_eq!(Solver::new(&clues, &scale).count_solutions(100)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Constraint: Debug + Send + Sync + RefUnwindSafe {
    /// The cells. They must be the same on every call.
    fn cells(&self) -> CellSet;

    /// The clue as it is printed, such as `12` or `6×`. Constraints with the same cells and label are equal.
    fn label(&self) -> String;

    /// Whether the rule can still be met once the cells hold `entries`.
    ///
    /// This is the rule's definition, and all that a proof takes on trust. It must be exact when every cell is filled.
    /// Before that it may be too hopeful, but a further entry must never turn a no into a yes.
    fn allows(&self, entries: &[Option<Value>]) -> bool;

    /// Removes `candidates` that are in no way of meeting the rule. It need not find them all.
    ///
    /// Search calls it at every node. The default holds each candidate against the cells that have just one.
    fn narrow(&self, candidates: &mut [ValueSet]) {
        let mut entries: Entries = candidates.iter().map(|values| values.single()).collect();
        for (at, values) in candidates.iter_mut().enumerate() {
            let entry = entries[at];
            for value in *values {
                entries[at] = Some(value);
                if !self.allows(&entries) {
                    *values -= value;
                }
            }
            entries[at] = entry;
        }
    }

    /// Whether the cells must also hold different values.
    ///
    /// They then see each other as the cells of a house do, and [`allows`](Self::allows) need not look for repeats.
    fn is_all_different(&self) -> bool {
        false
    }

    /// What the values add up to, if the rule says so. A step may then [subtract](crate::extend::Reason::subtract) it.
    fn sum(&self) -> Option<usize> {
        None
    }
}

/// The entries of one constraint's cells.
type Entries = SmallVec<[Option<Value>; MAX_SIZE]>;

impl dyn Constraint {
    /// Whether it [allows](Constraint::allows) its cells to hold what `entry_of` gives.
    pub(crate) fn allows_from(&self, entry_of: impl Fn(Cell) -> Option<Value>) -> bool {
        self.allows(&self.cells().iter().map(entry_of).collect::<Entries>())
    }

    /// Whether it does not, or has a repeat that it forbids.
    pub(crate) fn is_broken_by(&self, entry_of: impl Fn(Cell) -> Option<Value>) -> bool {
        let entries: Entries = self.cells().iter().map(entry_of).collect();
        let values = entries.iter().flatten().copied();
        let has_repeat = values.clone().collect::<ValueSet>().len() < values.count();
        (has_repeat && self.is_all_different()) || !self.allows(&entries)
    }
}

impl PartialEq for dyn Constraint {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells() && self.label() == other.label()
    }
}

impl Eq for dyn Constraint {}

impl Hash for dyn Constraint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.cells(), self.label()).hash(state);
    }
}
