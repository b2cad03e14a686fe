//! Where pencil marks go in a cell.

use crate::draw::{Lattice, Path, Point};
use crate::grid::Candidate;

/// The share of a cell's width that its pencil marks fill.
const MARKED_WIDTH: f32 = 0.9;
/// Small grids have their marks three across too, so that they are no larger than those of a 9x9.
const FEWEST_COLUMNS: usize = 3;
/// A mark's font size, as a share of the pitch.
const FONT_SHARE: f32 = 0.85;

/// Gives each value the same spot in every cell: in reading order, in a block about the cell's centre.
#[derive(Clone, Copy)]
pub(super) struct MarkLayout {
    lattice: Lattice,
    columns: usize,
    rows: usize,
    /// From the centre of one mark to that of the next.
    pub(super) pitch: f32,
}

impl MarkLayout {
    pub(super) fn new(lattice: Lattice) -> Self {
        let root_rounded_up = (lattice.size() - 1).isqrt() + 1;
        let columns = root_rounded_up.max(FEWEST_COLUMNS);
        Self {
            lattice,
            columns,
            rows: lattice.size().div_ceil(columns),
            pitch: MARKED_WIDTH / columns as f32,
        }
    }

    /// Puts the mark of the first value alone in the middle of its cell, and large, as a legend shows it.
    pub(super) const fn of_one(lattice: Lattice) -> Self {
        Self {
            lattice,
            columns: 1,
            rows: 1,
            pitch: 0.75,
        }
    }

    pub(super) fn font_size(self) -> f32 {
        self.pitch * FONT_SHARE
    }

    pub(super) fn centre(self, mark: Candidate) -> Point {
        let (x, y) = self.lattice.centre(mark.cell());
        let index = mark.value().index();
        (
            x + self.offset(index % self.columns, self.columns),
            y + self.offset(index / self.columns, self.rows),
        )
    }

    /// The circle around a mark, which just touches those around its neighbours.
    pub(super) fn disc(self, mark: Candidate) -> Path {
        Path::circle(self.centre(mark), self.pitch)
    }

    /// A cross over a mark. Its middle is left out, so that the digit can still be read.
    pub(super) fn crossed_out(self, mark: Candidate) -> Path {
        /// Where each arm of the cross starts and ends, across and down from the centre, as shares of the pitch.
        const ARM: [f32; 2] = [0.33, 0.5];

        let directions = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let arm = |(x, y): Point| Path::through(ARM.map(|reach| (x * reach, y * reach)));
        let cross: Path = directions.into_iter().map(arm).collect();
        cross.placed(self.centre(mark), self.pitch)
    }

    /// How far mark `index` of a line of `count` is from the line's middle.
    fn offset(self, index: usize, count: usize) -> f32 {
        let middle = (count - 1) as f32 / 2.0;
        (index as f32 - middle) * self.pitch
    }
}
