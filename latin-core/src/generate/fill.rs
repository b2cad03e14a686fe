//! A random full grid for any layout.

use rand::RngExt;
use rand_core::Rng;

use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Grid, Layout, with_geometry};

impl Layout {
    /// A full grid, by backtracking in a random order. Every grid can come up, though not equally often.
    ///
    /// # Errors
    /// `meter` ran out, as it will if the layout can't be filled.
    pub fn random_grid<R: Rng + ?Sized>(&self, mut rng: &mut R, meter: &mut Meter) -> Result<Grid, Halt> {
        with_geometry!(self, |geometry| {
            let empty = Board::empty(Rules { layout: self, geometry, relations: &[] });
            // An early bad choice is cheaper to forget than to undo.
            let mut patience = self.size();
            loop {
                if let Some(grid) = fill(empty, &mut { patience }, &mut rng, meter)? {
                    return Ok(grid);
                }
                patience += 1;
            }
        })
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
        let Some(cell) = board.tightest() else { return Ok(Some(board.to_grid())) };
        let values = board.values(cell);
        let Some(value) = values.iter().nth(rng.random_range(0..values.len() as u32) as usize) else { break };
        let mut chosen = board;
        chosen.place(cell, value);
        if let Some(grid) = fill(chosen, patience, rng, meter)? {
            return Ok(Some(grid));
        }
        board.remove(Candidate::new(Bits::<W>::cell(cell), value));
    }
    Ok(None)
}
