//! Where things go on a page, in points from its top left. Everything here is a pure function.

use latin_core::{Figure, Shape};

use crate::style::{Purpose, Style};

/// The numbers of grids that a page can hold.
pub(crate) const PER_PAGE: [usize; 5] = [1, 2, 4, 6, 8];

/// The least space between neighbouring slots, across and down.
const GAP: (f32, f32) = (24.0, 20.0);

/// Room for the half of an outline that lies outside its figure.
pub(crate) const OVERHANG: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    /// What the margins leave of page `number`. The first page of a book is a right-hand one.
    pub(crate) fn within_margins(
        (width, height): (f32, f32),
        margin: f32,
        gutter: f32,
        number: usize,
    ) -> Self {
        let left = margin + if number % 2 == 1 { gutter } else { 0.0 };
        Self {
            left,
            top: margin,
            width: width - 2.0 * margin - gutter,
            height: height - 2.0 * margin,
        }
    }

    pub(crate) const fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) const fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// Cuts a strip off the top, and returns it.
    pub(crate) const fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        self.top += height;
        self.height -= height;
        strip
    }

    pub(crate) const fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self {
            top: self.bottom(),
            height,
            ..*self
        }
    }

    pub(crate) const fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.left += width;
        self.width -= width;
        strip
    }

    /// Equal slots in reading order.
    fn divided(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let pitch = (
            (self.width + GAP.0) / columns as f32,
            (self.height + GAP.1) / rows as f32,
        );
        (0..columns * rows).map(move |index| Self {
            left: self.left + (index % columns) as f32 * pitch.0,
            top: self.top + (index / columns) as f32 * pitch.1,
            width: pitch.0 - GAP.0,
            height: pitch.1 - GAP.1,
        })
    }
}

/// All that layout needs to know of a figure, in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(crate) width: f32,
    pub(crate) height: f32,
    smallest_text: f32,
}

impl Extent {
    pub(crate) fn of(figure: &Figure) -> Self {
        let sizes = figure.shapes().filter_map(|(_, shape)| match shape {
            Shape::Text(_, size, _) => Some(*size),
            _ => None,
        });
        Self {
            width: figure.width(),
            height: figure.height(),
            smallest_text: sizes.fold(1.0, f32::min),
        }
    }

    /// The least side of a cell that leaves it usable and its text readable.
    pub(crate) fn smallest_cell(self, style: Style, purpose: Purpose) -> f32 {
        style
            .smallest_cell(purpose)
            .max(style.smallest_text() / self.smallest_text)
    }

    /// The greatest side of a cell at which the figure fits `area`.
    pub(crate) fn largest_cell(self, area: Rect) -> f32 {
        ((area.width - 2.0 * OVERHANG) / self.width)
            .min((area.height - 2.0 * OVERHANG) / self.height)
            .max(0.0)
    }
}

/// A figure's place in its slot, with a line for its caption above it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) caption: Rect,
    pub(crate) figure: Rect,
    pub(crate) cell: f32,
}

/// How grids share the body of a page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheet {
    pub(crate) body: Rect,
    pub(crate) style: Style,
    pub(crate) purpose: Purpose,
}

impl Sheet {
    /// The places of `per_page` figures like `extent`, in the columns and rows that make them largest.
    pub(crate) fn places(self, per_page: usize, extent: Extent) -> Vec<Placement> {
        let slots = |columns: usize| self.body.divided(columns, per_page / columns);
        let room = |columns| {
            slots(columns)
                .next()
                .map_or(0.0, |slot| self.room(slot, extent))
        };
        let choices = (1..=per_page).filter(|&columns| per_page.is_multiple_of(columns));
        let columns = choices
            .max_by(|&a, &b| room(a).total_cmp(&room(b)))
            .unwrap_or(1);
        slots(columns)
            .map(|slot| self.place(slot, extent))
            .collect()
    }

    fn caption_height(self) -> f32 {
        self.style.caption().leading() + 3.0
    }

    fn room(self, mut slot: Rect, extent: Extent) -> f32 {
        slot.take_top(self.caption_height());
        extent.largest_cell(slot)
    }

    fn place(self, slot: Rect, extent: Extent) -> Placement {
        let cell = self.style.cell(self.purpose, self.room(slot, extent));
        let (width, height) = (extent.width * cell, extent.height * cell);
        let spare = slot.height - self.caption_height() - height - OVERHANG;
        // A little above the middle looks centred.
        let (left, top) = (
            slot.left + (slot.width - width) / 2.0,
            slot.top + 0.4 * spare,
        );
        let caption = Rect {
            left,
            top,
            width: slot.right() - left,
            height: self.caption_height(),
        };
        Placement {
            caption,
            figure: Rect {
                left,
                top: caption.bottom(),
                width,
                height,
            },
            cell,
        }
    }
}
