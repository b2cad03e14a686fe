//! The singles that a simulated player could see, and a random choice among them.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand_core::SeedableRng;
use smallvec::SmallVec;

use crate::board::{Board, Conflict};
use crate::budget::Meter;
use crate::grid::{Bits, Value, ones};
use crate::scale::{Scale, Toolkit};
use crate::technique::{Focus, Stop, Technique};

/// The number of empty cells at which the size of a search counts as 1.
pub(super) const USUAL_EMPTY: f64 = 40.0;

/// The work of listing the singles once, in passes over the grid.
pub(super) const PASSES_PER_LISTING: usize = 2;

/// How many times a measure plays a puzzle through, to take the mean.
pub(super) const PLAYTHROUGHS: u32 = 30;

/// The player's random numbers, which are the same for every puzzle and on every platform.
pub(super) fn player_rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(0)
}

/// What a kind of puzzle adds to the singles at its first level, such as reading a sign. The player
/// sees it at no cost.
pub(super) fn obvious_techniques(scale: &Scale) -> Toolkit {
    let first_level = match scale.levels().next() {
        Some(level) => &scale.rungs()[scale.span(level)],
        None => &[],
    };
    Toolkit::new(first_level, Technique::is_custom)
}

/// A way of seeing a single.
#[derive(Clone, Copy)]
pub(super) enum Sighting {
    /// Hidden in a house that is neither a row nor a column.
    InBox,
    /// Hidden in a row or a column.
    InLine,
    Naked,
}

impl Sighting {
    /// How easily it is seen, given the weights of the two harder ways.
    pub(super) const fn weight(self, in_line: f64, naked: f64) -> f64 {
        match self {
            Self::InBox => 1.0,
            Self::InLine => in_line,
            Self::Naked => naked,
        }
    }
}

#[derive(Clone, Copy)]
struct Single {
    cell: usize,
    value: Value,
    sighting: Sighting,
}

/// Each single of a board, once for each way of seeing it.
pub(super) struct Singles(SmallVec<[Single; 64]>);

impl Singles {
    /// The singles of `board`, unless it breaks a rule.
    pub(super) fn of<const W: usize>(board: &mut Board<'_, W>) -> Result<Self, Conflict> {
        board.check_cells()?;
        let geometry = board.geometry();
        let mut singles = SmallVec::new();

        for cell in board.cells_with_at_most_one() {
            if let Some(value) = board.values(cell).first() {
                singles.push(Single {
                    cell,
                    value,
                    sighting: Sighting::Naked,
                });
            }
        }

        for value in board.unscanned() {
            for house in ones(board.scan(value)?) {
                let is_line = (geometry.lines >> house) & 1 == 1;
                let sighting = if is_line {
                    Sighting::InLine
                } else {
                    Sighting::InBox
                };
                for cell in board.places(value) & geometry.house(house) {
                    singles.push(Single {
                        cell,
                        value,
                        sighting,
                    });
                }
            }
        }
        Ok(Self(singles))
    }

    /// The singles of `board`, or if it has none, those that appear once `obvious` has been applied.
    pub(super) fn with_help<const W: usize>(
        board: &mut Board<'_, W>,
        obvious: &Toolkit,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        meter.spend(PASSES_PER_LISTING * board.geometry().area())?;
        let singles = Self::of(board)?;
        if !singles.is_empty() || obvious.len() == 0 {
            return Ok(singles);
        }
        obvious.propagate(board, Focus::default(), meter, |_| false)?;
        Ok(Self::of(board)?)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Plays all the singles. False if two of them clash.
    pub(super) fn play_all<const W: usize>(&self, board: &mut Board<'_, W>) -> bool {
        for &Single { cell, value, .. } in &self.0 {
            if !board.values(cell).contains(value) {
                return false;
            }
            if board.open().has(cell) {
                board.place(cell, value);
            }
        }
        true
    }

    /// Plays one single, drawn by weight, and gives the sum of the weights. None if there is no
    /// single.
    pub(super) fn play_by_weight<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        weight: impl Fn(Sighting) -> f64,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<f64> {
        // The last one stands if rounding, or weights of 0, let the draw pass them all.
        let mut drawn = self.0.last()?;
        let total: f64 = self.0.iter().map(|single| weight(single.sighting)).sum();
        let mut left = total * rng.random::<f64>();
        for single in &self.0 {
            left -= weight(single.sighting);
            if left < 0.0 {
                drawn = single;
                break;
            }
        }
        board.place(drawn.cell, drawn.value);
        Some(total)
    }

    /// Fills one of the cells, each as likely as any other, and gives their number. None if there
    /// is no single.
    pub(super) fn play_any_cell<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<usize> {
        let mut cells: Bits<W> = self.0.iter().map(|single| single.cell).collect();
        let count = cells.len();
        if count == 0 {
            return None;
        }
        let cell = cells.nth(rng.random_range(0..count as u32) as usize)?;
        let drawn = self.0.iter().find(|single| single.cell == cell)?;
        board.place(drawn.cell, drawn.value);
        Some(count)
    }
}
