//! A Killer's cage, and the rule that the core knows it by.

use alloc::string::{String, ToString};
use core::fmt;

use latin_core::extend::Constraint;
use latin_core::{Cell, CellSet, GridError, Value, ValueSet};

use super::VariantError;
use super::combinations::{MOST_VALUES, combinations};
use super::fillings::Fillings;

/// Cells that hold different values with a given sum. It is shown as `r1c1+r1c2=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub(super) cells: CellSet,
    pub(super) sum: usize,
}

impl Cage {
    /// The cage, if a grid of `size` rows can have it.
    pub(crate) fn checked(
        cells: impl IntoIterator<Item = Cell>,
        sum: usize,
        size: usize,
    ) -> Result<Self, VariantError> {
        if size > MOST_VALUES {
            return Err(VariantError::KillerSize(size));
        }
        let mut cage = Self {
            cells: CellSet::EMPTY,
            sum,
        };
        for cell in cells {
            cell.index(size).ok_or(GridError::OffGrid(cell))?;
            if cage.cells.contains(cell) {
                return Err(VariantError::RepeatedCell(cell));
            }
            cage.cells |= cell;
        }

        let count = cage.cells.len();
        if count == 0 {
            return Err(VariantError::EmptyCage);
        }
        if count > size {
            return Err(VariantError::CageSize(cage));
        }
        // Every sum between that of the smallest values and that of the largest can be made.
        let least = (1..=count).sum();
        let most = (size - count + 1..=size).sum();
        if !(least..=most).contains(&sum) {
            return Err(VariantError::Sum { cage, least, most });
        }
        Ok(cage)
    }

    /// The cage that `constraint` is, if it has different values and a sum.
    pub(super) fn of(constraint: &dyn Constraint) -> Option<Self> {
        let sum = constraint.sum().filter(|_| constraint.is_all_different())?;
        let cells = constraint.cells();
        Some(Self { cells, sum })
    }

    /// The cells.
    pub const fn cells(self) -> CellSet {
        self.cells
    }

    /// What their values add up to.
    pub const fn sum(self) -> usize {
        self.sum
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, cell) in self.cells.iter().enumerate() {
            let plus = if at == 0 { "" } else { "+" };
            write!(f, "{plus}{cell:#}")?;
        }
        write!(f, "={}", self.sum)
    }
}

/// A cage in a grid that has these `values`.
#[derive(Debug)]
pub(super) struct CageRule {
    pub(super) cage: Cage,
    pub(super) values: ValueSet,
}

impl Constraint for CageRule {
    fn cells(&self) -> CellSet {
        self.cage.cells
    }

    fn label(&self) -> String {
        self.cage.sum.to_string()
    }

    /// Exact at any time: the empty cells must be able to make the rest of the sum from the unused values.
    fn allows(&self, entries: &[Option<Value>]) -> bool {
        let filled = entries.iter().flatten().copied();
        let so_far: usize = filled.clone().map(Value::get).sum();
        let Some(rest) = self.cage.sum.checked_sub(so_far) else {
            return false;
        };
        let empty = entries.len() - filled.clone().count();
        let unused = self.values - filled.collect::<ValueSet>();
        combinations(empty, rest, unused).next().is_some()
    }

    fn narrow(&self, candidates: &mut [ValueSet]) {
        let fillings = Fillings::of(candidates, self.cage.sum);
        for (values, supported) in candidates.iter_mut().zip(fillings.supported()) {
            *values = supported;
        }
    }

    fn is_all_different(&self) -> bool {
        true
    }

    fn sum(&self) -> Option<usize> {
        Some(self.cage.sum)
    }
}
