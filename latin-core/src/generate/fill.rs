//! A random full grid for any layout.

use rand::RngExt;
use rand_core::Rng;

use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Cell, Clues, Grid, Layout, Value, ValueSet, with_geometry};
use crate::search;

/// After this many fresh starts, it is time to ask whether there is any grid to find.
const STARTS_BEFORE_DOUBT: usize = 8;

impl Layout {
    /// A full grid, by backtracking in a random order. Every grid can come up, though not equally often.
    ///
    /// # Errors
    /// `meter` ran out, or the layout is [unfillable](Halt::Unfillable).
    pub fn random_grid<R: Rng + ?Sized>(
        &self,
        mut rng: &mut R,
        meter: &mut Meter,
    ) -> Result<Grid, Halt> {
        with_geometry!(self, |geometry| {
            let empty = Board::empty(Rules {
                layout: self,
                geometry,
                relations: &[],
            });
            // An early bad choice is cheaper to forget than to undo.
            let mut starts = 0;
            loop {
                let mut patience = self.size() + starts;
                if let Some(grid) = fill(empty, &mut patience, &mut rng, meter)? {
                    return Ok(grid);
                }
                starts += 1;
                if starts == STARTS_BEFORE_DOUBT && !self.can_be_filled(meter)? {
                    return Err(Halt::Unfillable);
                }
            }
        })
    }

    /// Searches exhaustively. Any grid can be relabelled to start with 1, 2, 3 and so on, so only those are tried.
    fn can_be_filled(&self, meter: &mut Meter) -> Result<bool, Halt> {
        let values = |cell: Cell| match cell.row() {
            0 => ValueSet::from(Value::at(cell.column())),
            _ => self.values(),
        };
        Ok(search::count(&Clues::blank(self.clone()), values, 1, &mut [], meter)? > 0)
    }
}

fn fill<const W: usize>(
    mut board: Board<'_, W>,
    patience: &mut usize,
    rng: &mut dyn Rng,
    meter: &mut Meter,
) -> Result<Option<Grid>, Halt> {
    while *patience > 0 {
        meter.spend(2 * board.geometry().area())?;
        if board.fill_singles().is_err() {
            *patience -= 1;
            break;
        }
        let Some(cell) = board.most_constrained_cell() else {
            return Ok(Some(board.to_grid()));
        };
        let values = board.values(cell);
        let Some(value) = values
            .iter()
            .nth(rng.random_range(0..values.len() as u32) as usize)
        else {
            break;
        };
        let mut chosen = board;
        chosen.place(cell, value);
        if let Some(grid) = fill(chosen, patience, rng, meter)? {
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

    /// Fills a square whose every broken diagonal is a house. That can be done just if 2 and 3 don't divide the size.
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
