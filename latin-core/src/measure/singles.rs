//! The singles that a player could see, and a random choice among them.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand_core::SeedableRng;
use smallvec::SmallVec;

use crate::board::{Board, Conflict};
use crate::grid::{Bits, Value, ones};

#[derive(Clone, Copy)]
pub(super) enum Sighting {
    InBox,
    InLine,
    Naked,
}

/// Each single, once for each way of seeing it.
pub(super) struct Singles(SmallVec<[(usize, Value, Sighting); 64]>);

/// The same choices for every puzzle and on every platform.
pub(super) fn player() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(0)
}

impl Singles {
    pub(super) fn of<const W: usize>(board: &mut Board<'_, W>) -> Result<Self, Conflict> {
        board.check_cells()?;
        let (geometry, mut singles) = (board.geometry(), SmallVec::new());
        for cell in board.cells_with_at_most_one() {
            singles.extend(
                board
                    .values(cell)
                    .first()
                    .map(|value| (cell, value, Sighting::Naked)),
            );
        }
        for value in board.unscanned() {
            for house in ones(board.scan(value)?) {
                let sighting = if geometry.lines >> house & 1 == 1 {
                    Sighting::InLine
                } else {
                    Sighting::InBox
                };
                singles.extend(
                    (board.places(value) & geometry.house(house))
                        .map(|cell| (cell, value, sighting)),
                );
            }
        }
        Ok(Self(singles))
    }

    /// Plays one single, drawn by weight, and gives the sum of the weights. None if there is no single.
    pub(super) fn play_by_weight<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        weight: impl Fn(Sighting) -> f64,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<f64> {
        let last = self.0.last()?;
        let total: f64 = self.0.iter().map(|&(.., sighting)| weight(sighting)).sum();
        let mut left = total * rng.random::<f64>();
        let drawn = self.0.iter().find(|&&(.., sighting)| {
            left -= weight(sighting);
            left < 0.0
        });
        let &(cell, value, _) = drawn.unwrap_or(last);
        board.place(cell, value);
        Some(total)
    }

    /// Fills one of the cells, each as likely as any other, and gives their number. None if there is no single.
    pub(super) fn play_any_cell<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<usize> {
        let mut cells: Bits<W> = self.0.iter().map(|&(cell, ..)| cell).collect();
        let count = Some(cells.len()).filter(|&count| count > 0)?;
        let drawn = cells.nth(rng.random_range(0..count as u32) as usize)?;
        let &(cell, value, _) = self.0.iter().find(|&&(cell, ..)| cell == drawn)?;
        board.place(cell, value);
        Some(count)
    }
}
