//! How much room a figure needs.

use latin_core::{Cell, Figure, Lattice, Role, Shape};

use crate::rect::Rect;
use crate::style::{Purpose, Style};

/// Room, in points, for the half of an outline that lies outside its figure.
pub(super) const OVERHANG: f32 = 1.5;

/// All that is needed of a figure to find it a place on a page, in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(super) width: f32,
    pub(super) height: f32,
    /// The gap between two cells, as a Futoshiki has for its signs.
    pub(super) lane: f32,
    /// The least font size in the figure, or one cell if it has no smaller text.
    smallest_text: f32,
}

impl Extent {
    pub(crate) fn of(figure: &Figure) -> Self {
        let mut smallest_text: f32 = 1.0;
        for (role, shape) in figure.shapes() {
            // A label has room around it, and is set larger where it would be too small.
            if let Shape::Text(_, size, _) = shape
                && role != Role::Label
            {
                smallest_text = smallest_text.min(*size);
            }
        }
        Self {
            width: figure.width(),
            height: figure.height(),
            lane: figure.lattice().map_or(0.0, lane_of),
            smallest_text,
        }
    }

    /// The least side of a cell that leaves it usable and its text readable.
    pub(crate) fn smallest_cell(self, style: Style, purpose: Purpose) -> f32 {
        let readable = style.smallest_text() / self.smallest_text;
        style.smallest_cell(purpose).max(readable)
    }

    /// The greatest side of a cell at which the figure fits `area`.
    pub(super) fn largest_cell(self, area: Rect) -> f32 {
        let by_width = (area.width - 2.0 * OVERHANG) / self.width;
        let by_height = (area.height - 2.0 * OVERHANG) / self.height;
        by_width.min(by_height).max(0.0)
    }
}

fn lane_of(lattice: Lattice) -> f32 {
    let [(first, _), (second, _)] = [0, 1].map(|column| lattice.centre(Cell::new(0, column)));
    second - first - 1.0
}
