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
    less: &'static Comparison,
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
    fn of(relations: &[Relation], less: &'static Comparison) -> Option<Self> {
        let mut signs = Self {
            less,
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
            are_all_signs &= relation.is(less) && (is_right | is_left | is_below | is_above);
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
    pub(crate) fn propagate_bounds(
        &mut self,
        less: &'static Comparison,
    ) -> Option<Result<bool, Broken>> {
        let signs = match self.signs {
            Some(signs) if core::ptr::eq(signs.less, less) => signs,
            _ => Signs::of(self.rules.relations, less)?,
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

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use rand::RngExt;

    use super::*;
    use crate::board::Rules;
    use crate::grid::{Cell, Clues, Geometry, ValueSet, with_geometry};
    use crate::testing::{cell, full_grid, latin, rng};

    static LESS: Comparison = Comparison::new("less than", |first, second| first < second);

    /// A square with a few givens and many signs, of which about one in thirty is turned round.
    fn random_clues(size: usize, seed: u64) -> Clues {
        let (full, mut rng) = (full_grid(&latin(size), seed), rng(seed));
        let mut clues = full.clone();
        for cell in Cell::all(size) {
            for next in [
                Cell::new(cell.row() + 1, cell.column()),
                Cell::new(cell.row(), cell.column() + 1),
            ] {
                let Some(next_value) = full.givens().get(next).filter(|_| rng.random_ratio(1, 2))
                else {
                    continue;
                };
                let is_less =
                    (full.givens().get(cell) < Some(next_value)) != rng.random_ratio(1, 30);
                let (smaller, larger) = if is_less { (cell, next) } else { (next, cell) };
                clues.relate(Relation::new(smaller, larger, &LESS)).unwrap();
            }
            if rng.random_ratio(4, 5) {
                clues.set(cell, None).unwrap();
            }
        }
        clues
    }

    /// Each cell's values once every one has a partner across each of its signs. None if a cell is left with none.
    fn sign_by_sign<const W: usize>(board: &Board<'_, W>) -> Option<Vec<ValueSet>> {
        let mut values: Vec<ValueSet> = (0..64 * W).map(|cell| board.values(cell)).collect();
        loop {
            let before = values.clone();
            for relation in board.rules.relations {
                let (smaller, larger) = relation.cells();
                let [smaller, larger] = [smaller, larger].map(Bits::<W>::index);
                let (least, greatest) = (values[smaller].first()?, values[larger].last()?);
                values[smaller] = values[smaller].iter().filter(|&it| it < greatest).collect();
                values[larger] = values[larger].iter().filter(|&it| it > least).collect();
            }
            if values == before {
                return Some(board.geometry().cells.map(|cell| values[cell]).collect());
            }
        }
    }

    /// Propagates bounds after each of a few placements. The result is how often it got to a fixpoint.
    fn assert_agrees<const W: usize>(clues: &Clues, geometry: &Geometry<W>) -> usize {
        let mut board = Board::new(Rules::of(clues, geometry), clues.givens()).unwrap();
        for placed in 0..4 {
            let has_empty_cell = board.open().any(|cell| board.values(cell).is_empty());
            let expected = sign_by_sign(&board).filter(|_| !has_empty_cell);
            let outcome = board.propagate_bounds(&LESS).unwrap();
            let Some(expected) = expected else {
                assert!(
                    outcome.is_err() || board.check_cells().is_err(),
                    "{clues:?}"
                );
                return placed;
            };
            assert!(outcome.is_ok());
            assert!(
                geometry.cells.map(|cell| board.values(cell)).eq(expected),
                "{clues:?}"
            );

            if let Some(next) = board.candidates().last() {
                board.place_candidate(next);
            }
        }
        4
    }

    #[test]
    fn two_sweeps_reach_the_fixpoint_in_every_width() {
        for size in [4, 8, 9, 11, 13] {
            let mut fixpoints = 0;
            for seed in 0..60 {
                let clues = random_clues(size, seed);
                fixpoints += with_geometry!(clues.solving_layout(), |geometry| assert_agrees(
                    &clues, geometry
                ));
            }
            assert!(fixpoints > 0, "{size}");
        }
    }

    #[test]
    fn another_relation_is_left_to_the_finders() {
        static OTHER: Comparison = Comparison::new("other than", |first, second| first != second);
        for (second, comparison) in [("r1c3", &LESS), ("r1c2", &OTHER)] {
            let relation = Relation::new(cell("r1c1"), cell(second), comparison);
            assert!(Signs::<1>::of(&[relation], &LESS).is_none());
        }
    }
}
