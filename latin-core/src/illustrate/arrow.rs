//! The arrows that show a chain's links.

use super::mark_layout::MarkLayout;
use crate::draw::{Path, Point, Segment};
use crate::grid::{Candidate, Cell, CellSet};
use crate::step::Link;

/// From the end of the shaft to the tip, in cells.
const HEAD_LENGTH: f32 = 0.15;
/// How far the shaft's control points are from the straight line, as a share of the marks' pitch.
const BOW: f32 = 0.75;

/// An arrow from one pencil mark to another. It is bowed, to keep it off the marks that lie between them.
pub(super) struct Arrow {
    /// A curve, to be stroked.
    pub(super) shaft: Path,
    /// A triangle, to be filled.
    pub(super) head: Path,
}

impl Arrow {
    /// The arrow between the nearest marks of a link's two nodes. A link within one cell has no room for one.
    pub(super) fn of(link: Link, marks: MarkLayout) -> Option<Self> {
        let (from, to) = (link.from(), link.to());
        let (from_cell, to_cell) = nearest_cells(from.cells(), to.cells())?;
        if from_cell == to_cell {
            return None;
        }

        let start = marks.centre(Candidate::new(from_cell, from.value()));
        let end = marks.centre(Candidate::new(to_cell, to.value()));
        Some(Self::between(start, end, marks.pitch))
    }

    pub(super) fn between(start: Point, end: Point, pitch: f32) -> Self {
        let length = libm::hypotf(end.0 - start.0, end.1 - start.1);
        let direction = ((end.0 - start.0) / length, (end.1 - start.1) / length);
        // Points are given by how far along the straight line they are, and how far to the side of it.
        let point = |along: f32, aside: f32| {
            (
                start.0 + direction.0 * along - direction.1 * aside,
                start.1 + direction.1 * along + direction.0 * aside,
            )
        };

        // The arrow runs from the rim of one mark's disc to the rim of the other's.
        let radius = pitch / 2.0;
        let tip = length - radius;
        let neck = tip - HEAD_LENGTH;
        let bow = pitch * BOW;

        // The small offsets tilt the head, so that it carries on the curve as that comes back to the line.
        let shaft = Path::from_iter([
            Segment::Move(point(radius, 0.02)),
            Segment::Curve(
                point(neck / 3.0, bow),
                point(neck * 0.75, bow),
                point(neck, 0.05),
            ),
        ]);
        let head = Path::through([
            point(tip, 0.01),
            point(neck + 0.015, 0.11),
            point(neck - 0.015, -0.01),
        ]);
        Self { shaft, head }
    }
}

/// A cell of each set, as few rows and columns apart as can be.
fn nearest_cells(from: CellSet, to: CellSet) -> Option<(Cell, Cell)> {
    let pairs = from.iter().flat_map(|a| to.iter().map(move |b| (a, b)));
    pairs.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()))
}
