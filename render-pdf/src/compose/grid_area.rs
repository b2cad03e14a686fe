//! How grids share a page: it is divided into equal slots, and each holds a grid under its caption.

use latin_core::Point;

use super::extent::{Extent, OVERHANG};
use crate::page::TextStyle;
use crate::rect::Rect;
use crate::style::{Purpose, Style};

/// The space between a grid and the words above or below it.
const CAPTION_GAP: f32 = 3.0;

/// The share of a slot's spare height that goes above its grid. A little above the middle looks centred.
const SPARE_ABOVE: f32 = 0.4;

/// A book's keys fill this share of their room, unless that would make them too small.
const BOOK_KEY_SHARE: f32 = 0.92;

/// The two ways in which grids are captioned and spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Sheet,
    /// Puzzles fill the page's width and point to their keys. The keys stand close together, and point back.
    Book,
}

/// The part of a page that is left for grids.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridArea {
    pub(super) body: Rect,
    pub(super) style: Style,
    pub(super) purpose: Purpose,
    pub(super) look: Look,
}

/// Where one grid and its words go.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridPlace {
    /// It starts where the grid does, and runs on to the edge of the slot.
    pub(super) caption: Rect,
    pub(super) grid: Rect,
    /// The side of the grid's cells.
    pub(super) cell: f32,
}

impl GridPlace {
    /// The top of the line under the grid.
    pub(super) const fn below_grid(self) -> Point {
        (self.grid.left, self.grid.bottom() + CAPTION_GAP)
    }
}

impl GridArea {
    /// The place of a figure with this `extent` that has slot `index` of `per_page`, in reading order.
    pub(super) fn place(self, extent: Extent, per_page: usize, index: usize) -> GridPlace {
        let columns = self.best_columns(extent, per_page);
        let rows = per_page / columns;
        let slot = self.slot(columns, rows, index);

        let cell = self.cell_in(self.room(extent, columns, rows), extent);
        let (width, height) = (extent.width * cell, extent.height * cell);
        let spare_height =
            slot.height - self.caption_height() - self.reference_height() - height - OVERHANG;

        let left = slot.left + (slot.width - width) / 2.0;
        let caption = Rect {
            left,
            top: slot.top + SPARE_ABOVE * spare_height.max(0.0),
            width: slot.right() - left,
            height: self.caption_height(),
        };
        let grid = Rect {
            left,
            top: caption.bottom(),
            width,
            height,
        };
        GridPlace {
            caption,
            grid,
            cell,
        }
    }

    /// The side of the cells of a figure with this `extent`, at `per_page` a page.
    pub(super) fn cell(self, extent: Extent, per_page: usize) -> f32 {
        self.place(extent, per_page, 0).cell
    }

    /// How the number that starts a caption is set. No part of the caption is larger.
    pub(super) const fn number_style(self) -> TextStyle {
        match (self.look, self.purpose) {
            (Look::Sheet, _) => self.style.caption().emphasised(),
            (Look::Book, Purpose::Puzzle) => self.style.puzzle_number(),
            (Look::Book, Purpose::Key) => self.style.running_head().emphasised(),
        }
    }

    /// The side of a cell, where `room` is the most that fits.
    fn cell_in(self, room: f32, extent: Extent) -> f32 {
        let filling = room.min(self.style.largest_cell(self.purpose));
        match (self.look, self.purpose) {
            (Look::Sheet, _) => self.style.cell(self.purpose, room),
            (Look::Book, Purpose::Puzzle) => filling,
            (Look::Book, Purpose::Key) => {
                let least = extent.smallest_cell(self.style, self.purpose);
                filling.min(least.max(BOOK_KEY_SHARE * room))
            }
        }
    }

    /// The number of columns that leaves the most room for the figure. A tie goes to the greater number.
    fn best_columns(self, extent: Extent, per_page: usize) -> usize {
        let room = |columns| self.room(extent, columns, per_page / columns);
        (1..=per_page)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .max_by(|&a, &b| room(a).total_cmp(&room(b)))
            .unwrap_or(1)
    }

    fn slot(self, columns: usize, rows: usize, index: usize) -> Rect {
        let (column_gap, row_gap) = match (self.look, self.purpose) {
            (Look::Book, Purpose::Key) => (8.0, 8.0),
            (Look::Book, Purpose::Puzzle) => (24.0, 10.0),
            (Look::Sheet, _) => (24.0, 20.0),
        };
        let column_pitch = (self.body.width + column_gap) / columns as f32;
        let row_pitch = (self.body.height + row_gap) / rows as f32;
        Rect {
            left: self.body.left + (index % columns) as f32 * column_pitch,
            top: self.body.top + (index / columns) as f32 * row_pitch,
            width: column_pitch - column_gap,
            height: row_pitch - row_gap,
        }
    }

    /// The greatest side of a cell at which the figure and its words fit a slot.
    fn room(self, extent: Extent, columns: usize, rows: usize) -> f32 {
        let mut slot = self.slot(columns, rows, 0);
        slot.take_top(self.caption_height() + self.reference_height());

        // The gap to the next grid must be plainly wider than the lanes within one, or the two read as one.
        let mut needed = extent;
        if columns > 1 {
            needed.width += extent.lane / 2.0;
        }
        let mut airy = needed;
        if rows > 1 {
            airy.height += extent.lane;
        }

        // The air below a grid gives way before a layout is refused.
        let squeezed = Rect {
            height: slot.height + self.style.footer_give() / rows as f32,
            ..slot
        };
        let least = extent.smallest_cell(self.style, self.purpose);
        let with_air = airy.largest_cell(slot);
        // The air is given up only as far as it takes to reach the least size.
        let without_air = needed.largest_cell(squeezed).min(least);
        with_air.max(without_air)
    }

    fn caption_height(self) -> f32 {
        self.number_style().leading() + CAPTION_GAP
    }

    /// The room under a book's puzzle for the line that points to its key.
    fn reference_height(self) -> f32 {
        match (self.look, self.purpose) {
            (Look::Book, Purpose::Puzzle) => CAPTION_GAP + self.style.running_head().leading(),
            _ => 0.0,
        }
    }
}
