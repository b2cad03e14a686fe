//! How grids share a page: it is divided into equal slots, and each holds a grid under its caption.

use latin_core::Point;

use super::extent::{Extent, OVERHANG};
use crate::rect::Rect;
use crate::style::{Purpose, Style};

/// The spaces between neighbouring slots, and between a caption and its grid.
const COLUMN_GAP: f32 = 24.0;
const ROW_GAP: f32 = 20.0;
const CAPTION_GAP: f32 = 3.0;

/// The share of a slot's spare height that goes above its grid. A little above the middle looks centred.
const SPARE_ABOVE: f32 = 0.4;

/// The part of a page that is left for grids.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridArea {
    pub(super) body: Rect,
    pub(super) style: Style,
    pub(super) purpose: Purpose,
}

/// Where one grid and its caption go.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridPlace {
    pub(super) caption: Rect,
    /// The top left corner of the grid.
    pub(super) origin: Point,
    /// The side of its cells.
    pub(super) cell: f32,
}

impl GridArea {
    /// The place of a figure with this `extent` that has slot `index` of `per_page`, in reading order.
    pub(super) fn place(self, extent: Extent, per_page: usize, index: usize) -> GridPlace {
        let columns = self.best_columns(extent, per_page);
        let slot = self.slot(columns, per_page / columns, index);

        let cell = self.style.cell(self.purpose, self.room(extent, slot));
        let spare_width = slot.width - extent.width * cell;
        let spare_height = slot.height - self.caption_height() - extent.height * cell - OVERHANG;

        // The caption starts where the grid does, and may run on to the edge of the slot.
        let left = slot.left + spare_width / 2.0;
        let caption = Rect {
            left,
            top: slot.top + SPARE_ABOVE * spare_height,
            width: slot.right() - left,
            height: self.caption_height(),
        };
        GridPlace {
            caption,
            origin: (left, caption.bottom()),
            cell,
        }
    }

    /// The side of the cells of a figure with this `extent`, at `per_page` a page.
    pub(super) fn cell(self, extent: Extent, per_page: usize) -> f32 {
        self.place(extent, per_page, 0).cell
    }

    /// The number of columns that leaves the most room for the figure. A tie goes to the greater number.
    fn best_columns(self, extent: Extent, per_page: usize) -> usize {
        let room = |columns| self.room(extent, self.slot(columns, per_page / columns, 0));
        (1..=per_page)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .max_by(|&a, &b| room(a).total_cmp(&room(b)))
            .unwrap_or(1)
    }

    fn slot(self, columns: usize, rows: usize, index: usize) -> Rect {
        let column_pitch = (self.body.width + COLUMN_GAP) / columns as f32;
        let row_pitch = (self.body.height + ROW_GAP) / rows as f32;
        Rect {
            left: self.body.left + (index % columns) as f32 * column_pitch,
            top: self.body.top + (index / columns) as f32 * row_pitch,
            width: column_pitch - COLUMN_GAP,
            height: row_pitch - ROW_GAP,
        }
    }

    /// The greatest side of a cell at which the figure and its caption fit `slot`.
    fn room(self, extent: Extent, mut slot: Rect) -> f32 {
        slot.take_top(self.caption_height());
        extent.largest_cell(slot)
    }

    fn caption_height(self) -> f32 {
        self.style.caption().leading() + CAPTION_GAP
    }
}
