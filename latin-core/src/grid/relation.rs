//! Rules between pairs of cells.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Candidate, Cell, Value};

/// A test that two values must pass, such as "the first is smaller". Declare each as a `static`.
///
/// ```
/// use latin_core::{Cell, Comparison, Relation};
///
/// static CONSECUTIVE: Comparison = Comparison::new("next in order to", |a, b| a.get().abs_diff(b.get()) == 1);
/// let dot = Relation::new(Cell::new(0, 0), Cell::new(0, 1), &CONSECUTIVE);
/// assert!(dot.is(&CONSECUTIVE));
/// ```
pub struct Comparison {
    words: &'static str,
    key: Option<&'static str>,
    holds: fn(Value, Value) -> bool,
}

impl Comparison {
    /// The test `holds`, described by `words` that complete "R1C1 must be … R1C2".
    pub const fn new(words: &'static str, holds: fn(Value, Value) -> bool) -> Self {
        Self {
            words,
            key: None,
            holds,
        }
    }

    /// Gives its words the key by which a [`Language`](crate::message::Language) knows them.
    #[must_use]
    pub const fn with_key(self, key: &'static str) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }
}

impl fmt::Debug for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words)
    }
}

/// A [`Comparison`] between two cells. Search, trials and proofs all respect it.
#[derive(Clone, Copy, Debug)]
pub struct Relation {
    first: Cell,
    second: Cell,
    comparison: &'static Comparison,
}

impl Relation {
    /// Requires that the values of `first` and `second`, in that order, pass `comparison`.
    pub const fn new(first: Cell, second: Cell, comparison: &'static Comparison) -> Self {
        Self {
            first,
            second,
            comparison,
        }
    }

    /// The two cells, in the order in which they are compared.
    #[inline]
    pub const fn cells(self) -> (Cell, Cell) {
        (self.first, self.second)
    }

    /// Whether this relation makes that very comparison.
    #[inline]
    pub fn is(self, comparison: &Comparison) -> bool {
        core::ptr::eq(self.comparison, comparison)
    }

    /// Whether the first cell may hold `first` while the second holds `second`.
    #[inline]
    pub fn allows(self, first: Value, second: Value) -> bool {
        (self.comparison.holds)(first, second)
    }

    /// Whether the relation rules out the two candidates together, in whichever order they come.
    pub(crate) fn forbids(self, a: Candidate, b: Candidate) -> bool {
        let forbids_in_order = |first: Candidate, second: Candidate| {
            self.cells() == (first.cell(), second.cell())
                && !self.allows(first.value(), second.value())
        };
        forbids_in_order(a, b) || forbids_in_order(b, a)
    }

    /// The cell at the other end from `cell`, if the relation touches it.
    pub(crate) fn other(self, cell: Cell) -> Option<Cell> {
        if cell == self.first {
            Some(self.second)
        } else if cell == self.second {
            Some(self.first)
        } else {
            None
        }
    }

    /// The words that complete "R1C1 must be … R1C2".
    pub(crate) const fn words(self) -> &'static str {
        self.comparison.words
    }

    /// The key of those words, if they have one.
    pub(crate) const fn key(self) -> Option<&'static str> {
        self.comparison.key
    }
}

impl PartialEq for Relation {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells() && self.is(other.comparison)
    }
}

impl Eq for Relation {}

impl Hash for Relation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells().hash(state);
    }
}
