//! Areas of a page. A page is laid out by cutting strips off what is left of it.

use latin_core::Point;

/// An area, in points from the top left of the page.
///
/// Cutting off more than there is leaves a negative height or width, which is how a caller learns that something did
/// not fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    pub(crate) const fn top_left(self) -> Point {
        (self.left, self.top)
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

    /// Cuts a strip off the bottom, and returns it.
    pub(crate) const fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self {
            top: self.bottom(),
            height,
            ..*self
        }
    }

    /// Cuts a strip off the left, and returns it.
    pub(crate) const fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.left += width;
        self.width -= width;
        strip
    }
}
