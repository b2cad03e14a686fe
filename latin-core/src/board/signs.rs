//! Bounds propagation along signs, for all cells at once.
//!
//! A sign says that one cell is smaller than its neighbour. The larger cell can then hold a value only if the smaller
//! one can hold a lower value. So the values are taken from the lowest up, with the set of cells that can hold a lower
//! one. A cell across a sign from any other cell loses the value:
//!
//! ```text
//!              A  <  B  <  C        can hold a lower value    loses the value
//!   value 1   123   123   123       no cell                   B and C
//!   value 2   123    23    23       A                         C
//!   value 3   123    23     3       A and B                   no cell
//! ```
//!
//! What a cell loses depends only on lower values, which are settled by then, so one sweep carries a bound along a
//! run of any length. The same is done from the highest value down. That takes no cell's lowest value unless it leaves
//! none, so the two sweeps reach the fixpoint.

use super::{Board, Broken};
use crate::grid::{Bits, Comparison, Relation, Value};

/// A board's relations, all of which are signs between neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signs<const W: usize> {
    /// The cells that are smaller than the one to their right, and so on.
    under_right: Bits<W>,
    under_left: Bits<W>,
    under_below: Bits<W>,
    under_above: Bits<W>,
    /// The cells at either end of a sign, less those that were already filled during a sweep that broke no rule.
    unchecked: Bits<W>,
}

impl<const W: usize> Signs<W> {
    const ROW: usize = Bits::<W>::STRIDE;

    /// None unless each of `relations` makes the comparison `less` between neighbours.
    fn of(relations: &[Relation], less: &Comparison) -> Option<Self> {
        let mut signs = Self {
            under_right: Bits::EMPTY,
            under_left: Bits::EMPTY,
            under_below: Bits::EMPTY,
            under_above: Bits::EMPTY,
            unchecked: Bits::EMPTY,
        };
        let mut are_all_signs = true;
        for relation in relations {
            let (smaller, larger) = relation.cells();
            let [smaller, larger] = [smaller, larger].map(Bits::<W>::index);
            // A sign's direction can't be predicted, so this has no branch for it.
            let (is_right, is_left) = (larger == smaller + 1, smaller == larger + 1);
            let (is_below, is_above) =
                (larger == smaller + Self::ROW, smaller == larger + Self::ROW);
            signs.under_right |= Bits::of_if(smaller, is_right);
            signs.under_left |= Bits::of_if(smaller, is_left);
            signs.under_below |= Bits::of_if(smaller, is_below);
            signs.under_above |= Bits::of_if(smaller, is_above);
            are_all_signs &= relation.is(less) & (is_right | is_left | is_below | is_above);
        }
        let every_cell = !Bits::EMPTY;
        signs.unchecked = signs.larger_than(every_cell) | signs.smaller_than(every_cell);
        are_all_signs.then_some(signs)
    }

    /// Whether a sweep has shown that the `filled` cells break no sign.
    #[inline]
    pub(super) fn has_checked(&self, filled: Bits<W>) -> bool {
        (self.unchecked & filled).is_empty()
    }

    /// The cells that a sign makes larger than one of `cells`.
    #[inline]
    fn larger_than(&self, cells: Bits<W>) -> Bits<W> {
        (cells & self.under_right).moved_up(1)
            | (cells & self.under_left).moved_down(1)
            | (cells & self.under_below).moved_up(Self::ROW)
            | (cells & self.under_above).moved_down(Self::ROW)
    }

    /// The cells that a sign makes smaller than one of `cells`.
    #[inline]
    fn smaller_than(&self, cells: Bits<W>) -> Bits<W> {
        (cells.moved_down(1) & self.under_right)
            | (cells.moved_up(1) & self.under_left)
            | (cells.moved_down(Self::ROW) & self.under_below)
            | (cells.moved_up(Self::ROW) & self.under_above)
    }
}

impl<const W: usize> Board<'_, W> {
    /// Propagates bounds along the relations, and tells whether anything was removed.
    ///
    /// None, with nothing done, unless each relation makes the comparison `less` between neighbours.
    pub(crate) fn propagate_bounds(&mut self, less: &Comparison) -> Option<Result<bool, Broken>> {
        let signs = match self.signs {
            Some(signs) => signs,
            None => Signs::of(self.rules.relations, less)?,
        };
        Some(self.sweep_both_ways(signs))
    }

    fn sweep_both_ways(&mut self, mut signs: Signs<W>) -> Result<bool, Broken> {
        let size = self.geometry().size;
        self.list_under_their_values(signs.unchecked & !self.open);
        let has_raised = self.sweep(0..size, |cells| signs.larger_than(cells))?;
        let has_lowered = self.sweep((0..size).rev(), |cells| signs.smaller_than(cells))?;
        signs.unchecked &= self.open;
        self.signs = Some(signs);
        Ok(has_raised || has_lowered)
    }

    /// Leaves each of the `filled` cells among the places of its own value alone, since it too bounds its neighbours.
    #[inline]
    fn list_under_their_values(&mut self, filled: Bits<W>) {
        for places in &mut self.places[..Bits::<W>::STRIDE] {
            *places &= !filled;
        }
        for cell in filled {
            if let Some(value) = self.values[cell].first() {
                self.places[value.index()] |= Bits::of(cell);
            }
        }
    }

    /// Takes each value, by its index in `order`, from the cells `across` a sign from one that can hold no earlier value.
    #[inline]
    fn sweep(
        &mut self,
        order: impl Iterator<Item = usize>,
        across: impl Fn(Bits<W>) -> Bits<W>,
    ) -> Result<bool, Broken> {
        let mut has_removed = false;
        let mut with_earlier_value = Bits::EMPTY;
        for index in order {
            let places = self.places[index];
            let losers = places & across(!with_earlier_value);
            with_earlier_value |= places & !losers;
            if losers.is_empty() {
                continue;
            }
            if !self.open.includes(losers) {
                return Err(Broken);
            }
            for cell in losers {
                self.remove_from_open(cell, Value::at(index));
            }
            has_removed = true;
        }
        Ok(has_removed)
    }
}
