//! A finished page: marks at places, in points from its top left.

use latin_core::{Path, Point};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
    pub(crate) colour: Colour,
}

impl Type {
    /// From one line to the next.
    pub(crate) const fn leading(self) -> f32 {
        self.size * 1.35
    }

    /// The baseline of a line whose top is at `top`, with room for an accent on a capital.
    pub(crate) const fn baseline(self, top: f32) -> f32 {
        top + self.size
    }

    pub(crate) const fn bold(self) -> Self {
        Self {
            is_bold: true,
            colour: BLACK,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) width: f32,
    pub(crate) is_dashed: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// The point is where the baseline starts.
    Text(Point, Type, String),
    /// Stroked with the pen, or else filled.
    Path(Path, Colour, Option<Pen>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    pub(crate) marks: Vec<Mark>,
    pub(crate) bookmark: Option<String>,
}
