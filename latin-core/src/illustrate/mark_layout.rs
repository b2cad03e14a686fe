//! Where pencil marks go in a cell.

use crate::draw::{LABEL_HEIGHT, Lattice, Path, Point};
use crate::grid::Candidate;

/// The share of a cell's width that its pencil marks fill.
const MARKED_WIDTH: f32 = 0.9;
/// Small grids have their marks three across too, so that they are no larger than those of a 9x9.
const FEWEST_COLUMNS: usize = 3;
/// A mark's font size, as a share of the pitch.
const FONT_SHARE: f32 = 0.85;
/// In a grid with cages, the marks fill this share of a cell's width, and reach down to this share of its height.
const CAGED_WIDTH: f32 = 0.75;
const CAGED_BOTTOM: f32 = 0.87;
/// The font size there. Their lines are set closer than usual, so that they stay readable.
const CAGED_FONT_SHARE: f32 = 1.16;

/// Gives each value the same spot in every cell: in reading order, in a block about the cell's centre.
#[derive(Clone, Copy)]
pub(super) struct MarkLayout {
    lattice: Lattice,
    columns: usize,
    rows: usize,
    /// From the centre of one mark to that of the one below it, and of the one beside it.
    pub(super) pitch: f32,
    pitch_across: f32,
    /// How far the block's middle is below the cell's.
    drop: f32,
    font_share: f32,
}

impl MarkLayout {
    pub(super) fn new(lattice: Lattice, has_cages: bool) -> Self {
        let root_rounded_up = (lattice.size() - 1).isqrt() + 1;
        let columns = root_rounded_up.max(FEWEST_COLUMNS);
        let pitch = MARKED_WIDTH / columns as f32;
        let usual = Self {
            columns,
            rows: lattice.size().div_ceil(columns),
            pitch,
            pitch_across: pitch,
            ..Self::of_one(lattice)
        };
        if has_cages {
            usual.below_label()
        } else {
            usual
        }
    }

    /// The same block, squeezed in between a cage's label and its outline.
    fn below_label(self) -> Self {
        let pitch_across = CAGED_WIDTH / self.columns as f32;
        let pitch = pitch_across.min((CAGED_BOTTOM - LABEL_HEIGHT) / self.rows as f32);
        Self {
            pitch,
            pitch_across,
            drop: f32::midpoint(LABEL_HEIGHT, CAGED_BOTTOM) - 0.5,
            font_share: CAGED_FONT_SHARE,
            ..self
        }
    }

    /// Puts the mark of the first value alone in the middle of its cell, and large, as a legend shows it.
    pub(super) const fn of_one(lattice: Lattice) -> Self {
        Self {
            lattice,
            columns: 1,
            rows: 1,
            pitch: 0.75,
            pitch_across: 0.75,
            drop: 0.0,
            font_share: FONT_SHARE,
        }
    }

    pub(super) fn font_size(self) -> f32 {
        self.pitch * self.font_share
    }

    pub(super) fn centre(self, mark: Candidate) -> Point {
        let (x, y) = self.lattice.centre(mark.cell());
        let index = mark.value().index();
        (
            x + self.pitch_across * from_middle(index % self.columns, self.columns),
            y + self.drop + self.pitch * from_middle(index / self.columns, self.rows),
        )
    }

    /// The circle around a mark, which about touches those around its neighbours.
    pub(super) fn disc(self, mark: Candidate) -> Path {
        Path::circle(
            self.centre(mark),
            f32::midpoint(self.pitch, self.pitch_across),
        )
    }

    /// A cross over a mark. Its middle is left out, so that the digit can still be read.
    pub(super) fn crossed_out(self, mark: Candidate) -> Path {
        /// Where each arm of the cross starts and ends, across and down from the centre, as shares of the pitch.
        const ARM: [f32; 2] = [0.33, 0.5];

        let directions = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let arm = |(x, y): Point| Path::through(ARM.map(|reach| (x * reach, y * reach)));
        let cross: Path = directions.into_iter().map(arm).collect();
        cross.placed(self.centre(mark), self.pitch_across)
    }
}

/// How many pitches mark `index` of a line of `count` is from the line's middle.
fn from_middle(index: usize, count: usize) -> f32 {
    index as f32 - (count - 1) as f32 / 2.0
}
