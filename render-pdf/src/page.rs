//! A finished page, as both the PDF and the SVG are written from it.
//!
//! Lengths are in points, and places are measured across and down from the top left.

use latin_core::{Path, Point};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];

#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    /// From back to front.
    pub(crate) elements: Vec<Element>,
    pub(crate) bookmark: Option<String>,
}

impl Page {
    pub(crate) fn text(&mut self, start: Point, style: TextStyle, text: &str) {
        if !text.is_empty() {
            let text = text.to_owned();
            self.elements.push(Element::Text { start, style, text });
        }
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        self.elements.push(Element::Fill { path, colour });
    }

    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        self.elements.push(Element::Stroke { path, pen });
    }
}

/// One thing that is printed on a page.
#[derive(Clone, Debug)]
pub(crate) enum Element {
    Text {
        /// The left end of the baseline.
        start: Point,
        style: TextStyle,
        text: String,
    },
    Fill {
        path: Path,
        colour: Colour,
    },
    Stroke {
        path: Path,
        pen: Pen,
    },
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    pub(crate) is_dashed: bool,
}

impl Pen {
    /// The length of a dash, and of the gap after it, if the line is dashed.
    pub(crate) fn dash(self) -> Option<f32> {
        self.is_dashed.then_some(3.0 * self.width)
    }

    pub(crate) const fn solid_black(width: f32) -> Self {
        Self {
            colour: BLACK,
            width,
            is_dashed: false,
        }
    }
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
}

impl TextStyle {
    /// The distance from one line to the next.
    pub(crate) const fn leading(self) -> f32 {
        self.size * 1.35
    }

    /// The baseline of a line whose top is at `top`, with room for an accent on a capital.
    pub(crate) const fn baseline(self, top: f32) -> f32 {
        top + self.size
    }

    /// The same size in bold black.
    pub(crate) const fn emphasised(self) -> Self {
        Self {
            size: self.size,
            weight: Weight::Bold,
            colour: BLACK,
        }
    }
}

/// Which of a pack's two fonts is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The weight on the scale that variable fonts and SVG share.
    pub(crate) const fn number(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 700,
        }
    }
}
