//! A random full grid for any layout, by randomised backtracking with restarts.
//!
//! An early bad choice is cheaper to forget than to undo, so the search starts afresh after a few
//! dead ends. Each start is allowed one more than the last, so a layout with few grids is filled
//! too.

use rand::RngExt;
use rand_core::Rng;

use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Cell, Clues, Grid, Layout, Value, ValueSet, with_geometry};
use crate::search;

/// After this many starts have failed, an exhaustive search tells whether there is any grid to
/// find.
const STARTS_BEFORE_CHECK: usize = 8;

/// The work of one choice, in passes over the grid.
const PASSES_PER_CHOICE: usize = 2;

impl Layout {
    /// A full grid, by backtracking in a random order. Every grid can come up, though not equally
    /// often.
    ///
    /// # Errors
    /// `meter` ran out, or the layout is [unfillable](Halt::Unfillable).
    pub fn random_grid<R: Rng + ?Sized>(
        &self,
        mut rng: &mut R,
        meter: &mut Meter,
    ) -> Result<Grid, Halt> {
        self.random_grid_with(&mut rng, meter)
    }

    /// This is not generic, so that it is compiled once.
    fn random_grid_with(&self, rng: &mut dyn Rng, meter: &mut Meter) -> Result<Grid, Halt> {
        with_geometry!(self, |geometry| {
            let empty = Board::empty(Rules {
                layout: self,
                geometry,
                relations: &[],
                constraints: &[],
            });
            let mut failed_starts = 0;
            loop {
                let mut dead_ends_left = self.size() + failed_starts;
                if let Some(grid) = fill(empty, &mut dead_ends_left, rng, meter)? {
                    return Ok(grid);
                }
                failed_starts += 1;
                if failed_starts == STARTS_BEFORE_CHECK && !self.can_be_filled(meter)? {
                    return Err(Halt::Unfillable);
                }
            }
        })
    }

    /// Searches exhaustively. Any grid can be relabelled to start with 1, 2, 3 and so on, so only
    /// those are tried.
    fn can_be_filled(&self, meter: &mut Meter) -> Result<bool, Halt> {
        let values = |cell: Cell| match cell.row() {
            0 => ValueSet::from(Value::at(cell.column())),
            _ => self.values(),
        };
        let blank = Clues::blank(self.clone());
        Ok(search::count(&blank, values, 1, &mut [], meter)? > 0)
    }
}

/// Fills `board` by backtracking. None if it can't be filled, or too many dead ends were met.
fn fill<const W: usize>(
    mut board: Board<'_, W>,
    dead_ends_left: &mut usize,
    rng: &mut dyn Rng,
    meter: &mut Meter,
) -> Result<Option<Grid>, Halt> {
    while *dead_ends_left > 0 {
        meter.spend(PASSES_PER_CHOICE * board.geometry().area())?;
        if board.fill_singles().is_err() {
            *dead_ends_left -= 1;
            break;
        }
        let Some(cell) = board.most_constrained_cell() else {
            return Ok(Some(board.to_grid()));
        };

        let values = board.values(cell);
        let drawn = rng.random_range(0..values.len() as u32) as usize;
        let Some(value) = values.iter().nth(drawn) else {
            break;
        };

        let mut chosen = board;
        chosen.place(cell, value);
        if let Some(grid) = fill(chosen, dead_ends_left, rng, meter)? {
            return Ok(Some(grid));
        }
        board.remove(Candidate::new(Bits::<W>::cell(cell), value));
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand_core::SeedableRng;

    use super::*;
    use crate::budget::Budget;
    use crate::grid::HouseKind;

    /// Fills a square whose every broken diagonal is a house. That can be done exactly if neither 2
    /// nor 3 divides the size.
    fn pandiagonal(size: usize) -> Result<Grid, Halt> {
        let mut layout = Layout::builder(size);
        for shift in 0..size {
            for slope in [1, size - 1] {
                let cells = (0..size).map(|row| Cell::new(row, (shift + slope * row) % size));
                layout = layout.house(HouseKind::Diagonal, cells);
            }
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        layout
            .build()
            .unwrap()
            .random_grid(&mut rng, &mut Budget::default().meter())
    }

    #[test]
    fn a_layout_with_no_filling_is_told_from_one_with_few() {
        for size in [3, 4, 6, 8, 9] {
            assert_eq!(pandiagonal(size), Err(Halt::Unfillable), "{size}");
        }
        for size in [5, 7] {
            assert_eq!(pandiagonal(size).unwrap().count_filled(), size * size);
        }
    }
}
